"""The imagined players' rules that are not tuned, and that come before those in `policy`.

Moons are too rare for the tuner to pay for their rules, and each player does best to leave the
stopping of one to the others. Yet a search that imagines such players shoots far too often.
"""

from functools import lru_cache

from hearts.ai.expert.rule import HIGHEST, LOWEST, Policy, Rule

MOON = Policy(
    shoot=(),
    passing=(),
    leading=(
        Rule("shooting", HIGHEST, "-beatable -heart exposed"),
        Rule("shooting", HIGHEST, "queen -beatable"),
        Rule("shooting", HIGHEST, "-beatable"),
        Rule("shooting", HIGHEST, "-heart"),
        Rule("shooting", HIGHEST),
    ),
    following=(
        Rule("shooting last", LOWEST, "over"),
        Rule("shooting", HIGHEST, "over"),
        Rule("shooting -costly", LOWEST),
        Rule("threat costly -queen_down", HIGHEST, "over"),
        Rule("wary taker_winning -has_queen", LOWEST, "-over"),
    ),
    discarding=(
        Rule("shooting -costly", LOWEST, "-heart beatable"),
        Rule("shooting -costly", LOWEST, "-heart"),
        # A winner in any suit stops a moon, and hearts kept to the end all fall to the shooter.
        Rule("wary taker_winning -has_queen", LOWEST, "beatable"),
    ),
)

JACK = Policy(
    shoot=(),
    passing=(),
    leading=(Rule("", HIGHEST, "jack -beatable"),),
    following=(
        Rule("last -queen_down", HIGHEST, "jack over"),
        Rule("-jack_beatable -queen_down", HIGHEST, "jack over"),
        Rule("jack_down -queen_down", HIGHEST, "over"),
        Rule("diamond_led jack_out", HIGHEST, "-over -king_or_ace"),
    ),
    discarding=(),
)


@lru_cache(maxsize=8)
def in_full(policy: Policy, jack_counts: bool) -> Policy:
    parts = (JACK, MOON, policy) if jack_counts else (MOON, policy)
    return Policy._make(sum(rules, ()) for rules in zip(*parts, strict=True))
