"""Derny as the registry offers it."""

from __future__ import annotations

from typing import cast

from maillot.engine.derny import shapes
from maillot.engine.derny.race import PUSH, SLOPES, STEADY, DernyRace, Track

from maillot.engine.core import classifications as tables
from maillot.engine.core.actions import Action
from maillot.engine.core.box import Box
from maillot.engine.core.chance import DIE_FACES, GameChance
from maillot.engine.core.checks import range_faults
from maillot.engine.core.course import Course
from maillot.engine.core.data import Flaw
from maillot.engine.core.events import Log
from maillot.engine.core.race import Race
from maillot.engine.core.riders import CLOSED, Rider
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import GameSetup, Offer, Options, RuleSet, Stage, StandingsView
from maillot.engine.core.standings import Standings
from maillot.engine.core.tactics import Tactics
from maillot.engine.core.tour import Tour
from maillot.engine.core.views import Viewer, offer


def _new_race(book: Standings, chance: GameChance, log: Log) -> DernyRace:
    setup = book.setup
    riders = [Rider(id, setup.seat_of(id)) for id in range(setup.riders)]
    race = DernyRace(cast(Track, setup.courses[len(book.results)]), riders, book.stakes(), chance, log)
    for id in book.start_order():
        race.line_up(id, 0)
    return race


class DernyViewer(Viewer):
    def view(self, stage: int, over: bool) -> shapes.RaceView:
        return {**super().view(stage, over), "bell_rung": cast(DernyRace, self.race).bell_rung}

    def offer(self, action: Action) -> Offer:
        race = cast(DernyRace, self.race)
        if action is PUSH:
            return {
                **offer(action, "push", "D1", {}),
                "range": [race.mover.space + 1, race.mover.space + DIE_FACES],
            }
        steady = race.track.moving["steady"]
        return self.move(action, "steady", "D1", steady, race.landing(steady), CLOSED)


class DernyTour(Tour):
    def next_race(self) -> Race:
        return _new_race(self.book, self.chance, self.log)

    def sign_on(self) -> bool:
        return True

    def viewer(self) -> Viewer:
        return DernyViewer(self.setup, self.race, "D1", "D1")

    def standings(self) -> StandingsView:
        times = [tables.row(self.book, tally, tally.seconds) for tally in self.book.general()]
        return tables.describe(self.book, [tables.table("general", "time", times)])

    def twin(self, race: Race, chance: GameChance) -> Tour:
        return DernyTour(self.book, race, chance)


class DernyTactics(Tactics):
    def amateur_move(self, race: Race) -> Action:
        return PUSH

    def spread(self, course: Course) -> float:
        return course.round_seconds


class DernyBox(Box):
    def __init__(self) -> None:
        super().__init__()
        self.id = "derny"
        self.title = "Derny"
        self.space_word = "length"
        self.round_word = "lap"
        self.team_counts = (2, 3)
        self.default_teams = 2
        self.team_sizes = (2,)
        self.default_team_size = 2
        self.terrains = SLOPES
        self.kinds = ("track",)
        self.tactics = DernyTactics()
        self.shapes = [shapes.RaceView, shapes.Facts]

    def rule_faults(self, rules: RuleSet) -> list[Flaw]:
        return range_faults(rules, {"steady": (1, DIE_FACES)})

    def courses(self, stages: list[Stage], rules: RuleSet, options: Options) -> list[Course]:
        return [Track(stage, cast(shapes.RuleSet, rules)["moving"]) for stage in stages]

    def new_tour(self, setup: Setup, chance: GameChance, log: Log) -> Tour:
        book = Standings(setup, [])
        return DernyTour(book, _new_race(book, chance, log), chance)

    def action_ids(self, setup: GameSetup) -> list[str]:
        return [STEADY.id, PUSH.id]
