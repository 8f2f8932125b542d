"""What each clue is worth, in tenths of a natural logarithm of the odds.

Written by `python -m tools.tuning.beliefs`. A clue that is not here is worth nothing.
"""

WEIGHTS: dict[str, int] = {}
