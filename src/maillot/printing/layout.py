"""Where each space lies on paper, in millimetres.

The road zigzags down the sheets in rows. Every row begins and ends with a quarter turn, so it meets the next
row at a right angle to their common edge, and sheets join wherever the rows are divided.
"""

import math
from dataclasses import dataclass
from typing import Final

Point = tuple[float, float]

LANE: Final = 13.5
ROWS: Final = 3
ROW_HEIGHT: Final = 63.0
HEIGHT: Final = ROWS * ROW_HEIGHT

_RADIUS: Final = ROW_HEIGHT / 2
_CORNER: Final = _RADIUS * math.pi / 2
#: From the side of the sheet to where the straight begins.
_INSET: Final = _RADIUS + 2 * LANE + 2
_STEPS: Final = 12


@dataclass(frozen=True)
class Paper:
    """A landscape sheet, within margins of 10 mm."""

    width: float
    straight_slots: int
    space: float
    start_slots: int = 2  # blank ones before the first space, where the riders line up

    @property
    def row_slots(self) -> int:
        return self.straight_slots + 2

    @property
    def sheet_slots(self) -> int:
        return self.row_slots * ROWS

    def sheet_of(self, space: int) -> int:
        return (space - 1 + self.start_slots) // self.sheet_slots

    def spaces_on(self, sheet: int) -> range:
        first = sheet * self.sheet_slots + 1 - self.start_slots
        return range(first, first + self.sheet_slots)


PAPERS: Final = {"a4": Paper(277, 6, 25), "letter": Paper(259, 5, 26)}


class Slot:
    """The place of one space on its sheet."""

    def __init__(self, paper: Paper, space: int) -> None:
        row, column = divmod(space - 1 + paper.start_slots, paper.row_slots)
        self.eastward = row % 2 == 0
        self.top = row % ROWS * ROW_HEIGHT
        self._width = paper.width
        self._straight = paper.width - 2 * _INSET
        # What the straight slots leave over goes to the corners, whose inside lanes are short.
        corner = _CORNER + (self._straight - paper.straight_slots * paper.space) / 2
        ends = [corner + n * paper.space for n in range(paper.straight_slots + 1)]
        self._from, self._to = [0, *ends, ends[-1] + corner][column : column + 2]
        self.length = self._to - self._from

    def at(self, share: float, offset: float = 0) -> Point:
        """The point a share of the way through the space, `offset` to the riders' right of its centre."""
        along = self._from + (self._to - self._from) * share
        south = offset if self.eastward else -offset
        if along < _CORNER:
            angle, radius = along / _RADIUS, _RADIUS + south
            x, y = _INSET - radius * math.cos(angle), radius * math.sin(angle)
        elif along <= _CORNER + self._straight:
            x, y = _INSET + along - _CORNER, _RADIUS + south
        else:
            angle, radius = (along - _CORNER - self._straight) / _RADIUS, _RADIUS - south
            x, y = self._width - _INSET + radius * math.sin(angle), ROW_HEIGHT - radius * math.cos(angle)
        return (x if self.eastward else self._width - x), self.top + y

    def heading(self, share: float) -> float:
        """The direction of the race, in degrees clockwise from east."""
        (x, y), (right_x, right_y) = self.at(share), self.at(share, 1)
        return math.degrees(math.atan2(right_y - y, right_x - x)) - 90

    def line(self, offset: float) -> list[Point]:
        return [self.at(step / _STEPS, offset) for step in range(_STEPS + 1)]

    def band(self, right: float, left: float) -> list[Point]:
        return [*self.line(right), *reversed(self.line(left))]

    def across(self, share: float, half: float) -> list[Point]:
        return [self.at(share, -half), self.at(share, half)]
