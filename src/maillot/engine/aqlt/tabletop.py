"""A Qui Le Tour? on a real table."""

from __future__ import annotations

from typing import cast

from maillot.engine.aqlt import timing
from maillot.engine.aqlt.board import Board
from maillot.engine.aqlt.tour import describe_standings, yellow_jersey
from maillot.engine.core.course import Course
from maillot.engine.core.results import Arrival, StageResult
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import StandingsView
from maillot.engine.core.standings import Standings
from maillot.engine.core.tabletop import Grid, Honours, Line, Sheet, Tabletop


class CardTabletop(Tabletop):
    def entries(self, setup: Setup, stage: int) -> dict[str, int]:
        """A22: only the broom wagon takes a rider out, and never the whole field."""
        wagon = cast(Board, setup.courses[stage]).rules.broom_wagon
        return {"corners": 0, "out": setup.riders - 1} if wagon else {"corners": 0}

    def drawers(self, course: Course, lines: list[Line]) -> list[int]:
        return timing.corner_drawers(cast(Board, course), _arrivals(lines))

    def result(self, course: Course, sheet: Sheet) -> StageResult:
        corners = sheet.lists["corners"]
        return timing.score(cast(Board, course), _arrivals(sheet.lines), sheet.passings, corners)

    def standings(self, book: Standings, sheets: list[Sheet]) -> StandingsView:
        return describe_standings(book)

    def honours(self, book: Standings, sheets: list[Sheet]) -> Honours:
        leader = yellow_jersey(book)
        return Honours({} if leader is None else {leader: "yellow"}, None)

    def grid(self, course: Course) -> Grid | None:
        """A4."""
        return Grid(2, cast(Board, course).rules.small_field)


def _arrivals(lines: list[Line]) -> list[Arrival]:
    return [Arrival(line.rider, line.round, out=line.out) for line in lines]
