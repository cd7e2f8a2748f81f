"""A stage of Derny: each rider holds a steady pace, or throws the die."""

from __future__ import annotations

from maillot.engine.derny.shapes import Facts, Moving

from maillot.engine.core.actions import Action
from maillot.engine.core.chance import Chance
from maillot.engine.core.course import Course
from maillot.engine.core.events import NOBODY, Log
from maillot.engine.core.results import FINISHER, Placing, StageResult
from maillot.engine.core.riders import CLOSED, Rider
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.setup import Stakes
from maillot.engine.core.shapes import Stage

STEADY, PUSH = Action("steady"), Action("push")
SLOPES = {"boards": 0, "banking": 1}
LAP_SECONDS = 20


class Track(Course):
    def __init__(self, stage: Stage, moving: Moving) -> None:
        super().__init__(stage, SLOPES, [3] * len(stage["road"]))
        self.moving = moving
        self.kind = "track"
        self.reach = 2
        self.set_pace([[moving["steady"]]] * (self.length + 1), LAP_SECONDS)


class DernyRace(RoadRace):
    def __init__(self, track: Track, riders: list[Rider], stakes: Stakes, chance: Chance, log: Log) -> None:
        super().__init__(track, riders, stakes, chance, log)
        self.track = track
        self.bell_rung = False

    def copy(self, chance: Chance, log: Log) -> DernyRace:
        riders = [Rider(rider.id, rider.seat) for rider in self.riders]
        for rider in riders:
            rider.take_state(self.riders[rider.id])
        twin = DernyRace(self.track, riders, self.stakes, chance, log)
        twin.take_road(self)
        twin.bell_rung = self.bell_rung
        return twin

    def begin_round(self) -> None:
        """D2: the bell rings once the leader is near the line."""
        self.log.add("round", "D1", NOBODY, {"round": self.round})
        facts: Facts = {"to_go": self.track.length - self.order[0].space + 1}
        if not self.bell_rung and facts["to_go"] <= self.track.moving["bell"]:
            self.bell_rung = True
            self.log.add("bell", "D2", self.order[0].id, facts)

    def begin_turn(self) -> None:
        self.ask("effort", self.mover.id, [STEADY, PUSH])

    def resolve(self, action: Action) -> None:
        """D1."""
        distance = self.track.moving["steady"]
        if action is PUSH:
            distance = self.chance.throw()
            self.log.add("throw", "D1", self.mover.id, {"die": distance, "why": "move"})
        self.move(distance, CLOSED, action.id, "D1")
        self.announce_finishers("D1")

    def end_round(self) -> None:
        pass

    def result(self) -> StageResult:
        placings = [
            Placing(id, self.late(id), self.late(id) * LAP_SECONDS, FINISHER, True) for id in self.finishers
        ]
        result = StageResult(self.track, placings, 0)
        result.rounds = self.riders[self.finishers[0]].last_round
        return result
