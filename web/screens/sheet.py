"""The score sheet, after a hand and at the end of the game."""

from hearts.cards import SEAT_NAMES, SEATS, Seat
from hearts.game import Game
from hearts.hand import Hand
from hearts.phrases import signed
from hearts.rules import leaders
from hearts.session import words
from hearts.session.state import Exercise, State
from hearts.session.table import PERSON
from web.markup import Child, Node, flags, h
from web.parts import avatar, button, icon, notice, sentence, suit_mark

CONFETTI = 16
ROOMY_HANDS = 5


def sheet(state: State) -> Node:
    game = state.saved.game
    if isinstance(state.screen, Exercise):
        return _practice_sheet(game, state.screen)
    onward = ("new-game", "New game") if game.over else ("next-hand", "Next hand")
    footer = h(
        "footer",
        button(*onward, classes="primary", data_autofocus=True),
        button("share", "Share result", picture="share") if game.over else None,
        button("review", "Review" if game.over else "Review hand", picture="search"),
        button("undo", "Undo", picture="undo"),
        classes=flags(final=game.over),
    )
    scores = h(
        "div.scroller",
        _finale(state) if game.over else None,
        _scores(game),
        classes=flags(final=game.over),
        tabindex=0,
        role="group",
        aria_label="Scores",
    )
    paper = h(
        "section.sheet.paper",
        _header(game, state.saved.notes.to_beat),
        notice(state.notice),
        scores,
        footer,
        aria_labelledby="standing",
    )
    return h("div.veil", paper)


def _finale(state: State) -> Node:
    from web.screens.finale import finale  # it brings Expert with it

    return finale(state)


def _practice_sheet(real: Game, exercise: Exercise) -> Node:
    from hearts.session.words.judgements import practice_result

    now, then = (
        hand.score[PERSON] for hand in (exercise.table.hand, real.hands[exercise.origin.hand])
    )
    title, detail = practice_result(exercise.judged.grades if exercise.judged else (), now, then)
    footer = h(
        "footer",
        button("leave-practice", "Back to the review", classes="primary", data_autofocus=True),
        button("try-again", "Try again"),
        button("undo", "Undo", picture="undo"),
    )
    header = h("header", h("h2#standing", title), h("p#outcome", detail))
    return h(
        "div.veil",
        h("section.sheet.brief.paper", header, footer, aria_labelledby="standing outcome"),
    )


def _header(game: Game, to_beat: int | None) -> Node:
    over, moon = game.over, words.moon(game)
    confetti = [suit_mark(piece % 4) for piece in range(CONFETTI)]
    return h(
        "header",
        h("div.confetti", *confetti) if PERSON in game.winners else None,
        h("span.trophy", icon("crown")) if over else h("i.moon") if moon else None,
        h("h2#standing", words.standing(game)),
        h("p", *sentence(words.summary(game, to_beat))),
        classes=flags(finale=over, night=moon and not over),
    )


def _scores(game: Game) -> Node:
    ahead = leaders(game.totals)

    def cell(tag: str, seat: Seat, *content: Child, **attributes: str) -> Node:
        return h(tag, *content, key=str(seat), classes=flags(leader=seat in ahead), **attributes)

    def name(seat: Seat) -> Node:
        crown = h("span.lead", icon("crown"), "Winner" if game.over else "Leader")
        return cell("th", seat, crown if seat in ahead else None, avatar(seat), SEAT_NAMES[seat])

    def row(number: int, hand: Hand) -> Node:
        way = h("small", icon(hand.direction.name.lower()), words.PASS_NAMES[hand.direction])
        shooter, moon = game.rules.shooter(hand.tricks), h("small", icon("moon"), "Moon")
        points = [
            cell("td", seat, signed(hand.score[seat]), moon if seat == shooter else None)
            for seat in SEATS
        ]
        return h("tr", h("th", f"Hand {number} ", way, scope="row"), *points)

    def total(seat: Seat) -> Node:
        points, target = game.totals[seat], game.rules.target
        meter = h("span.meter", style=f"--full:{min(100, max(0, 100 * points // target))}%")
        return cell("td", seat, h("b", signed(points)), meter)

    aim = h("small", "Lowest wins"), h("small", f"Ends at {game.rules.target}")
    return h(
        "table.scores",
        h("thead", h("tr", h("th", h("span.sr", "Hand")), *map(name, SEATS))),
        h("tbody", *(row(number, hand) for number, hand in enumerate(game.hands, 1))),
        h("tfoot", h("tr", h("th", "Total ", *aim, scope="row"), *map(total, SEATS))),
        classes=flags(long=len(game.hands) > ROOMY_HANDS),
    )
