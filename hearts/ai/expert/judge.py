"""From the network's outputs to a price for every card."""

from functools import lru_cache, partial
from math import exp, fsum, prod

from hearts.ai import fitted, sun
from hearts.ai.counting import Count
from hearts.ai.endings import count_out
from hearts.ai.endings.solver import Deal
from hearts.ai.equals import groups
from hearts.ai.evaluation import Estimate, Evaluation
from hearts.ai.expert import bounded, outputs, weights
from hearts.ai.expert.features import features
from hearts.ai.expert.outputs import ADVANTAGE, ADVANTAGE_UNIT, HEARTS, HEARTS_UNIT, HOLDER, POLICY
from hearts.ai.proofs import Proofs, prove
from hearts.ai.proofs.layout import Layout, card_set
from hearts.ai.stakes import FINALITY, is_late
from hearts.ai.standings import gives_up
from hearts.engine.cards import QUEEN_OF_SPADES, Card, Cards, Seat
from hearts.engine.rules import ALL_POINTS, PASS_SIZE
from hearts.engine.view import View

Rows = list[list[float]]

ABOUT_AS_GOOD = 1.5  # points, for a card that is sure to end a moon
DIGITS = 4  # kept of a chance: `exp` may differ in its last bit between platforms


def choose(view: View) -> Cards:
    """Three sorted cards to pass, or one to play."""
    return view.legal if len(view.legal) == 1 else evaluate(view).best.cards


def evaluate(view: View, tried: Cards = ()) -> Evaluation:
    """Every legal card; or, of the 286 passes, the best and the one `tried`."""
    if view.passing:
        best = _pass(view, view.hand)
        other = tried and tried != best.cards
        return Evaluation((best, _pass(view, tried)) if other else (best,))
    proofs = prove(view)
    return _counted(view, proofs) or _estimate_cards(view, proofs)


def holder_chances(view: View, card: Card) -> dict[Seat, float]:
    """Who may have an unseen card, when it is the viewer's turn."""
    seats = Layout.of(view).holders(card_set([card]))
    odds = {seat: _holder_odds(view)[card][seat - 1] for seat in seats}
    return {seat: each / fsum(odds.values()) for seat, each in odds.items()}


def opinions(view: View, estimate: Estimate, best: Estimate) -> tuple[float, float]:
    """What a card costs beside the best: by the network's own price, and by its chances."""
    return _opinions(view, _rows(view, ()), estimate, best)


def _counted(view: View, proofs: Proofs) -> Evaluation | None:
    """Of cards that the count finds level, one that is proved comes first."""
    if not (ending := count_out(view, partial(_likelihood, view))):
        return None
    ranked = sorted(ending.estimates, key=lambda e: (e.loss, e.cards[0] not in proofs.playable))
    return Evaluation(tuple(ranked))


def _estimate_cards(view: View, proofs: Proofs) -> Evaluation:
    rows, count = _rows(view, ()), Count(view)
    liking = rows[POLICY].__getitem__
    # Equal cards share the estimate of the one that the network likes, and so knows best.
    options = {max(group, key=liking): group for group in groups(view)}
    found = {card: bounded.chances(count, proofs, _estimate(count, rows, card)) for card in options}
    if proofs.moon_cards:
        spoilers = [card for card, estimate in found.items() if estimate.own_moon < 1]
        found |= {card: bounded.short_of_sure_moon(proofs, found[card]) for card in spoilers}
    fatal = {c for c in options if gives_up(count, c) or proofs[c].outlook.bounds.loses_game}
    playable = [card for card in options if card in proofs.playable]
    playable = [card for card in playable if card not in fatal] or playable
    best = max(playable, key=liking)
    best = _stopper(view, rows, found[best], [found[card] for card in playable])
    if sun.is_undecided(count):  # the network has never met one
        best = sun.best_try(count, tuple(playable))
    losses = {}
    for card, estimate in found.items():
        if proofs.moon_cards:
            losses[card] = bounded.against_sure_moon(view, estimate, found[best])
            continue
        if card == QUEEN_OF_SPADES and count.heads_trick(card) and proofs[card].loses:
            # The network hardly ever puts her on top of a trick, so its price is a guess.
            losses[card] = max(0.0, estimate.points(view) - found[best].points(view))
        else:
            losses[card] = _loss(view, rows, estimate, found[best])
        losses[card] += FINALITY * (card in fatal and best not in fatal)
    estimates = [
        found[card]._replace(cards=(each,), loss=loss)
        for card, loss in bounded.prices(proofs, losses, best).items()
        for each in options[card]
    ]
    estimates.sort(key=lambda e: (e.cards[0] not in options[best], e.loss, -liking(e.cards[0])))
    return Evaluation(tuple(estimates))


