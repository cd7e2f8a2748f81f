"""What a game needs to be played on a real table: how its score sheet is scored and its board laid out."""

from __future__ import annotations

from typing import NamedTuple

from maillot.engine.core.course import Course
from maillot.engine.core.results import StageResult
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import StandingsView
from maillot.engine.core.standings import Standings


class Line(NamedTuple):
    """How one rider's stage ended. The game's own entries go by their keys in its tabletop.toml."""

    rider: int
    round: int
    out: bool
    numbers: dict[str, int]
    riders: dict[str, list[int]]


class Sheet(NamedTuple):
    """One stage's entries, which have been checked against `Tabletop.entries`."""

    lines: list[Line]  # in the order of crossing
    passings: list[list[int]]  # for each of the course's marks
    lists: dict[str, list[int]]
    words: dict[str, str]


class Honours(NamedTuple):
    jerseys: dict[int, str]  # what each wearer has on in the next stage
    chooser: int | None  # a rider who is due two, and may say which he keeps


class Grid(NamedTuple):
    """Riders line up on the road itself: a field of up to `riders` on `spaces`, a larger one on one more."""

    spaces: int
    riders: int


class Tabletop:
    def entries(self, setup: Setup, stage: int) -> dict[str, int]:
        """The optional entries that can matter in a stage. Each has the most that it can be, or 0 for any."""
        return {}

    def drawers(self, course: Course, lines: list[Line]) -> list[int]:
        """The first rider of each group that draws something at the finish."""
        return []

    def result(self, course: Course, sheet: Sheet) -> StageResult:
        raise NotImplementedError

    def standings(self, book: Standings, sheets: list[Sheet]) -> StandingsView:
        """As `Tour.standings` gives them."""
        raise NotImplementedError

    def honours(self, book: Standings, sheets: list[Sheet]) -> Honours:
        return Honours({}, None)

    def grid(self, course: Course) -> Grid | None:
        """None if riders wait before the first space."""
        return None

    def run_off(self, course: Course) -> int:
        """How many spaces beyond the line must be numbered, because placings depend on them."""
        return 0
