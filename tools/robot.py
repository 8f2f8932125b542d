"""Playing the game without a person, for tests and benchmarks."""

from itertools import count

from hearts.ai import steady
from hearts.ai.levels import DEFAULT_LEVEL
from hearts.game import Game
from hearts.rules import Rules
from web.saves.game import Saved, write_game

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


def game_saved_at_hand(hand: int, first_number: int, level: str = DEFAULT_LEVEL) -> str:
    """The save of the first game that lasts so long, as that hand is dealt."""
    for number in count(first_number):
        game = Game.start(number, Rules())
        while not game.over:
            if len(game.hands) == hand:
                return write_game(Saved(game, level))
            if game.hand.over:
                game = game.next_hand()
            else:
                game = game.play(steady.choose(game.hand.view(game.hand.to_move)))
    raise AssertionError("count() does not end")