def _stopper(view: View, rows: Rows, best: Estimate, options: list[Estimate]) -> Card:
    """Of cards that are about as good, one that ends a moon that is more than half made.

    Leaving it to the others costs little on average, but people do not forgive it.
    """
    if max(view.taken[1:]) <= ALL_POINTS / 2 or not best.their_moon:
        return best.cards[0]
    cheap = [each for each in options if _loss(view, rows, each, best) < ABOUT_AS_GOOD]
    stoppers = [each.cards[0] for each in cheap if not each.their_moon]
    return max(stoppers, key=rows[POLICY].__getitem__, default=best.cards[0])


def _pass(view: View, among: Cards) -> Estimate:
    """A pass is picked a card at a time, and costs what each pick gives up."""
    chosen: Cards = ()
    count, loss = Count(view), 0.0
    for _ in range(PASS_SIZE):
        rows = _rows(view, chosen)
        ranked = sorted({*view.hand} - {*chosen}, key=lambda card: (-rows[POLICY][card], card))
        card = next(card for card in ranked if card in among)
        estimate, best = (bounded.queen_apart(_estimate(count, rows, c)) for c in (card, ranked[0]))
        loss += _loss(view, rows, estimate, best)
        chosen = tuple(sorted((*chosen, card)))
    return estimate._replace(cards=chosen, loss=loss)


def _loss(view: View, rows: Rows, estimate: Estimate, best: Estimate) -> float:
    """Where the price and the policy disagree, Expert's own card is still never faulted."""
    price, by_chances = _opinions(view, rows, estimate, best)
    late = is_late(view.scores, view.rules)
    of_price, of_chances = fitted.LATE_SHARES if late else fitted.SHARES
    return max(0.0, of_price * price + of_chances * by_chances)


def _opinions(view: View, rows: Rows, estimate: Estimate, best: Estimate) -> tuple[float, float]:
    price = (rows[ADVANTAGE][best.cards[0]] - rows[ADVANTAGE][estimate.cards[0]]) * ADVANTAGE_UNIT
    return price, estimate.points(view) - best.points(view)


def _estimate(count: Count, rows: Rows, card: Card) -> Estimate:
    """The network's own chances. Its chance of the Q♠ includes taking her in a moon."""

    def chance(row: int) -> float:
        return round(1 / (1 + exp(-max(-30.0, rows[row][card]))), DIGITS)

    return Estimate(
        (card,),
        0.0,
        chance(outputs.QUEEN),
        chance(outputs.OWN_MOON),
        chance(outputs.THEIR_MOON),
        chance(outputs.TRICK),
        chance(outputs.JACK) if count.jack_live else 0.0,
        max(0.0, rows[HEARTS][card] * HEARTS_UNIT),
    )


def _likelihood(view: View, deal: Deal) -> float:
    """By where the network would place each card. Every deal keeps some weight."""
    odds = _holder_odds(view)
    return prod([odds[card][place] for place, held in enumerate(deal) for card in held])


@lru_cache(maxsize=1)
def _holder_odds(view: View) -> dict[Card, list[float]]:
    rows, odds = _rows(view, ())[HOLDER:], {}
    for card in view.unseen:
        top = max([row[card] for row in rows])
        odds[card] = [round(exp(row[card] - top), DIGITS) + 0.02 for row in rows]
    return odds


@lru_cache(maxsize=8)  # two passes that begin alike share their first picks
def _rows(view: View, chosen: Cards) -> Rows:
    out = weights.network()(features(view, chosen))
    return [out[start : start + 52] for start in range(0, outputs.VALUE, 52)]
