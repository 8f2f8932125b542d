"""Proof before opinion: the network's chances and prices, kept within what counting proves."""

from math import prod

from hearts.ai import stakes
from hearts.ai.counting import Count
from hearts.ai.evaluation import Estimate
from hearts.ai.odds import QUEEN_POINTS, Odds
from hearts.ai.proofs import Proofs
from hearts.ai.proofs.layout import SUIT_SETS, Layout, card_set
from hearts.engine.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, in_suit, suit_of
from hearts.engine.rules import ALL_POINTS, is_penalty, penalty
from hearts.engine.view import OTHERS, View

STUCK_WITH = 0.4  # of the hearts left, the share that a spoilt moon takes; fitted to play-outs


def chances(count: Count, proofs: Proofs, guess: Estimate) -> Estimate:
    """The network's `guess` for one card, with all that is certain put right."""
    view, proved = count.view, proofs[guess.cards[0]]
    to_come = (*view.hand, *view.unseen, *view.trick.cards)
    hearts_left, pot = len(in_suit(to_come, HEARTS)), penalty(proved.in_trick)
    trick = 1.0 if proved.wins else 0.0 if proved.loses else guess.trick
    rivals = [seat for seat in proved.shooters if seat]
    # A way to take no more tricks is followed, unless a trick might stop a moon or win the J♦.
    no_more = proved.no_more_tricks
    stays_off = no_more and (no_more.forced or not (rivals or count.jack_live))
    shoots = proved.card in proofs.moon_cards
    takes_all = proved.takes_the_rest or (
        shoots and proved.sure_moon and proved.sure_moon.every_trick
    )

    def chance_of(card: Card, guessed: float) -> float:
        if card in proved.in_trick:
            return trick
        return 0.0 if stays_off or card not in to_come else 1.0 if takes_all else guessed

    own_moon = min(guess.own_moon, trick if pot else 1.0)
    their_moon = min(guess.their_moon, 1 - trick if pot else 1.0) if rivals else 0.0
    hearts = max(guess.hearts, trick * (1 - own_moon) * len(in_suit(proved.in_trick, HEARTS)))
    if stays_off or 0 not in proved.shooters:
        own_moon, hearts = 0.0, max(hearts, trick * len(in_suit(proved.in_trick, HEARTS)))
    if shoots or (takes_all and 0 in proved.shooters) or view.taken[0] == ALL_POINTS:
        own_moon, their_moon, hearts = 1.0, 0.0, 0.0
    elif takes_all or stays_off:
        hearts = hearts_left if takes_all else 0.0
    if proved.loses and any(
        view.taken[seat] == ALL_POINTS
        or (view.taken[seat] + pot == ALL_POINTS and proved.loses.takers == (seat,))
        for seat in rivals
    ):
        their_moon = 1.0
    estimate = Estimate(
        guess.cards,
        guess.loss,
        chance_of(QUEEN_OF_SPADES, guess.queen),
        own_moon,
        their_moon,
        trick,
        chance_of(JACK_OF_DIAMONDS, guess.jack) if count.jack_live else 0.0,
        min(hearts, hearts_left - len(in_suit(proved.in_trick, HEARTS)) * (1 - trick)),
        proved.outlook.bounds,
    )
    return queen_apart(estimate)


def queen_apart(estimate: Estimate) -> Estimate:
    """The Q♠ costs nothing when she is part of a moon."""
    return estimate._replace(queen=max(0.0, estimate.queen - estimate.own_moon))


def short_of_sure_moon(proofs: Proofs, estimate: Estimate) -> Estimate:
    """The chances of a card that passes up a sure moon, which the network has seldom tried.

    The moon lasts only if nobody can beat the card, or nobody can throw a point on the trick. If
    it ends, the winners that would have made it take many of the hearts.
    """
    odds, (card,) = Odds(proofs.view), estimate.cards
    if proofs[card].wins:
        return estimate
    has_points = bool(penalty(proofs[card].in_trick))
    clean = 0.0 if has_points else _stays_clean(odds, proofs.layout, card)
    unbeaten = 0.0 if proofs[card].loses else odds.chance_unbeaten(card)
    overrated = max(0.0, estimate.own_moon - unbeaten - (1 - unbeaten) * clean)
    keeps_queen = odds.has_queen and card != QUEEN_OF_SPADES
    hearts_left = len(odds.mine[HEARTS] + odds.out[HEARTS]) - (suit_of(card) == HEARTS)
    room = max(0.0, hearts_left - estimate.hearts)
    return estimate._replace(
        own_moon=estimate.own_moon - overrated,
        trick=estimate.trick - overrated * has_points,
        queen=estimate.queen + overrated * keeps_queen,
        hearts=estimate.hearts + min(room, overrated * STUCK_WITH * hearts_left),
    )


def _stays_clean(odds: Odds, layout: Layout, card: Card) -> float:
    """The chance that nobody still to play is out of the suit led, and has a point to throw."""
    if odds.points_barred:
        return 1.0
    led, chance = suit_of((*odds.trick.cards, card)[0]), 1.0
    points = [each for each in odds.view.unseen if is_penalty(each)]
    for seat in odds.later:
        must_follow = layout.lacking(seat, SUIT_SETS[led]).shortfall()
        if not must_follow and layout.may_hold[seat] & card_set(points):
            has_none = prod([1 - odds.shares[each][seat] for each in points])
            chance *= 1 - odds.chance_lacks(seat, led) * (1 - has_none)
    return chance


def against_sure_moon(view: View, estimate: Estimate, best: Estimate) -> float:
    """What a card gives up by the stakes, if the others share evenly the points that it misses."""
    rules, fails = view.rules, 1 - estimate.own_moon
    loss = rules.points((JACK_OF_DIAMONDS,)) * (estimate.jack - best.jack)
    if fails:
        more = (QUEEN_POINTS * estimate.queen + estimate.hearts) / fails
        mine = min(view.taken[0] + round(more), ALL_POINTS - 1)
        theirs = [(ALL_POINTS - mine + place) // len(OTHERS) for place in range(len(OTHERS))]
        missed = stakes.costs(view.scores, rules.reckon(view.scores, [mine, *theirs]), rules)[0]
        made = stakes.costs(view.scores, rules.reckon_moon(view.scores, 0), rules)[0]
        loss += fails * (missed - made)
    return max(0.0, loss)


def prices(proofs: Proofs, losses: dict[Card, float], best: Card) -> dict[Card, float]:
    """The nearest prices at which no two cards are further apart, or nearer, than they can be."""
    outlooks = {card: proofs[card].outlook for card in losses}
    capped = {
        card: min(loss, outlooks[card].worst - outlooks[best].best) for card, loss in losses.items()
    }
    return {
        card: max(loss, *(capped[c] + (outlooks[card].best - outlooks[c].worst) for c in capped))
        if card != best
        else 0.0
        for card, loss in capped.items()
    }
