"""Reasons that come from the J♦, under the house rule that makes it count."""

from collections.abc import Iterator

from hearts.ai.reasons import Reason
from hearts.ai.steady import jack
from hearts.cards import DIAMONDS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, label
from hearts.coach.expert.case import TELLING_GAP, Case, percent
from hearts.coach.sentences import sentence
from hearts.phrases import listed_cards


def winning(case: Case) -> Iterator[str]:
    """For a card that goes for the J♦, or has a better chance of it than its rival."""
    count, mine, rival = case.count, case.estimate, case.rival
    if not count.view.passing and (reason := jack.why_it_may_win(count, case.card)):
        yield case.say(reason)
    if not count.jack_live or not rival or mine.jack - rival.jack < TELLING_GAP:
        return
    for kept in count.prized:
        if kept in rival.cards and not set(mine.cards).intersection(count.prized):
            yield sentence(count.view, jack.keep(count, mine.cards, kept))
    if count.view.passing:
        yield f"Pass {listed_cards(mine.cards)}: your chance of the J♦ is {percent(mine.jack)}."
    else:
        yield (
            f"Your chance of the J♦ is {percent(mine.jack)} with the {case.name}, "
            f"but {percent(rival.jack)} with the {label(rival.cards[0])}."
        )


def otherwise(case: Case) -> Iterator[str]:
    """Where the usual sentences would call the J♦ a danger, or fear points that have gone."""
    count, cards = case.count, case.estimate.cards
    if count.has_jack and JACK_OF_DIAMONDS in cards:
        if not count.view.passing:
            if QUEEN_OF_SPADES not in count.trick.cards or count.trick.suit != DIAMONDS:
                yield from case.queen_risk()
                yield "Let the J♦ go, although its −10 points will be someone else’s."
        elif QUEEN_OF_SPADES not in cards:
            yield f"Pass {listed_cards(cards)}: the J♦ counts only for whoever wins its trick."
    if count.penalties_gone:
        yield case.say(Reason.ONLY_JACK_LEFT)
