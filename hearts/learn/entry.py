"""A hand that a person enters, checked and made into a position with all 52 cards."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from unicodedata import normalize
from zlib import crc32

from hearts.engine.cards import DECK, HAND_SIZE, SEATS, Card, Cards, format_cards
from hearts.engine.hand import Hand
from hearts.engine.house_rules import DIRECTIONS
from hearts.engine.position.fields import read_position, write_position
from hearts.engine.position.possible import revoked, wrong_size
from hearts.engine.rng import SplitMix64
from hearts.engine.rules import PASS_SIZE, Direction, Rules
from hearts.engine.view import View
from hearts.engine.written import format_hand, read_cards, read_hands
from hearts.errors import IllegalError, MalformedError
from hearts.learn.imagining import other_deals
from hearts.text import _, joined

LARGEST_SCORE = 9_999
SCORE_FIELDS = tuple(f"score-{seat}" for seat in SEATS)

_NOT_YOUR_TURN = _("The cards played must be in order, and stop at your turn.")


@dataclass(frozen=True)
class Entry:
    """The form, just as it was typed."""

    cards: str = ""
    direction: str = "left"
    scores: tuple[str, ...] = ("",) * len(SEATS)
    passed: str = ""
    received: str = ""
    played: str = ""
    picks: int = 0  # how often the picker has rewritten `cards`

    def edited(self, field: str, typed: str) -> "Entry":
        if field in SCORE_FIELDS:
            pairs = zip(SCORE_FIELDS, self.scores, strict=True)
            return replace(self, scores=tuple(typed if f == field else old for f, old in pairs))
        return replace(self, **{field: typed})  # type: ignore[arg-type]

    def picked(self, card: Card) -> "Entry":
        """With that card put into the first hand, or taken out of it."""
        mine, *others = read_hands(self.cards) or ((),)
        text = "\n".join(map(format_hand, ({*mine} ^ {card}, *others)))
        return replace(self, cards=text, picks=self.picks + 1)

    def position(self, rules: Rules) -> Hand:
        """Raises `HeartsError` with the card and the cause."""
        direction, hands = DIRECTIONS[self.direction], read_hands(self.cards) or ((),)
        rules = replace(rules, passes=(direction,))
        scores = read_scores(self.scores, rules)
        passed, received, played = map(read_cards, (self.passed, self.received, self.played))
        if len(hands) == 1 and (passed or received or played):
            _check_no_repeats(hands[0])
            mine = View(hands[0], direction, passed, received, scores=scores, rules=rules)
            return _imagined(mine, played)
        start = Hand.start(whole_deal(hands), direction, rules, scores)
        if not (passed or received or played):
            return start
        if len(hands) < len(SEATS):
            raise IllegalError(_("With cards passed or played, give only your hand, or all four."))
        return after_cards(start, (*_passes(start, {*passed, *received}), *played))


def whole_deal(hands: Sequence[Cards]) -> tuple[Cards, ...]:
    """These hands, and the rest dealt from them. Links depend on it, so it never changes."""
    if len(hands) > len(SEATS):
        raise IllegalError(_("That is more than four hands."))
    given = [card for hand in hands for card in hand]
    _check_no_repeats(given)
    for seat, hand in enumerate(hands):
        if len(hand) != HAND_SIZE:
            raise IllegalError(
                # NOTE: {seat} may be "You". It is a caption, and not part of the sentence.
                _("{seat}: a hand has 13 cards, not {number}.", seat=seat, number=len(hand))
            )
    rest = [card for card in DECK if card not in given]
    SplitMix64(crc32(bytes(card for hand in hands for card in sorted(hand)))).shuffle(rest)
    deck = given + rest
    return tuple(tuple(sorted(deck[seat * HAND_SIZE :][:HAND_SIZE])) for seat in SEATS)


def read_scores(typed: Sequence[str], rules: Rules) -> tuple[int, ...]:
    least = -LARGEST_SCORE if rules.can_go_below_zero else 0
    most = LARGEST_SCORE if rules.hands else rules.target - 1
    plain = [normalize("NFKC", text).strip().replace("−", "-") or "0" for text in typed]
    for text in plain:
        if not re.fullmatch("-?[0-9]{1,4}", text) or not least <= int(text) <= most:
            raise MalformedError(
                _(
                    "{typed} is not a score in this game: it can be from {points} to {count}.",
                    typed=text,
                    points=least,
                    count=most,
                )
            )
    return tuple(map(int, plain))


def after_cards(hand: Hand, cards: Cards) -> Hand:
    """After the passes from seat 0 and then each card played, by the rules of live play."""
    while cards and not hand.over:
        size, seat = PASS_SIZE if hand.passing else 1, hand.to_move
        legal, rule = hand.rules.restriction(hand.held[seat], hand.tricks)
        if not hand.passing and cards[0] in hand.held[seat] and cards[0] not in legal:
            raise IllegalError(joined(revoked(seat, cards[0], len(hand.tricks), legal[0]), rule))
        hand, cards = hand.play(cards[:size]), cards[size:]
    if hand.over:
        raise IllegalError(_("The hand is over: all 52 cards have been played."))
    return hand


def _check_no_repeats(cards: Sequence[Card]) -> None:
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise IllegalError(_("The {card} is there twice.", card=card))


def _passes(start: Hand, cards: set[Card]) -> Cards:
    """With all four hands known, each card shows who passed it."""
    if not start.passing:
        if cards:
            raise IllegalError(_("No cards are passed or received when “direction” is none."))
        return ()
    passes = [sorted(cards.intersection(hand)) for hand in start.dealt]
    if any(len(each) != PASS_SIZE for each in passes):
        raise IllegalError(_("With four hands, give all 12 cards passed: three from each hand."))
    return tuple(card for each in passes for card in each)


def _imagined(mine: View, played: Cards) -> Hand:
    """The person's hand may be as dealt, or as it is now. The others are dealt to fit the play."""
    typed, way = {*mine.hand}, mine.direction
    if way is not Direction.NONE and len(mine.passed) != PASS_SIZE:
        raise IllegalError(wrong_size("passed", PASS_SIZE, len(mine.passed)))
    if len(typed) == HAND_SIZE and typed.isdisjoint(mine.received):
        for card in mine.passed:
            if card not in typed:
                raise IllegalError(_("The {card} is not in your hand.", card=card))
    whole = typed - {*mine.passed} | {*mine.received}
    held = replace(mine, hand=tuple(whole - {*played}))
    if len(whole) == HAND_SIZE and len(whole & {*played}) != len(played) // len(SEATS):
        raise IllegalError(_NOT_YOUR_TURN)
    view = read_position(write_position(held) | {"played": format_cards(played)})
    by_me = {card for trick in view.tricks for seat, card in trick.plays if seat == 0}
    if not whole <= by_me | {*view.hand}:
        raise IllegalError(_NOT_YOUR_TURN)
    known = {0: view.passed, way.giver(0): view.received}
    passes = tuple(known.get(seat, ()) for seat in SEATS) if view.passed else ()
    hands = (view.hand, (), (), ())
    return next(other_deals(Hand(mine.rules, way, view.scores, hands, hands, passes, view.tricks)))
