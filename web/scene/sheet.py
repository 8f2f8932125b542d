"""The score sheet, after a hand and at the end of the game."""

from hearts.cards import SEAT_NAMES, SEATS, Seat
from hearts.game import Game
from hearts.hand import Hand
from hearts.phrases import signed
from hearts.rules import leaders
from web import words
from web.markup import Child, Node, flags, h
from web.scene.parts import avatar, button, icon, notice, sentence, suit_mark
from web.state import PERSON, State

CONFETTI = 16
ROOMY_HANDS = 5


def sheet(state: State) -> Node:
    game = state.game
    if state.real:
        return _practice_sheet(state, state.real)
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
        _header(state),
        notice(state.notice),
        scores,
        footer,
        aria_labelledby="standing",
    )
    return h("div.veil", paper)


def _finale(state: State) -> Node:
    from web.scene.finale import finale  # it brings Expert with it

    return finale(state)


def _practice_sheet(state: State, real: State) -> Node:
    title, detail = words.practice_result(state, real)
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


def _header(state: State) -> Node:
    over, moon = state.game.over, words.moon(state)
    confetti = [suit_mark(piece % 4) for piece in range(CONFETTI)]
    return h(
        "header",
        h("div.confetti", *confetti) if PERSON in state.game.winners else None,
        h("span.trophy", icon("crown")) if over else h("i.moon") if moon else None,
        h("h2#standing", words.standing(state)),
        h("p", *sentence(words.summary(state))),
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
