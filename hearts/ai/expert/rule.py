"""A rule of the imagined players, and how it is applied in every lane."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from hearts.ai.expert.lanes import Lanes, Planes
from hearts.ai.expert.turn import Turn
from hearts.cards import (
    DECK,
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SEVEN,
    SPADES,
    TEN,
    Card,
    rank_of,
    suit_of,
)

HIGHEST, LOWEST = "highest", "lowest"

# Words that are true of a card in every lane. Other words name the lists in `Turn`.
KINDS: dict[str, Callable[[Card], bool]] = {
    "queen": lambda card: card == QUEEN_OF_SPADES,
    "jack": lambda card: card == JACK_OF_DIAMONDS,
    "heart": lambda card: suit_of(card) == HEARTS,
    "spade": lambda card: suit_of(card) == SPADES,
    "minor": lambda card: suit_of(card) < SPADES,
    "king_or_ace": lambda card: rank_of(card) > rank_of(QUEEN_OF_SPADES),
    "high": lambda card: rank_of(card) >= TEN,
    "low": lambda card: rank_of(card) < SEVEN,
}


class Rule(NamedTuple):
    """If every word of `when` is true, play the `pick` card of which every word of `which` is.

    A word after a minus must be false. The Q♠ is played only by a rule that names her, and so is
    the J♦ when it counts.
    """

    when: str
    pick: str
    which: str = ""


class Policy(NamedTuple):
    """For each kind of turn, the first rule that finds a card decides."""

    shoot: tuple[str, ...]  # on lead, with no points against it, try for the moon if any is true
    passing: tuple[Rule, ...]
    leading: tuple[Rule, ...]
    following: tuple[Rule, ...]
    discarding: tuple[Rule, ...]


LAST_RESORT = (Rule("", LOWEST), Rule("", LOWEST, "jack"), Rule("", LOWEST, "queen"))


@cache
def words(text: str) -> tuple[tuple[str, bool], ...]:
    """Each word, and whether it must be true."""
    return tuple((word.lstrip("-"), word[0] != "-") for word in text.split())


def where(turn: Turn, when: str, lanes: Lanes) -> Lanes:
    """Those of the lanes in which every word is as it must be."""
    for name, wanted in words(when):
        if not lanes:
            break
        true = getattr(turn, name) & lanes
        lanes = true if wanted else lanes ^ true
    return lanes


@cache
def candidates(rule: Rule, cards: Sequence[Card], jack_counts: bool) -> tuple[Card, ...]:
    """The cards of the kinds that the rule names, in the order to try them."""
    kinds = dict.fromkeys(("queen", "jack") if jack_counts else ("queen",), False)
    kinds |= {name: true for name, true in words(rule.which) if name in KINDS}
    fitting = (c for c in cards if all(KINDS[name](c) == true for name, true in kinds.items()))
    return tuple(sorted(fitting, key=lambda c: (rank_of(c), c), reverse=rule.pick == HIGHEST))


def apply(
    rules: Iterable[Rule],
    turn: Turn,
    lanes: Lanes,
    hand: Planes,
    facts: Callable[[str], Planes],
    cards: Sequence[Card] = DECK,
) -> Planes:
    """One card from `hand` in each of the lanes."""
    chosen = [0] * len(hand)
    for rule in (*rules, *LAST_RESORT):
        wanting = looking = where(turn, rule.when, lanes)
        if not wanting:
            continue
        tests = [(facts(name), true) for name, true in words(rule.which) if name not in KINDS]
        for card in candidates(rule, cards, turn.table.rules.jack):
            found = hand[card] and hand[card] & looking
            if not found:
                continue
            for planes, true in tests:
                found = found & planes[card] if true else found ^ (found & planes[card])
            if found:
                chosen[card] |= found
                looking ^= found
        lanes ^= wanting ^ looking
    return chosen
