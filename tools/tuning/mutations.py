"""Small random changes to a policy."""

import random
from collections.abc import Sequence
from typing import Any

from hearts.ai.expert.rule import HIGHEST, LOWEST, Policy, Rule

WHIMS = ("sometimes", "often")
QUEEN = "has_queen queen_out has_top_spade guarded"
ALWAYS = f"early late {QUEEN} rival threat has_points moon_open"
TRICK = "first second last costly queen_down taker_winning"
SUIT_LED = "spade_led heart_led minor_led first_round third_round void_behind"
STRENGTH = "has_points took_queen nearly_solid strong solid_hearts top_heart"
SHAPE = "heart spade minor king_or_ace high low single short covered"
CARDS = f"queen {SHAPE} beatable exposed very_exposed unled worn shown_out"

# For each kind of turn: the words of its rules' `when`, and of their `which`.
WORDS = {
    "shoot": (f"early late {QUEEN} {STRENGTH}", ""),
    "passing": ("has_queen has_top_spade guarded", f"queen {SHAPE}"),
    "leading": (ALWAYS, CARDS),
    "following": (f"{ALWAYS} {TRICK} {SUIT_LED}", "over over over queen king_or_ace high low"),
    "discarding": (f"{ALWAYS} first last costly queen_down taker_winning", CARDS),
}
HOW_OFTEN = {"shoot": 2, "passing": 2, "leading": 7, "following": 6, "discarding": 5}


def size(policy: Policy) -> int:
    """In words. A rule's search through the hand takes as long as three."""
    rules = [rule for rules in policy[1:] for rule in rules]
    text = " ".join([*policy.shoot, *(f"{rule.when} {rule.which}" for rule in rules)])
    return len(text.split()) + 3 * len(rules)


def mutated(policy: Policy, rng: random.Random, kinds: Sequence[str] = Policy._fields) -> Policy:
    while True:
        (kind,) = rng.choices(kinds, [HOW_OFTEN[kind] for kind in kinds])
        rules: list[Any] = list(getattr(policy, kind))
        if kind == "shoot":
            rules = [rule.when for rule in _changed([Rule(w, "") for w in rules], kind, rng)]
        else:
            rules = _changed(rules, kind, rng)
        if rules and tuple(rules) != getattr(policy, kind):
            changes: dict[str, Any] = {kind: tuple(rules)}
            return policy._replace(**changes)


def _changed(rules: list[Rule], kind: str, rng: random.Random) -> list[Rule]:
    index, roll = rng.randrange(len(rules)), rng.random()
    if roll < 0.45:
        rules[index] = _reworded(rules[index], kind, rng)
    elif roll < 0.7:  # a special case of an old rule, tried before it
        rules.insert(index, _reworded(_reworded(rules[index], kind, rng), kind, rng))
    elif roll < 0.85:
        rule = Rule("", rng.choice((HIGHEST, LOWEST)))
        for _ in range(rng.randint(2, 4)):
            rule = _reworded(rule, kind, rng)
        rules.insert(index, rule)
    elif roll < 0.94:
        rules.insert(rng.randrange(len(rules)), rules.pop(index))
    else:
        del rules[index]
    return rules


def _reworded(rule: Rule, kind: str, rng: random.Random) -> Rule:
    (when, which), roll = WORDS[kind], rng.random()
    if roll < 0.12:
        return rule._replace(pick=LOWEST if rule.pick == HIGHEST else HIGHEST)
    if which and roll < (0.3 if kind == "following" else 0.65):
        return rule._replace(which=_one_word_changed(rule.which, which, rng))
    return rule._replace(when=_one_word_changed(rule.when, when, rng))


def _one_word_changed(text: str, vocabulary: str, rng: random.Random) -> str:
    # Against fixed opponents a whim never pays, so the tuner may neither add nor remove one.
    whims = [word for word in text.split() if word in WHIMS]
    words = [word for word in text.split() if word not in WHIMS]
    if words and rng.random() < 0.3:
        words.remove(rng.choice(words))
        if rng.random() < 0.6:
            return " ".join([*words, *whims])
    word = rng.choice(vocabulary.split())
    kept = [other for other in words if other.lstrip("-") != word]
    return " ".join([*kept, rng.choice((word, f"-{word}")), *whims])
