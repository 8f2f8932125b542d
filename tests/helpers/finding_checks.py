"""What each finding claims. `t` is the `Truth`, and `f` the finding.

A finding must pass the check of each class that it belongs to. `OPINION` marks one that claims
only what the judge thinks, which no single deal can bear out.
"""

from hearts.coach.findings import (
    certain,
    figures,
    flaws,
    game,
    high_cards,
    jack,
    lines,
    merits,
    moons,
    pass_dangers,
    passes,
    queen,
)
from hearts.coach.findings.base import Fate, Finding, Turn
from tests.helpers.truth import HEARTS, QUEEN, SPADES, of, points

OPINION = None


def same_position(t, f):
    turn = Turn.LEAD if t.leads else Turn.THROW if t.throws else Turn.FOLLOW
    return (
        (f.turn, f.trick.cards, [*f.totals]) == (turn, t.trick, t.totals)
        and (t.leads or f.trick.winner == t.winner)
        and f.better.card == t.card
        and all(map(t.equals, f.better.equal))
        and prospect(t, f.better)
        and prospect(t, f.worse)
    )


def prospect(t, p):
    out = sorted(of(p.suit, t.theirs))
    return (
        p.card in t.mine
        and (p.fate is not Fate.WINS or t.sure_to_win(p.card))
        and (p.fate is not Fate.LOSES or t.must_lose(p.card))
        and p.points == points([*t.trick, p.card])
        and [*p.lower, *p.higher] == out
        and max(p.lower, default=-1) < p.card < min(p.higher, default=52)
    )


def top_spade(t, p):
    return QUEEN in t.theirs and p.suit == SPADES and p.card > QUEEN


def keeps(t, cards):
    return {*cards} <= {*t.left}


def lower_kept(t, f):
    return all(card in t.same and card < t.card for card in f.cards)


