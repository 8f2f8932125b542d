"""What depends on Expert's weights. `python -m tools.training.release` writes this file."""

# The start of their SHA-256.
WEIGHTS_ID = "f5b3abb65718"
# The network's own price and what its chances add up to have different errors. Fitted to play-outs,
# this mix is nearer than either.
SHARES = (0.37, 0.6)
# The mix for late in a game, when only the price knows the chance of winning.
LATE_SHARES = (0.65, 0.73)
# The points that each level gives away in a hand, in the person's seat.
USUAL = {"easy": 3.7, "steady": 1.7, "expert": 0.0}
