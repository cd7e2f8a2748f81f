"""Everything agreed before a game, and what is at stake in each of its stages."""

from __future__ import annotations

from maillot.engine.core.course import Course
from maillot.engine.core.shapes import GameSetup, Options, RiderName


class Setup:
    def __init__(self, data: GameSetup, courses: list[Course]) -> None:
        self.data = data
        self.courses = courses
        self.options: Options = data["options"]
        self.classics: bool = data["format"] == "classics"
        self.openers: int = data.get("openers", 0)
        self.seats = len(data["teams"])
        self.team_size = len(data["teams"][0]["riders"])
        self.names: list[str] = [name for team in data["teams"] for name in team["riders"]]
        self.riders = len(self.names)

    def seat_of(self, rider: int) -> int:
        return rider // self.team_size

    def team(self, seat: int) -> list[int]:
        return list(range(seat * self.team_size, (seat + 1) * self.team_size))

    def bib(self, rider: int) -> int:
        return self.seat_of(rider) * 10 + rider % self.team_size + 1

    def identify(self, rider: int) -> RiderName:
        return {"id": rider, "seat": self.seat_of(rider), "bib": self.bib(rider), "name": self.names[rider]}

    def stands_alone(self, stage: int) -> bool:
        """A classic or a championship: nothing that happens in it carries over."""
        return self.classics or stage < self.openers

    @property
    def is_stage_race(self) -> bool:
        return not self.classics and len(self.courses) - self.openers > 1


class Stakes:
    """What a stage means for the game, as the virtual classification and the bots need it."""

    def __init__(self, gaps: list[int], later: list[Course], for_time: bool) -> None:
        self.gaps = gaps  # each rider's seconds behind the overall leader
        self.later = later  # the stages still to come after this one
        self.for_time = for_time  # false when only this stage's placings matter
        self.gone: list[int] = []  # the riders who have left the tour
        self.points = [0] * len(gaps)  # each rider's totals so far
        self.mountain_points = [0] * len(gaps)
        self.goals: object = None  # where the bots keep what they make of all this
