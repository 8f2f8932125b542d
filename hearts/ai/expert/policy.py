"""How the imagined players play. `python -m tools.tuning.policy` rewrites this file."""

from hearts.ai.expert.rule import HIGHEST, LOWEST, Policy, Rule

POLICY = Policy(
    shoot=(
        "strong solid_hearts",
        "took_queen",
    ),
    passing=(
        Rule("-guarded", HIGHEST, "queen"),
        Rule("-guarded", HIGHEST, "spade king_or_ace"),
        Rule("", HIGHEST, "heart high -covered"),
        Rule("", HIGHEST, "minor"),
        Rule("", HIGHEST),
    ),
    leading=(
        Rule("queen_out -has_top_spade", HIGHEST, "spade"),
        Rule("has_queen", HIGHEST, "short -spade"),
        Rule("early", HIGHEST, "minor unled beatable"),
        Rule("", HIGHEST, "-spade beatable -exposed"),
        Rule("-has_queen", LOWEST, "beatable -shown_out"),
        Rule("", LOWEST, "-spade beatable"),
        Rule("", HIGHEST, "beatable"),
    ),
    following=(
        Rule("", HIGHEST, "queen -over"),
        Rule("last -costly -late", HIGHEST),
        Rule("has_queen -costly -void_behind -third_round -heart_led", HIGHEST),
        Rule("minor_led -costly moon_open early", HIGHEST),
        Rule("minor_led first_round -costly moon_open", HIGHEST),
        Rule("", HIGHEST, "-over"),
        Rule("queen_out -last", HIGHEST, "-king_or_ace"),
        Rule("last", HIGHEST),
    ),
    discarding=(
        Rule("", HIGHEST, "queen"),
        Rule("", HIGHEST, "short -covered"),
        Rule("", HIGHEST, "heart -single"),
        Rule("", HIGHEST),
    ),
)
