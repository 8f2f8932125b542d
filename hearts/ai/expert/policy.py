"""How the imagined players play. `python -m tools.tuning.policy` tries to improve it."""

from hearts.ai.expert.rule import HIGHEST, LOWEST, Policy, Rule

POLICY = Policy(
    shoot=("strong", "took_queen top_heart"),
    passing=(
        Rule("-guarded", HIGHEST, "queen"),
        Rule("-guarded often", HIGHEST, "spade king_or_ace"),
        Rule("sometimes", HIGHEST, "minor short"),
        Rule("", HIGHEST, "heart high -covered"),
        Rule("", HIGHEST, "minor"),
        Rule("", HIGHEST),
    ),
    leading=(
        Rule("", LOWEST, "queen beatable -exposed"),
        Rule("queen_out -has_top_spade often", HIGHEST, "spade beatable"),
        Rule("has_queen sometimes", HIGHEST, "short -spade"),
        Rule("early sometimes", HIGHEST, "minor unled"),
        Rule("often", HIGHEST, "-spade beatable -exposed"),
        Rule("-has_queen -queen_out", LOWEST, "beatable -shown_out"),
        Rule("sometimes", LOWEST, "-spade beatable -very_exposed"),
        Rule("", LOWEST, "-spade beatable"),
        Rule("", LOWEST, "beatable"),
    ),
    following=(
        Rule("", HIGHEST, "queen -over"),
        Rule("first", HIGHEST),
        Rule("last -costly -late", HIGHEST),
        Rule("last -costly sometimes", HIGHEST),
        Rule("has_queen -costly -void_behind -third_round -heart_led", HIGHEST),
        Rule("minor_led first_round -costly often", HIGHEST),
        Rule("minor_led -third_round -void_behind -costly -late sometimes", HIGHEST),
        Rule("", HIGHEST, "-over"),
        Rule("queen_out -last spade_led", HIGHEST, "-king_or_ace"),
        Rule("last", HIGHEST),
    ),
    discarding=(
        Rule("", HIGHEST, "queen"),
        Rule("queen_out often", HIGHEST, "spade king_or_ace"),
        Rule("sometimes", HIGHEST, "short -covered"),
        Rule("often", HIGHEST, "-spade exposed -covered"),
        Rule("sometimes", HIGHEST, "heart -single"),
        Rule("", HIGHEST, "exposed"),
    ),
)
