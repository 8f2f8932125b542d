"""How an imagined player tries for the moon, and stops one. These come before `policy`.

They are not tuned with the rest. Moons are too rare to pay for them there, and each player does
best to leave the stopping to the others; yet a search that imagines that shoots far too often.
"""

from hearts.ai.expert.rule import HIGHEST, LOWEST, Rule

LEADING = (
    Rule("shooting", HIGHEST, "-beatable -heart exposed"),
    Rule("shooting", HIGHEST, "queen -beatable"),
    Rule("shooting", HIGHEST, "-beatable"),
    Rule("shooting", HIGHEST, "-heart"),
    Rule("shooting", HIGHEST),
)
FOLLOWING = (
    Rule("shooting last", LOWEST, "over"),
    Rule("shooting", HIGHEST, "over"),
    Rule("shooting -costly", LOWEST),
    Rule("threat costly -queen_down", HIGHEST, "over"),
    Rule("threat taker_winning -has_queen", LOWEST, "-over"),
)
DISCARDING = (
    Rule("shooting -costly", LOWEST, "-heart beatable"),
    Rule("shooting -costly", LOWEST, "-heart"),
    Rule("threat taker_winning", LOWEST, "-heart"),
)
