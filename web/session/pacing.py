"""How long the table waits, in milliseconds at the normal pace."""

from web.state import Beat, State

CARD = 650
PASS = 180  # three of these together let the person's own pass land
FIRST_LEAD = 1700  # time to look at the cards just dealt or received
BEATS = {Beat.SEND: 420, Beat.SHOW: 1250, Beat.GATHER: 380, Beat.MOON: 2800}
TAKE_OVER = 3000  # beyond the longest pause, so that only one of two tabs moves the game on
SLOWNESS = {"relaxed": 1.6, "normal": 1.0, "quick": 0.55}


def scaled(state: State, milliseconds: int) -> int:
    return 0 if state.instant else round(milliseconds * SLOWNESS[state.settings.pace])


def pause(state: State) -> int:
    """The wait before the table next moves by itself."""
    if state.following:
        return TAKE_OVER + scaled(state, BEATS[Beat.MOON])
    if state.beat:
        return scaled(state, BEATS[state.beat])
    if state.hand.passing:
        return scaled(state, PASS)
    return scaled(state, CARD if state.hand.tricks[0].cards else FIRST_LEAD)
