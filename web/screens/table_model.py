"""From a table in the session to the model that is drawn."""

from datetime import date

from hearts.ai.levels import DEFAULT_LEVEL
from hearts.engine.cards import HAND_SIZE, HEARTS, QUEEN_OF_SPADES, SEATS, Cards, Seat, in_suit
from hearts.engine.tricks import Trick, cards_won
from hearts.profile.games import Saved
from hearts.session.table import PERSON, Interlude, Phase, Table
from hearts.session.words import names, prompts
from hearts.session.words.prompts import Prompt
from hearts.text import SILENCE, Message, _, joined
from web.table.hand import arranged, upper_row
from web.table.model import Held, Line, Pile, Plate, TableModel


def title_of(saved: Saved, today: date, replay: bool = False) -> Message:
    day = saved.notes.day
    if replay:
        return _("Replay {number}", number=saved.game.number)
    if not day:
        return _("Game {number}", number=saved.game.number)
    when = names.short_date(day, today)
    # NOTE: The title of today's game, or of an earlier day's, with its date.
    return (
        _("Today, {message}", message=when) if day == today else _("Daily, {message}", message=when)
    )


def status_of(saved: Saved, hand_number: int) -> tuple[Message, Message]:
    target, challenge = saved.game.rules.target, _("With a friend") if saved.notes.versus else None
    if hands := saved.game.rules.hands:
        aim = challenge or names.LEVELS[saved.level]
        return _("Hand {number} of {count}", number=hand_number, count=hands), aim
    if challenge:
        aim = challenge
    elif saved.level == DEFAULT_LEVEL:
        aim = _("Game to {points}", points=target)
    else:
        aim = _(
            "{level_message}, to {points}", level_message=names.LEVELS[saved.level], points=target
        )
    return _("Hand {number}", number=hand_number), aim


def model_of(
    table: Table, status: tuple[Message, Message], line: Line, confirm: bool = False
) -> TableModel:
    hand, won = table.hand, table.scoring and PERSON in table.game.winners
    model = TableModel(
        (table.game.deals, len(table.game.hands)),
        status,
        hand.rules.hearts_broken(hand.tricks),
        tuple(_plate(table, seat, won) for seat, won in enumerate(cards_won(hand.tricks))),
        _held(table, confirm),
        occasion="moon" if table.interlude is Interlude.MOON else "win" if won else "",
        line=line,
    )
    return _with_middle(model, table)


def line_of(table: Table, notice: Message = SILENCE, waiting: bool = False) -> Line | None:
    """Whatever takes the place of a screen's own prompt. `waiting` is for the judge's weights."""
    if table.comments:
        comment = table.comments[0]
        return Line(comment.tone.value, joined(comment.text, notice), comment.title)
    if text := notice or table.reply:
        return Line("remark", text)
    if table.last_trick:
        return prompt_line(table)
    if table.hint_wanted and waiting:
        return Line("prompt", SILENCE, _("Thinking…"))
    return Line("advice", table.hint.why) if table.hint else None


def prompt_line(table: Table, instead: Prompt | None = None) -> Line:
    prompt = instead or prompts.prompt(table)
    quiet = table.phase is Phase.WAITING and not table.last_trick
    return Line("prompt", prompt.detail, prompt.title, quiet=quiet)


def taking(points: int, past: bool = False) -> Message:
    """Marks the card that takes a trick, which in Hearts is nothing to win."""
    # NOTE: These three mark a card in a trick, and must be very short.
    if points:
        return _("Took {points}", points=points) if past else _("Takes {points}", points=points)
    return _("Highest")


def _plate(table: Table, seat: Seat, won: Cards) -> Plate:
    hand, special = table.hand, tuple(filter(table.game.rules.is_special, won))
    active = seat == hand.to_move and not (table.interlude or hand.over)
    points, cards, hearts = hand.rules.points(won), len(hand.held[seat]), len(in_suit(won, HEARTS))
    return Plate(
        table.totals[seat], points, special, cards, active, hearts, _mood(seat, table.trick_shown)
    )


def _mood(seat: Seat, trick: Trick | None) -> str:
    """From the cards on the table alone, so that a face gives nothing away."""
    if not trick or not trick.cards:
        return "calm"
    whole, taker = len(trick.cards) == len(SEATS), seat == trick.winner
    if QUEEN_OF_SPADES in trick.cards:
        return "shocked" if taker else "glad" if whole else "calm"
    return "glum" if whole and taker and in_suit(trick.cards, HEARTS) else "calm"


def _with_middle(model: TableModel, table: Table) -> TableModel:
    way, trick, rules = table.hand.direction, table.trick_shown, table.game.rules
    if table.hand.passing or table.interlude is Interlude.SEND:
        receiver, giver = way.receiver(PERSON), way.giver(PERSON)
        pile = Pile(way.name.lower(), receiver, giver, len(table.chosen), table.view.passed)
        return model._replace(pile=pile, leaving_for=receiver if table.interlude else None)
    if trick is None:
        return model
    whole, points = len(trick.cards) == len(SEATS), rules.points(trick.cards)
    breakers = filter(rules.breaks_hearts, table.view.played)
    return model._replace(
        trick=tuple(trick.plays),
        best=trick.best if len(trick.cards) > 1 else None,
        verdict=taking(points if whole else 0, table.last_trick),
        costly=points > 0,
        breaking=next(breakers, None) if model.broken else None,
        next_seat=None if whole else trick.to_play,
        leaving_for=trick.winner
        if table.interlude is Interlude.GATHER and not table.last_trick
        else None,
        looking_back=table.last_trick,
    )


def _held(table: Table, confirm: bool) -> tuple[Held, ...]:
    view, playing, full = table.view, table.phase is Phase.PLAYING, table.hand.dealt[PERSON]
    # The whole thirteen settle the order and the rows, so that no card jumps as others go.
    if view.received and table.interlude is not Interlude.SEND:
        full = tuple({*full, *view.received} - {*view.passed})
    legal, upper = view.legal if table.my_turn else (), upper_row(arranged(full))
    return tuple(
        Held(
            card,
            upper=card in upper,
            playable=card in legal,
            dimmed=playing and card not in legal,
            chosen=card in table.chosen if table.phase is Phase.PASSING else None,
            picked=card == table.picked if confirm and playing and card in legal else None,
            received=card in view.received and len(view.hand) == HAND_SIZE,
            hinted=table.hint is not None and card in table.hint.cards,
            equal=table.hint is not None and card in table.hint.equal,
        )
        for card in arranged(full)
        if card in view.hand
    )
