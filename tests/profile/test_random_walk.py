"""Whatever a person does, the record is what a plain tally of their finished games gives."""

import random
from collections import Counter
from datetime import timedelta

import pytest

from hearts.engine.house_rules import HOUSE_RULES
from hearts.profile import shelf
from hearts.profile.settings import CHOICES, NAME_FIELDS
from hearts.session.dialogs import Panel
from hearts.session.events import Uploaded
from hearts.session.table import Phase
from tests.helpers.tab import TODAY, Tab

STEPS = 130
NAME_PARTS = [
    "Jo",
    " ",
    "\u200f",
    "\u200d",
    "\n",
    "é",
    "😀",
    "\ud800",
    "\xa0",
    '"',
    "<b>",
    "Anne",
    "ש",
]


class Person:
    """Two tabs on one device, and a tally kept on paper."""

    def __init__(self, seed):
        self.rng, self.storage, self.today, self.room = random.Random(seed), {}, TODAY, None
        self.tabs = [self.opened("?game=1&to=50&level=easy") for _ in range(2)]
        self.tabs[0].do("setting", "level=easy").do("setting", "target=50")
        self.files, self.seen = [], Counter()
        self.results, self.days, self.begun_on_the_day = {}, set(), set()

    def opened(self, query="", game_id=""):
        return Tab(query, self.storage, False, self.today, game_id, self.room)

    def step(self):
        # What a tab could not store is lost with it, so one tab stays open until there is room.
        place = 0 if self.room else self.rng.randrange(2)
        tab = self.tabs[place]
        tab.today, tab.memory.room = self.today, self.room
        deeds = [self.finish] * 5 + [self.play, self.undo, self.new_game, self.past_game] * 2
        deeds += [self.set_clock, self.export, self.take_import, self.fill_or_free]
        deed = self.rng.choice(deeds if self.room else [*deeds, self.reload, self.reload])
        self.tabs[place] = tab = deed(tab.catch_up().do("close").do("close")) or tab
        self.note(tab)

    def note(self, tab):
        saved = tab.state.saved
        game, day = saved.game, self.today
        if game.number == int(f"{day:%Y%m%d}") and saved.begun:
            self.begun_on_the_day.add(saved.id)
        if game.over:
            key = game.number, saved.level, game.rules
            self.seen["replay"] += self.results.setdefault(key, game) != game
        if game.over and saved.notes.day:
            assert game.number == int(f"{saved.notes.day:%Y%m%d}")
            self.days.add(saved.notes.day)
        assert saved.notes.day or saved.id not in self.begun_on_the_day

    def play(self, tab, moves=3):
        for _ in range(moves):
            if tab.state.dialog is Panel.FULL:
                self.seen["full"] += 1
                tab.do(self.rng.choice(["make-room", "close"]))
            elif tab.state.phase is Phase.GAME_OVER:
                break
            elif tab.state.phase is Phase.WAITING:
                tab.tick()
            elif tab.table.scoring:
                tab.do("next-hand")
            else:
                view = tab.table.view
                free = [card for card in view.legal if card not in tab.table.chosen]
                tab.move(self.rng.sample(free, 3 - len(tab.table.chosen) if view.passing else 1))

    def finish(self, tab):
        self.play(tab, moves=5000)

    def undo(self, tab):
        tab.do("undo")

    def new_game(self, tab):
        number = self.rng.choice(
            [1, 2, 3, f"{self.today + timedelta(self.rng.randint(-1, 1)):%Y%m%d}"]
        )
        link = f"?game={self.rng.choice([number, 'today'])}&to=50&level=easy"
        tab.do("new-game") if self.rng.random() < 0.3 else tab.do("open-game", link)
        tab.do("replace")

    def past_game(self, tab):
        if games := tab.state.profile.games:
            tab.do("past-game", self.rng.choice(games).id)
            tab.do(self.rng.choice(["carry-on", "play-again"])).do("replace")

    def set_clock(self, tab):
        self.today = tab.today = TODAY + timedelta(self.rng.choice([-2, -1, 0, 1, 365]))
        tab.do("close")

    def export(self, tab):
        self.files.append(tab.exported())

    def take_import(self, tab):
        if self.files:
            self.seen["import"] += 1
            tab.send(Uploaded(self.rng.choice(self.files)))

    def fill_or_free(self, tab):
        if not self.room and tab is self.tabs[0]:
            self.room = sum(map(len, self.storage.values()))
        elif self.room:
            self.room = tab.memory.room = None
            tab.do("setting", f"sound={not tab.state.profile.settings.sound}")

    def reload(self, tab):
        return self.opened(game_id=tab.state.saved.id)


@pytest.mark.parametrize("seed", range(3))
def test_a_random_walk_ends_with_the_figures_of_a_plain_tally(seed, monkeypatch):
    monkeypatch.setattr(shelf, "LIMIT", 4)
    person = Person(seed)
    for _ in range(STEPS):
        person.step()
    if person.room:
        person.fill_or_free(person.tabs[0].catch_up())
    profile, games = person.opened().state.profile, [*person.results.values()]
    (statistics,) = profile.statistics_by_rules("easy").values()
    tallies = statistics.alone, statistics.helped
    assert [(score.points, score.hands) for score in statistics.recent] == [
        (game.totals[0], len(game.hands)) for game in games
    ]
    assert sum(tally.points for tally in tallies) == sum(game.totals[0] for game in games)
    assert sum(tally.places[0] for tally in tallies) == sum(0 in game.winners for game in games)
    assert (profile.games_finished, profile.streak.days) == (len(games), person.days)
    assert (
        len(games) > shelf.LIMIT and person.days and person.seen["replay"] and person.seen["import"]
    )


RULE_VALUES = {
    "target": (10, 75, 500),
    "hands": (1, 24, ""),
    "passes": ("none", "left,left,across"),
}


@pytest.mark.parametrize("seed", range(8))
def test_whatever_the_page_writes_it_reads_back(seed):
    rng, tab = random.Random(seed), Tab(f"?game={seed + 1}")
    for _ in range(25):
        name = rng.choice([*CHOICES, *RULE_VALUES, *HOUSE_RULES, *NAME_FIELDS * 3])
        typed = "".join(rng.choices(NAME_PARTS, k=rng.randrange(14)))
        value = (
            typed
            if name in NAME_FIELDS
            else rng.choice((CHOICES | RULE_VALUES).get(name, (True, False)))
        )
        tab.do("setting", f"{name}={value}").settle().do("continue").settle()
        if tab.table.my_turn and not tab.table.chosen:
            view = tab.table.view
            tab.do(rng.choice(["hint", "close", "close"]))
            tab.move(rng.sample(view.legal, 3 if view.passing else 1))
        state = tab.do("next-hand").state
        for copy in (Tab(storage=dict(tab.storage)), Tab().send(Uploaded(tab.exported()))):
            assert (copy.state.profile, copy.state.saved) == (state.profile, state.saved)
            assert "damaged" not in copy.text()
