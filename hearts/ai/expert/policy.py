"""How the imagined players play. `python -m tools.tuning.policy` rewrites this file."""

from hearts.ai.expert.rule import HIGHEST, LOWEST, Policy, Rule

POLICY = Policy(
    shoot=("strong solid_hearts", "took_queen top_heart", "strong has_points"),
    passing=(
        Rule("-guarded", HIGHEST, "queen"),
        Rule("-guarded", HIGHEST, "spade king_or_ace"),
        Rule("", HIGHEST, "minor short"),
        Rule("", HIGHEST, "heart high -covered"),
        Rule("", HIGHEST, "minor"),
        Rule("", HIGHEST, "-spade"),
    ),
    leading=(
        Rule("queen_out -has_top_spade", HIGHEST, "spade beatable"),
        Rule("has_queen", HIGHEST, "minor short -worn"),
        Rule("early", HIGHEST, "minor unled"),
        Rule("", HIGHEST, "-spade beatable -exposed"),
        Rule("-queen_out -has_queen", LOWEST, "beatable -shown_out"),
        Rule("", LOWEST, "-spade beatable -very_exposed"),
        Rule("", LOWEST, "-spade beatable"),
        Rule("", LOWEST, "beatable"),
    ),
    following=(
        Rule("", HIGHEST, "queen -over"),
        Rule("first", HIGHEST),
        Rule("last -costly -late", HIGHEST),
        Rule("has_queen -costly -void_behind -third_round -heart_led", HIGHEST),
        Rule("minor_led first_round -costly", HIGHEST),
        Rule("", HIGHEST, "-over"),
        Rule("spade_led queen_out -last", HIGHEST, "-king_or_ace"),
        Rule("last", HIGHEST),
    ),
    discarding=(
        Rule("", HIGHEST, "queen"),
        Rule("queen_out", HIGHEST, "spade king_or_ace"),
        Rule("", HIGHEST, "short -covered"),
        Rule("", HIGHEST, "-covered"),
        Rule("", HIGHEST),
    ),
)