def beaten(t, card):
    """The cards out that it beats."""
    return [other for other in of(card // 13, t.theirs) if other < card]


def low(t, card):
    return 2 * len(beaten(t, card)) <= len(of(card // 13, t.theirs)) > 0


def wins_from_the_top(t, card):
    tops = sum(map(t.is_top, of(card // 13, t.mine)))
    return t.is_top(card) or tops >= len(of(card // 13, t.theirs))


def can_be_forced(t, card=None):
    under = beaten(t, card or t.card)
    return sum(each < max(under, default=0) for each in t.same) < len(under)


def points_thrown(t):
    """Whether someone still to play has shown out of the suit, and has points."""
    return any((seat, t.suit) in t.shown_out and points(t.held[seat]) for seat in t.later)


def queen_to_come(t):
    return any(QUEEN in t.held[seat] for seat in t.later)


def under_nine(suit, cards):
    return sum(card % 13 < 7 for card in of(suit, cards))


def takes_no_more(t, card):
    return all(0 not in winners for winners, _ in t.lines(card, "low"))


def takes_the_rest(t, card):
    return all({*winners} == {0} for winners, _ in t.lines(card))


def shoots(t):
    """Played from the top, by one who knows nothing of the other hands."""
    return all(
        hand.rules.shooter(hand.tricks) == t.hand.to_move for _, hand in t.lines(t.card, "steady")
    )


def wins_game(t, totals):
    return max(totals) >= t.target and totals[0] == min(totals)


def lowest_other(t, seat):
    return seat and t.totals[seat] == min(t.totals[1:])


CARD_CHECKS = {
    Finding: same_position,
    certain.NoDifference: OPINION,
    certain.AllEqual: lambda t, f: all(t.equals(card) for card in t.legal if card != t.card),
    certain.RestAreYours: lambda t, f: (
        takes_the_rest(t, t.card) and takes_the_rest(t, f.worse.card)
    ),
    certain.SafeWhatever: lambda t, f: takes_no_more(t, t.card) and takes_no_more(t, f.worse.card),
    certain.CannotWin: lambda t, f: (
        not points(t.mine) and all(0 not in w for card in t.legal for w, _ in t.lines(card))
    ),
    certain.ScoreFixed: lambda t, f: (
        len({s[0] for c in (t.card, f.worse.card) for s in t.endings(c)}) == 1
    ),
    certain.NoMoreTricks: lambda t, f: takes_no_more(t, t.card),
    certain.NoMorePoints: lambda t, f: all(end[0] <= t.totals[0] for end in t.endings(t.card)),
    certain.OnlyWayOut: lambda t, f: (
        t.leads and all(t.sure_to_win(c) or c == t.card or t.equals(c) for c in t.legal)
    ),
    queen.RidOfQueen: lambda t, f: (
        t.card == QUEEN
        and t.must_lose(QUEEN)
        and all(winners[0] == seat for seat in f.seats for winners, _ in t.lines(QUEEN))
    ),
    queen.QueenCanWait: lambda t, f: (
        QUEEN in t.left and t.sure_to_lose(QUEEN) and [*f.cards] == sorted(of(SPADES, t.theirs))
    ),
    queen.QueenMayLose: lambda t, f: t.card == QUEEN and t.later and t.higher,
    queen.TopSpadeGoes: lambda t, f: (
        top_spade(t, f.better) and f.count == len(t.guards) and f.seats == (*t.later,)
    ),
    queen.TopSpadeGoesSafely: lambda t, f: not queen_to_come(t),
    queen.SafeSpade: lambda t, f: QUEEN in t.left and t.suit == SPADES and lower_kept(t, f),
    queen.HuntQueen: lambda t, f: (
        t.leads
        and QUEEN in t.theirs
        and t.card in t.guards
        and f.count == len(t.guards) - 1
        and all(QUEEN in t.held[seat] for seat in f.seats)
        and [*f.cards] == [card for card in t.spades if card > QUEEN][-1:]
    ),
    queen.QueenInTrick: lambda t, f: QUEEN in t.trick and t.heads(f.worse.card),
    queen.OwnQueenWins: lambda t, f: f.worse.card == QUEEN and not t.sure_to_lose(QUEEN),
    queen.KeepsQueen: lambda t, f: (
        t.card == QUEEN and f.count == len({*t.spades} - {QUEEN, f.worse.card})
    ),
    queen.TopSpadeExposed: lambda t, f: (
        top_spade(t, f.worse)
        and t.heads(f.worse.card)
        and {*f.seats} <= {*t.later}
        and all(seat in f.seats for seat in t.later if QUEEN in t.held[seat])
        and (not f.cards or (QUEEN in t.passed and f.seats == (t.receiver,)))
    ),
    queen.DelaysHunt: lambda t, f: (
        t.leads
        and QUEEN in t.theirs
        and f.worse.suit != SPADES
        and all(QUEEN in t.held[seat] for seat in f.seats)
    ),
    queen.SpendsGuard: lambda t, f: (
        f.worse.suit == SPADES != t.suit
        and f.cards[0] in t.spades
        and QUEEN <= f.cards[0] != f.worse.card
        and f.count == (len(t.spades) - 2 if QUEEN in t.mine else len(t.guards) - 1)
    ),
    queen.QueenMustWin: lambda t, f: t.leads and t.out == t.higher == [QUEEN],
    high_cards.SpendsHigh: lambda t, f: lower_kept(t, f) and all(low(t, card) for card in f.cards),
    high_cards.PaysDespiteVoid: lambda t, f: t.lacks(f.seats[0], t.suit),
    high_cards.RisksQueenNow: lambda t, f: t.later and QUEEN in t.theirs,
    merits.ThrowsSpare: lambda t, f: t.throws and not can_be_forced(t),
    moons.DrawsStopper: lambda t, f: (
        t.moon_open
        and t.sure_to_win(t.card)
        and f.cards == (max(of(HEARTS, [*t.mine, *t.theirs])),)
    ),
    high_cards.FirstTrick: lambda t, f: t.barred and t.follows and keeps(t, f.others),
    high_cards.LastAndFree: lambda t, f: not t.later and not f.better.points and not t.jack_here,
    high_cards.WinsAnyway: lambda t, f: all(map(t.sure_to_win, t.legal)),
    high_cards.HighestLoser: lambda t, f: t.loses and f.worse.card < t.card,
    high_cards.AllShouldFollow: lambda t, f: (
        f.count == len(t.out) > 2 * len(t.later)
        and f.seats == (*t.later,)
        and not any((seat, t.suit) in t.shown_out for seat in t.later)
    ),
    high_cards.NoQueenToFear: lambda t, f: (
        QUEEN not in t.trick
        and not queen_to_come(t)
        and not points_thrown(t)
        and f.count == (QUEEN in t.mine)
    ),
    high_cards.QueenHasGone: lambda t, f: QUEEN not in (*t.mine, *t.theirs),
    high_cards.BelowQueen: lambda t, f: (
        t.card in t.guards and QUEEN in t.theirs and not points_thrown(t)
    ),
    high_cards.BeatableNow: lambda t, f: t.leads and t.higher,
    high_cards.PaysNow: lambda t, f: t.heads(t.card),
    high_cards.NoPointsOut: lambda t, f: not points([*t.theirs, *t.trick, t.card]),
    high_cards.PaysBeforeQueen: lambda t, f: QUEEN in t.theirs and not queen_to_come(t),
    high_cards.PaysToEndMoons: lambda t, f: t.sure_to_win(t.card) and points(t.trick),
    high_cards.PaysForLead: lambda t, f: t.sure_to_win(t.card) and not can_be_forced(t),
    high_cards.RisksOnlyHearts: lambda t, f: (
        t.lacks(f.seats[0], t.suit)
        and QUEEN not in (*t.theirs, *t.trick)
        and f.count == (QUEEN in t.mine)
    ),
    high_cards.WhileExitStays: lambda t, f: (
        t.leads and f.better.high and keeps(t, f.cards) and low(t, f.cards[0])
    ),
    merits.LastChanceToLose: lambda t, f: (
        t.leads and len(t.higher) == len(t.out) == 1 < len(t.same)
    ),
    high_cards.WinsThenLeaves: lambda t, f: (
        (t.suit == SPADES or not queen_to_come(t))
        and not points_thrown(t)
        and keeps(t, f.cards)
        and f.cards[0] < min(of(f.cards[0] // 13, t.theirs))
    ),
    merits.StaysUnder: lambda t, f: t.loses and t.heads(f.worse.card),
    merits.SurelyCheaper: lambda t, f: max(t.endings(t.card))[0] < min(t.endings(f.worse.card))[0],
    merits.BothLose: lambda t, f: t.card < f.worse.card < t.best,
    merits.NoHurry: lambda t, f: not can_be_forced(t, f.worse.card),
    high_cards.BestChanceToLose: lambda t, f: t.leads and t.higher,
    queen.LeavesHerLoose: lambda t, f: any(seat for seat, _ in t.shown_out),
    merits.MayBeBeaten: lambda t, f: t.beats and t.higher and set() < {*f.seats} <= {*t.later},
    merits.LosingLead: lambda t, f: (
        t.heads(t.card)
        and t.higher
        and lower_kept(t, f)
        and (f.better.fate is Fate.LOSES or low(t, t.card))
    ),
    merits.ShortSuit: lambda t, f: len(t.same) - 1 == f.count < 3 and t.out and keeps(t, f.cards),
    merits.ThrowsDanger: lambda t, f: t.throws and can_be_forced(t) and f.count < len(t.same),
    merits.ThrowsDeadSuit: lambda t, f: t.throws and not t.out,
    merits.GivesPoint: lambda t, f: t.throws and t.suit == HEARTS,
    flaws.TakesTrick: lambda t, f: not t.sure_to_lose(f.worse.card),
    flaws.DeadSuit: lambda t, f: t.later and not of(f.worse.suit, t.theirs) and points(t.theirs),
    flaws.VoidBehind: lambda t, f: (
        t.lacks(f.seats[0], f.worse.suit)
        and (QUEEN in t.theirs if f.cards else of(HEARTS, t.theirs))
    ),
    flaws.HeartsInTrick: lambda t, f: f.count == len(of(HEARTS, [*t.trick, f.worse.card])) > 0,
    flaws.ThinSuit: lambda t, f: (
        f.count == len(of(f.worse.suit, t.theirs)) and {*f.cards} <= {*t.theirs}
    ),
    flaws.QueenMayFall: lambda t, f: t.later and QUEEN in t.theirs,
    flaws.StuckOnLead: lambda t, f: (
        not any(
            card < min(of(card // 13, t.theirs), default=0)
            for card in {*t.mine} - {f.worse.card, QUEEN}
        )
    ),
    flaws.LeadWithQueen: lambda t, f: QUEEN in t.mine and f.worse.card != QUEEN,
    flaws.LeadWithVoid: lambda t, f: (
        f.cards[0] in t.left and f.cards[1] in t.theirs and not of(f.cards[1] // 13, t.mine)
    ),
    flaws.WinsNeedlessly: lambda t, f: 0 < f.count <= sum(c < f.worse.card for c in t.same),
    flaws.SpendsTopGuard: lambda t, f: QUEEN in t.mine and f.worse.card in t.spades[1:],
    flaws.HarmlessSuit: lambda t, f: t.throws and not of(f.worse.suit, t.theirs),
    flaws.CanWait: lambda t, f: (
        0 < f.count <= sum(c < f.worse.card for c in of(f.worse.suit, t.mine))
    ),
    flaws.SpendsLow: lambda t, f: (
        f.worse.higher
        and (f.worse.suit != t.suit or f.worse.lower != f.better.lower)
        and all(card == min({*of(f.worse.suit, t.mine)} - {f.worse.card}) for card in f.cards)
    ),
    flaws.BaresSuit: lambda t, f: low(t, f.worse.card) and not low(t, f.cards[0]),
    flaws.KeepsDanger: OPINION,
    flaws.KeepsSuit: lambda t, f: f.count == len(t.same) and f.worse.suit != t.suit,
    jack.WinsJack: lambda t, f: t.jack_here and not t.sure_to_lose(t.card),
    jack.SavesForJack: lambda t, f: f.worse.card == t.jack or t.catches_jack(f.worse.card),
    jack.JackLikelier: lambda t, f: t.jack_live,
    jack.MissesJack: lambda t, f: t.jack_live,
    moons.TheirMoon: lambda t, f: (
        t.taken[f.seats[0]] == sum(t.taken) == f.count
        and (f.count or (points(t.trick) and f.seats == (t.winner,)))
    ),
    moons.StopsByTaking: lambda t, f: t.sure_to_win(t.card) and f.better.points,
    moons.TriesToTakePoint: lambda t, f: t.heads(t.card) and f.better.points,
    moons.StopsByGiving: lambda t, f: (
        points(t.marked) and all(w[0] != f.seats[0] for w, _ in t.lines(t.card))
    ),
    moons.KeepsStopper: lambda t, f: f.worse.lower,
    moons.HoldsPointsBack: lambda t, f: points([f.worse.card]) and not points(t.marked),
    moons.SeizesLead: lambda t, f: t.heads(t.card),
    moons.AllowsMoon: OPINION,
    moons.SureMoon: lambda t, f: t.moon_open and shoots(t),
    moons.SweepsTheRest: lambda t, f: {*f.cards} <= {*t.theirs},
    moons.OwnMoon: lambda t, f: (
        t.moon_open
        and f.count == t.taken[0]
        and all(wins_from_the_top(t, card) for card in f.cards)
        and {*f.long_suit} <= {*t.mine}
    ),
    moons.WinsForMoon: lambda t, f: t.heads(t.card),
    moons.LosesEarly: lambda t, f: t.higher and not f.better.points,
    moons.GivesNoPoint: lambda t, f: points([f.worse.card]) and not points(t.marked),
    moons.SavesWinner: lambda t, f: f.worse.high,
    moons.WeakensMoon: OPINION,
    moons.EndsOwnMoon: lambda t, f: all(
        hand.rules.shooter(hand.tricks) != t.hand.to_move
        for _, hand in t.lines(f.worse.card, "steady")
    ),
    game.SureWin: lambda t, f: t.game_results(t.card) == {"won"},
    game.EndsInFront: lambda t, f: (
        wins_game(t, t.totals_after(t.card)) and (t.goes_out(t.card),) == f.seats
    ),
    game.StaysInGame: OPINION,
    game.FeedsRival: lambda t, f: (
        f.seats == (t.winner,) and points(t.marked) and lowest_other(t, t.winner)
    ),
    game.SparesLast: lambda t, f: (
        t.totals[f.seats[0]] == max(t.totals) and t.totals[0] > min(t.totals)
    ),
    game.WaitsForRival: lambda t, f: (
        f.worse.card == QUEEN and lowest_other(t, f.seats[0]) and f.seats != (t.winner,)
    ),
    game.BetterForGame: OPINION,
    game.WorseForGame: OPINION,
    game.SureLoss: lambda t, f: t.game_results(f.worse.card) == {"lost"},
    game.MoonLosesGame: lambda t, f: t.moon_open and not t.rules.moon_subtracts,
    game.TrickLosesGame: lambda t, f: (
        t.ends_game_behind(f.worse.card)
        and t.goes_out(f.worse.card) == f.seats[0]
        and t.totals_after(f.worse.card)[f.seats[1]] < t.totals_after(f.worse.card)[0]
    ),
    figures.NoReason: OPINION,
    figures.CloseCall: OPINION,
    figures.QueenLikelier: lambda t, f: QUEEN in (*t.mine, *t.theirs, *t.trick),
    figures.MoreHearts: lambda t, f: 0 < f.count <= len(of(HEARTS, [*t.mine, *t.theirs, *t.trick])),
    figures.CostsMore: OPINION,
}

# For two passes, the worse one is marked.
PASS_CHECKS = {
    passes.PassFinding: lambda t, f: (
        {*f.given} <= {*t.marked}
        and keeps(t, f.kept)
        and all({*of(suit, t.left)} <= {*f.kept} and not of(suit, f.given) for suit in f.emptied)
        and all(
            {*f.shortened} == {*of(card // 13, [*t.left, *f.given])} - {*f.kept}
            for card in f.shortened
        )
    ),
    passes.KeepsQueen: lambda t, f: QUEEN in f.kept and f.count == len(of(SPADES, t.left)) - 1,
    passes.KeepsTopSpades: lambda t, f: (
        QUEEN not in t.left
        and min(of(SPADES, f.cards)) > QUEEN
        and f.count == len({*t.guards} & {*t.left})
    ),
    passes.GivesShelter: lambda t, f: {*f.cards} <= {*t.guards} & {*t.marked},
    passes.GivesGuardedQueen: lambda t, f: QUEEN in f.given and f.count == len(t.spades) > 3,
    passes.GivesQueenKeepsTop: lambda t, f: (
        QUEEN in f.given and keeps(t, f.cards) and min(f.cards) > QUEEN and f.count == len(t.spades)
    ),
    passes.GivesGuardedTop: lambda t, f: (
        {*f.cards} <= {*of(SPADES, t.marked)} and f.count == len(t.guards)
    ),
    passes.GivesGuardedHigh: lambda t, f: (
        {*f.cards} <= {*f.given}
        and 3 <= f.count <= sum(c < f.cards[0] for c in of(f.cards[0] // 13, t.mine))
    ),
    passes.KeepsSuit: lambda t, f: (
        f.count == len({*of(f.cards[0] // 13, [*t.left, *f.given])} - {*f.kept})
    ),
    passes.KeepsHighCards: lambda t, f: (
        keeps(t, f.cards)
        and min(f.cards) % 13 >= 7
        and f.count == under_nine(f.cards[0] // 13, t.left)
    ),
    passes.GivesLowCards: lambda t, f: all(
        card in t.marked and sum(other < card for other in of(card // 13, t.theirs)) <= 2
        for card in f.cards
    ),
    passes.HelpsTheirMoon: lambda t, f: {*f.cards} <= {*of(HEARTS, t.marked)},
    passes.SpoilsOwnMoon: lambda t, f: (
        {*f.cards} <= {*t.marked} and sum(card % 13 >= 10 for card in t.mine) >= 3
    ),
    passes.LosesJack: lambda t, f: t.jack_live,
    passes.CostsMore: OPINION,
    pass_dangers.PassReason: lambda t, f: {*f.cards} <= {*t.marked} and f.kept in (None, *t.left),
    pass_dangers.QueenGoes: lambda t, f: (
        QUEEN in f.cards
        and f.count == len(t.guards)
        and (len(t.spades) > 4) == isinstance(f, pass_dangers.GuardedQueenGoes)
    ),
    pass_dangers.GuardedQueenGoes: lambda t, f: len(t.spades) > 4,
    pass_dangers.TopSpadesGo: lambda t, f: (
        QUEEN in t.theirs and min(f.cards) > QUEEN and f.count == len(t.guards)
    ),
    pass_dangers.ShortensSuits: lambda t, f: (
        max(len(of(card // 13, t.left)) for card in f.cards) == f.count < 3
    ),
    pass_dangers.AlsoShortens: lambda t, f: f.count == len(of(f.cards[0] // 13, t.left)),
    pass_dangers.UnguardedGo: lambda t, f: (
        min(f.cards) % 13 >= 7 and f.count == under_nine(f.cards[0] // 13, t.mine)
    ),
    pass_dangers.TopOfSuitGoes: lambda t, f: f.kept == max(of(f.kept // 13, t.left)) < min(f.cards),
    pass_dangers.HeartStays: lambda t, f: f.kept > max(of(HEARTS, f.cards)),
    pass_dangers.LowHeartsHinder: lambda t, f: (
        f.seat == t.receiver and max(of(HEARTS, f.cards)) % 13 <= 4
    ),
    pass_dangers.SpadeStays: lambda t, f: (
        f.count
        == (len(of(SPADES, t.left)) - 1 if f.kept == QUEEN else len({*t.guards} & {*t.left}))
    ),
    pass_dangers.PrizeStays: lambda t, f: f.kept == t.jack or t.catches_jack(f.kept),
    pass_dangers.Spare: OPINION,
}

PLAN_CHECKS = {
    lines.Line: lambda t, f: keeps(t, f.cards),
    lines.NothingLeft: lambda t, f: sum(t.taken) == 26 and not t.jack_live,
    lines.LastTrick: lambda t, f: len(t.left) < 2,
    lines.RunTheMoon: lambda t, f: shoots(t),
    lines.RestAreYours: lambda t, f: takes_the_rest(t, t.card),
    lines.StayUnder: lambda t, f: all(
        0 not in w for w, _ in t.lines(t.card, "any" if f.count else "low")
    ),
    lines.TryForMoon: lambda t, f: t.moon_open and all(map(t.is_top, f.cards)),
    lines.MoonLosers: lambda t, f: f.cards and not any(map(t.is_top, f.cards)),
    lines.StopMoon: lambda t, f: (
        f.seat and t.taken[f.seat] == sum(t.taken) > 0 and f.count == points(t.left)
    ),
    lines.SpareSeat: lambda t, f: (
        f.count == t.totals[f.seat] < t.rules.target <= f.count + points(t.left)
        and t.totals[0] > min(t.totals)
    ),
    lines.Danger: lambda t, f: (
        f.count < len(of(f.cards[0] // 13, t.left))
        and (f.suit is None or of(f.suit, t.theirs))
        and (not f.guarded or len(of(SPADES, t.left)) > len(of(SPADES, t.theirs)))
    ),
    lines.DangerOnVoid: lambda t, f: not of(f.suit, t.left),
    lines.DangerOnTop: lambda t, f: t.is_top(f.cards[0]),
    lines.QueenWaits: lambda t, f: QUEEN in t.legal and not t.heads(QUEEN),
    lines.DangerAfterPass: lambda t, f: t.hand.passing,
    lines.NoDanger: lambda t, f: (
        QUEEN not in t.left
        and all(0 < f.count <= sum(c < card for c in of(card // 13, t.left)) for card in f.cards)
        and (f.suit is None or not of(f.suit, t.left))
    ),
    lines.NoDangerYet: lambda t, f: t.hand.passing,
    lines.LastHand: lambda t, f: "open" not in t.game_results(t.card),
    lines.LastPoints: lambda t, f: not points([*t.left, *t.theirs]) and not t.jack_live,
    lines.FewPointsLeft: lambda t, f: 0 < f.count == points([*t.left, *t.theirs]) < 3,
    lines.ThenLead: lambda t, f: t.sure_to_win(t.card),
    lines.DeadSuit: lambda t, f: t.sure_to_win(t.card) and not t.out and of(f.suit, t.left),
    lines.QueenIsOut: lambda t, f: QUEEN in t.theirs and max(of(SPADES, t.left)) < QUEEN,
    lines.WaysOut: lambda t, f: not any(map(t.is_top, f.cards)),
    lines.NoWayOut: lambda t, f: not any(c < min(of(c // 13, t.theirs), default=0) for c in t.left),
    lines.AvoidSuit: lambda t, f: not of(f.suit, t.held[f.seat]),
    lines.MayBeShort: lambda t, f: (
        f.count == len(of(f.suit, t.hand.passes[(t.hand.to_move + f.seat) % 4]))
    ),
    lines.FeedRival: lambda t, f: lowest_other(t, f.seat) and f.count == t.totals[f.seat],
}
CHECKS = CARD_CHECKS | PASS_CHECKS | PLAN_CHECKS


def holds_true(truth, finding):
    checks = [CHECKS[kind] for kind in type(finding).__mro__[:-1]]
    return all(check is OPINION or check(truth, finding) for check in checks)
