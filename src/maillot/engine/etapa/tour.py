"""The tour: signing on, the jerseys and the classifications."""

from __future__ import annotations

from typing import Final, cast

from maillot.engine.core import classifications as tables
from maillot.engine.core.actions import Action, numbered
from maillot.engine.core.chance import GameChance
from maillot.engine.core.events import NOBODY, Log
from maillot.engine.core.race import Race
from maillot.engine.core.riders import OUT
from maillot.engine.core.shapes import StandingsView
from maillot.engine.core.standings import Standings
from maillot.engine.core.tour import Tour
from maillot.engine.core.views import Viewer
from maillot.engine.etapa import jerseys
from maillot.engine.etapa.cyclist import Cyclist
from maillot.engine.etapa.race import DiceRace
from maillot.engine.etapa.route import Route
from maillot.engine.etapa.shapes import Facts
from maillot.engine.etapa.timing import OUTSIDE_LIMIT, DiceResult
from maillot.engine.etapa.trial import Trial
from maillot.engine.etapa.views import RoadViewer, TrialViewer

_WHITE: Final = numbered("white", 15)
_WEAR: Final = (Action("wear:green"), Action("wear:polka_dot"))


def new_race(book: Standings, chance: GameChance, log: Log) -> Race:
    setup = book.setup
    route = cast(Route, setup.courses[len(book.results)])
    starters = book.start_order()
    riders = [Cyclist(id, setup.seat_of(id)) for id in range(setup.riders)]
    for rider in riders:
        if rider.id not in starters:
            rider.status = OUT
    if route.trial:
        trial = Trial(route, riders, book.stakes(), chance, log)
        trial.gather(starters)
        return trial
    race = DiceRace(route, riders, book.stakes(), chance, log)
    race.gather(starters)
    return race


def describe_standings(book: Standings, named: list[int]) -> StandingsView:
    general = [tables.row(book, tally, tally.seconds) for tally in book.general()]
    shown = [
        tables.table("general", "time", general, "yellow"),
        tables.points_table(book, "points", "green"),
        tables.mountains_table(book, "polka_dot"),
    ]
    if named:
        young = [
            tables.row(book, tally, tally.seconds) for tally in jerseys.white_classification(book, named)
        ]
        shown.append(tables.table("white", "time", young, "white"))
    return tables.describe(book, shown)


class DiceTour(Tour):
    def __init__(self, book: Standings, race: Race, chance: GameChance) -> None:
        super().__init__(book, race, chance)
        self.named: list[int] = []  # each team's rider for the white jersey
        self.keeps = ""  # the jersey chosen for this stage by a rider due both green and polka-dot

    def twin(self, race: Race, chance: GameChance) -> DiceTour:
        twin = DiceTour(self.book, race, chance)
        twin.named = self.named.copy()
        twin.keeps = self.keeps
        return twin

    def next_race(self) -> Race:
        self.keeps = ""
        return new_race(self.book, self.chance, self.log)

    def sign_on(self) -> bool:
        """E1, E27: players name their white-jersey riders, and choose between green and polka-dot."""
        setup = self.setup
        if setup.is_stage_race and len(self.named) < setup.seats:
            team = setup.team(len(self.named))
            self.race.ask("white", team[0], [_WHITE[rider] for rider in team])
            return False
        chooser = jerseys.must_choose(self.book)
        if chooser is not None and not self.keeps:
            self.race.ask("wear", chooser, list(_WEAR))
            return False
        for rider, jersey in jerseys.hand_out(self.book, self.named, self.keeps).items():
            self._dress(cast(Cyclist, self.race.riders[rider]), jersey)
        return True

    def answer_sign_on(self, action: Action) -> None:
        if action.kind == "white":
            self.named.append(action.number)
        else:
            self.keeps = action.id.partition(":")[2]

    def _dress(self, rider: Cyclist, jersey: str) -> None:
        """E29, E30: only the jersey that he wears gives an advantage."""
        route = cast(Route, self.race.course)
        rider.jersey = jersey
        rider.rainbow = jersey == "rainbow"
        rider.own_card = None if route.trial else route.rules.jersey_cards.get(jersey)
        self.log.add("jersey", "E28" if rider.rainbow else "E27", rider.id, {"jersey": jersey})

    def after_stage(self) -> None:
        if not self.log.on:
            return
        result = cast(DiceResult, self.book.results[-1])
        for placing in result.placings:
            if placing.status == OUTSIDE_LIMIT:
                self.log.add("out", "E22", placing.rider, {"why": placing.status})
        control = result.control()
        if control is not None and control["suspects"]:
            facts: Facts = {
                "suspects": control["suspects"],
                "positive": control["positive"],
                "expelled": control["expelled"],
            }
            self.log.add("doping", "E25" if result.positive else "E23", NOBODY, facts)
        if self.stage < self.setup.openers:
            trial = result.course.kind == "trial"
            champion = jerseys.champion(self.book, trial)
            if champion is not None:
                title: Facts = {"title": "trial" if trial else "road"}
                self.log.add("champion", "E33", champion, title)

    def viewer(self) -> Viewer:
        race = self.race
        if isinstance(race, Trial):
            return TrialViewer(self.setup, race)
        return RoadViewer(self.setup, cast(DiceRace, race))

    def standings(self) -> StandingsView:
        return describe_standings(self.book, self.named)
