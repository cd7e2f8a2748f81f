"""A road's heights at even steps."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

STEP: Final = 50  # metres: fine enough for a Flemish wall


@dataclass(frozen=True)
class Profile:
    heights: list[float]  # at 0, STEP, 2 * STEP and so on
    length: float

    def height(self, distance: float) -> float:
        steps = min(max(distance / STEP, 0), len(self.heights) - 1)
        before = min(int(steps), len(self.heights) - 2)
        return self.heights[before] + (self.heights[before + 1] - self.heights[before]) * (steps - before)

    def gradient(self, start: float, end: float) -> float:
        """In per cent."""
        return 100 * (self.height(end) - self.height(start)) / max(end - start, 1)

    @property
    def ascent(self) -> float:
        """In metres, read every 200 m so that what is left of the noise does not add to it."""
        return sum(max(after - before, 0) for before, after in pairwise(self.heights[::4]))

    def upside_down(self) -> "Profile":
        return Profile([-height for height in self.heights], self.length)


def interpolate(xs: Sequence[float], ys: Sequence[float], x: float) -> float:
    """The line through the points, level beyond its ends. `xs` never fall."""
    after = bisect_right(xs, x)
    if after in (0, len(xs)):
        return ys[min(after, len(xs) - 1)]
    before = after - 1
    return ys[before] + (ys[after] - ys[before]) * (x - xs[before]) / (xs[after] - xs[before])
