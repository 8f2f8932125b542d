"""The imagined players' rules, for one deal at a time: what `hearts.ai.expert` does in lanes."""

from hearts.ai.expert.fixed_rules import in_full
from hearts.ai.expert.rule import HIGHEST, KINDS, LAST_RESORT
from hearts.cards import (
    HEARTS,
    QUEEN_OF_SPADES,
    SPADES,
    in_suit,
    rank_of,
    suit_of,
)
from hearts.cards import JACK_OF_DIAMONDS as JACK
from hearts.rules import penalty
from hearts.tricks import cards_won


def facts(view, seat, meant_to_shoot):
    hand, trick, number = view.hand, view.trick, len(view.tricks) - 1
    won, spades = cards_won(view.tricks), in_suit(hand, SPADES)
    takers = [other for other in range(4) if penalty(won[other])]
    moon_open, rival = takers in ([], [0]), len(takers) == 1 and takers != [0]
    losers = [card for card in hand if not view.is_master(card)]
    led = trick.suit if trick.cards else None
    rounds = sum(done.suit == led for done in view.tricks[:-1])
    threat = rival and (penalty(won[takers[0]]) >= 4 or number >= 7)
    return {
        "first": number == 0,
        "early": number < 3,
        "late": number >= 7,
        "has_queen": QUEEN_OF_SPADES in hand,
        "queen_out": QUEEN_OF_SPADES in view.unseen,
        "has_top_spade": any(card > QUEEN_OF_SPADES for card in spades),
        "guarded": sum(card < QUEEN_OF_SPADES for card in spades) >= 3,
        "has_points": 0 in takers,
        "took_queen": QUEEN_OF_SPADES in won[0],
        "moon_open": moon_open,
        "shooting": meant_to_shoot and moon_open,
        "rival": rival,
        "threat": threat,
        "wary": threat and (seat == 0 or (seat + takers[0]) % 4 == 0),
        "taker_winning": bool(trick.cards) and trick.winner in takers,
        "nearly_solid": len(losers) <= 2,
        "strong": len(losers) <= 4,
        "solid_hearts": not in_suit(losers, HEARTS),
        "top_heart": any(view.is_master(card) for card in in_suit(hand, HEARTS)),
        "jack_out": JACK in view.unseen,
        "jack_down": JACK in trick.cards,
        "jack_beatable": not view.is_master(JACK),
        "diamond_led": led == 1,
        "second": len(trick.cards) == 1,
        "last": len(trick.cards) == 3,
        "costly": penalty(trick.cards) > 0,
        "queen_down": QUEEN_OF_SPADES in trick.cards,
        "spade_led": led == SPADES,
        "heart_led": led == HEARTS,
        "minor_led": led in (0, 1),
        "first_round": rounds == 0,
        "third_round": rounds >= 2,
        "void_behind": any(
            led in shown_out(view)[later] for later in range(1, 4 - len(trick.cards))
        ),
    }


def shown_out(view):
    plays = [(seat, card, trick.suit) for trick in view.tricks for seat, card in trick.plays]
    return [
        {led for who, card, led in plays if who == s and suit_of(card) != led} for s in range(4)
    ]


def card_facts(view, card):
    suit = suit_of(card)
    mine, theirs = in_suit(view.hand, suit), in_suit(view.unseen, suit)
    rounds = sum(done.suit == suit for done in view.tricks[:-1])
    return {name: kind(card) for name, kind in KINDS.items()} | {
        "over": bool(view.trick.cards) and card > view.trick.best,
        "beatable": any(other > card for other in theirs),
        "exposed": any(other < card for other in theirs),
        "very_exposed": sum(other < card for other in theirs) >= 3,
        "single": len(mine) == 1,
        "short": len(mine) <= 2,
        "unled": rounds == 0,
        "worn": rounds >= 2,
        "shown_out": any(suit in suits for suits in shown_out(view)),
        "covered": mine[0] == min(mine + theirs),
    }


def holds(words, known):
    return all(known[word.lstrip("-")] != word.startswith("-") for word in words.split())


def pick(rules, view, cards, known):
    about = {card: card_facts(view, card) for card in cards}
    for rule in (*rules, *LAST_RESORT):
        which = rule.which if "queen" in rule.which else f"{rule.which} -queen"
        which += " -jack" * (view.rules.jack and "jack" not in which)
        fitting = [card for card in cards if holds(which, about[card])]
        if fitting and holds(rule.when, known):
            return (max if rule.pick == HIGHEST else min)(fitting, key=lambda c: (rank_of(c), c))
    raise AssertionError("no rule found a card")


def move(policy, hand, shooters, coins):
    """The move of the seat whose turn it is. `shooters` gains those who decide on the moon."""
    seat = hand.to_move
    view = hand.view(seat)
    turn = seat if view.passing else len(view.played)
    one, two, three = (bool(coins[(3 * turn + which) % len(coins)]) for which in range(3))
    known = facts(view, seat, seat in shooters) | {"sometimes": one, "often": two or three}
    policy = in_full(policy, view.rules.jack)
    if view.passing:
        passed = []
        for _ in range(3):
            left = [card for card in view.hand if card not in passed]
            passed.append(pick(policy.passing, view, left, known))
        return tuple(passed)
    if view.trick.cards:
        follows = suit_of(view.legal[0]) == view.trick.suit
        rules = policy.following if follows else policy.discarding
        return (pick(rules, view, view.legal, known),)
    if view.played and known["moon_open"] and any(holds(when, known) for when in policy.shoot):
        shooters.add(seat)
    return (
        pick(
            policy.leading,
            view,
            view.legal,
            known | {"shooting": seat in shooters and known["moon_open"]},
        ),
    )
