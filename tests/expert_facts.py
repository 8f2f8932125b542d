"""What Expert’s own sentences claim. See `facts`, whose sentences it uses too."""

from tests.facts import CLAIMS, HEARTS, JACK, JACK_CLAIMS, QUEEN, SPADES, Check, of, points


def near(said: str, chance: float) -> bool:
    if said in ("under 5", "over 95"):
        return chance < 0.05 if said == "under 5" else chance > 0.95
    return abs(int(said) - 100 * chance) < 2.51


def left(t, suit: int) -> int:
    return len(of(suit, t.mine)) - len(of(suit, t.marked))


def shoots(t) -> bool:
    return t.moon_open and t.estimate.own_moon >= 0.1


def queen_may_fall(t) -> bool:
    return QUEEN in t.theirs and bool(t.later)


OWN_CLAIMS: dict[str, Check] = {
    "Your risk of taking the Q♠ is {chance} with the {card}, but {against} with the {rival}.": (
        lambda t, s: (
            near(s.chance, t.estimate.queen)
            and near(s.against, t.rival.queen)
            and t.estimate.queen < t.rival.queen
        )
    ),
    "The risk of a moon against you is {chance} with the {card}, but {against} with the {rival}.": (
        lambda t, s: (
            near(s.chance, t.estimate.their_moon)
            and near(s.against, t.rival.their_moon)
            and t.estimate.their_moon < t.rival.their_moon
        )
    ),
    "Pass {cards} and try for all 26 points: your chance is {chance}.": lambda t, s: (
        shoots(t) and near(s.chance, t.estimate.own_moon)
    ),
    "Play the {card} and try for all 26 points: your chance is {chance}.": lambda t, s: (
        shoots(t) and near(s.chance, t.estimate.own_moon)
    ),
    "Try for all 26 points: lead the {card} now, while losing a trick may do no harm.": (
        lambda t, s: shoots(t) and t.leads and t.higher
    ),
    "{sole} has every point so far: play the {card} and keep your {kept} to stop a moon.": (
        lambda t, s: s.kept > min(of(HEARTS, t.theirs))
    ),
    "Pass {cards}: if you kept the Q♠, she could cost you 13 points.": lambda t, s: (
        QUEEN in t.marked
    ),
    "Pass {cards}: with no {other}s, you can throw bad cards on them.": lambda t, s: (
        of(s.other, t.marked) and not left(t, s.other)
    ),
    "Pass {cards}: the {top} could win a trick full of hearts.": lambda t, s: (
        s.top >= 13 * HEARTS + 8
    ),
    "Pass {cards}: with one {other} left, you can soon throw bad cards.": lambda t, s: (
        of(s.other, t.marked) and left(t, s.other) == 1
    ),
    "Pass {cards}: the {top} could win a trick with points in it.": lambda t, s: (
        s.top % 13 >= 8 and s.top != t.jack
    ),
    "Pass {cards}: with fewer {other}s, you run out of them sooner.": lambda t, s: of(
        s.other, t.marked
    ),
    "Nobody else has {suit}s, so your {card} wins and you keep the lead.": lambda t, s: (
        t.leads and not t.out
    ),
    "Lead the {card}: it is too low to catch the Q♠, and may force her out.": (
        lambda t, s: t.leads and t.card in t.guards and QUEEN in t.out
    ),
    "Lead your last {suit}, the {card}: then you can throw bad cards on that suit.": (
        lambda t, s: t.leads and t.same == [t.card] and len(t.out) > 3
    ),
    "Lead the {card} now, and keep your {kept} to lose a later trick.": lambda t, s: (
        t.leads and s.kept in t.same and s.kept < min(t.card, max(t.out))
    ),
    "Nobody can beat your {card}, so use it up while someone must still follow suit.": (
        lambda t, s: t.leads and t.out and not t.higher
    ),
    "Lead the Q♠: a player whose only spades are higher would have to take her.": (
        lambda t, s: t.leads and t.card == QUEEN and t.higher
    ),
    "Nobody can beat your Q♠, so leading her takes her 13 points now.": lambda t, s: (
        t.leads and t.card == QUEEN and not t.higher
    ),
    "Points are barred from the first trick, so it is a safe time to use up your {card}.": (
        lambda t, s: t.barred and t.follows and not points(t.trick) and not t.jack_here
    ),
    "Play the Q♠: someone still to play may have to beat her with a higher spade.": (
        lambda t, s: t.card == QUEEN and t.beats and t.higher and t.later
    ),
    "Nobody can beat your Q♠, so playing her takes her 13 points now.": lambda t, s: (
        t.card == QUEEN
        and t.beats
        and not any(card in t.held[seat] for card in t.higher for seat in t.later)
    ),
    "Your {card} loses to {winner}’s {best}, and you keep your {kept} in case you need a trick.": (
        lambda t, s: t.loses and s.kept in t.same and s.kept > t.card and not t.equals(s.kept)
    ),
    "This trick has {n} point{s}, so stay under {winner}’s {best} with your {card}.": (
        lambda t, s: t.loses and points(t.trick) == s.n > 0 and not t.jack_here
    ),
    "The Q♠ could still fall on this trick, so stay under {winner}’s {best} with your {card}.": (
        lambda t, s: t.loses and queen_may_fall(t) and not t.barred
    ),
    "Stay under {winner}’s {best} with your {card}, so that someone else has to lead next.": (
        lambda t, s: t.loses
    ),
    "Your {card} still loses to {winner}’s {best}, and keeps your {kept} for later.": (
        lambda t, s: t.loses and s.kept in t.same and s.kept < t.card and not t.equals(s.kept)
    ),
    "Your {card} loses to {winner}’s {best}, so you cannot win this trick.": lambda t, s: t.loses,
    "You win this trick anyway: the {card} is enough, and you keep your {kept}.": (
        lambda t, s: t.all_over and t.unbeatable() and s.kept in t.same and s.kept > t.card
    ),
    "Risk {n} point{s} now with your {card}, and keep your {kept} to lose a later trick.": (
        lambda t, s: (
            t.beats
            and not t.jack_here
            and s.n == points([*t.trick, t.card])
            and s.kept in t.same
            and s.kept < t.best
        )
    ),
    "You cannot get under the {best}, so use up your {card} and keep your {kept}.": (
        lambda t, s: t.all_over and s.kept == min(t.same) and not t.equals(s.kept)
    ),
    "You cannot get under the {best}, so play low: someone may beat your {card}.": (
        lambda t, s: (
            t.all_over and t.later and t.higher and (t.card == min(t.same) or t.equals(min(t.same)))
        )
    ),
    "The Q♠ could still fall on this trick, and your {card} is too low to catch her.": (
        lambda t, s: t.follows and t.card in t.guards and queen_may_fall(t)
    ),
    "Nobody still to play can have the Q♠, so get rid of your {card} now.": lambda t, s: (
        t.follows
        and QUEEN in t.out
        and t.card > QUEEN
        and not any(QUEEN in t.held[seat] for seat in t.later)
    ),
    "You have no {lacking}s, so give away a point with the {card}.": lambda t, s: t.suit == HEARTS,
    "Throw the {card}: with one {suit} left, you will soon be out of them too.": (
        lambda t, s: t.throws and len(t.same) == 2
    ),
    "You cannot get under the {best}, so play the {card} and hope that it is beaten.": (
        lambda t, s: t.all_over and t.later and t.higher
    ),
    "Throw the {card} first: the Q♠ can wait, since you have {n} lower spades.": (
        lambda t, s: t.throws and QUEEN in t.mine and t.suit != SPADES and len(t.guards) == s.n > 2
    ),
}
OWN_JACK_CLAIMS: dict[str, Check] = {
    "Pass {cards}: your chance of the J♦ is {chance}.": lambda t, s: (
        t.jack_live and near(s.chance, t.estimate.jack)
    ),
    "Your chance of the J♦ is {chance} with the {card}, but {against} with the {rival}.": (
        lambda t, s: (
            t.jack_live
            and near(s.chance, t.estimate.jack)
            and near(s.against, t.rival.jack)
            and t.estimate.jack > t.rival.jack
        )
    ),
    "Let the J♦ go, although its −10 points will be someone else’s.": lambda t, s: (
        t.card == t.jack and (t.throws or t.loses or (t.leads and t.out == t.higher != []))
    ),
    "Pass {cards}: the J♦ counts only for whoever wins its trick.": lambda t, s: (
        t.jack_live and JACK in t.marked
    ),
}
EXPERT_CLAIMS = OWN_CLAIMS | OWN_JACK_CLAIMS | CLAIMS | JACK_CLAIMS
