"""Playing the game without a person, for tests and benchmarks."""

from itertools import count

from hearts.ai import steady
from hearts.game import Game
from hearts.rules import Rules

# One turn by hints, inside the page: a whole game by real clicks would take minutes.
TURN = """async () => {
  const until = test => new Promise(done => {
    const check = () => test() ? done() : setTimeout(check); check() });
  const phase = () => document.body.dataset.phase;
  const press = action => document.querySelector(`[data-action=${action}]`).click();
  if (phase() == "hand-over") press("next-hand");
  else {
    press("hint");
    await until(() => document.querySelector("[data-hinted]"));
    const passing = phase() == "passing";
    document.querySelectorAll("#hand [data-hinted]").forEach(card => card.click());
    if (passing) press("pass");
    if (phase() != "waiting") throw Error("the phase did not change with the click");
  }
  await until(() => phase() != "waiting");
  return phase();
}"""


def game_lasting(hands: int) -> Game:
    """The first game to last so long when Steady plays every seat."""
    return next(game for game in map(_played_out, count(1)) if len(game.hands) >= hands)


def _played_out(number: int) -> Game:
    game = Game.start(number, Rules())
    while not game.over:
        if game.hand.over:
            game = game.next_hand()
        else:
            game = game.play(steady.choose(game.hand.view(game.hand.to_move)))
    return game
