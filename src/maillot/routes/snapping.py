"""Finds how far along a route its waypoints lie."""

import math
from collections import defaultdict
from itertools import pairwise, product
from typing import Final

from maillot.routes.globe import Spot, spot_of
from maillot.routes.profile import STEP
from maillot.routes.route import Waypoint
from maillot.routes.trace import Trace

NEAR: Final = 200  # metres from the road
SAME_ROAD: Final = 40  # a second pass counts if it comes this nearly as close as the nearest
NEW_PASS: Final = 500  # metres of riding between two passes
MOST_IN_A_CELL: Final = 400  # bounds the work for hundreds of laps of one track


class Snapper:
    """A grid over the road, so that each waypoint looks only at the road around it."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._cells: defaultdict[tuple[int, ...], list[tuple[float, Spot]]] = defaultdict(list)
        along = 0
        for (start, before), (end, after) in pairwise(zip(trace.distances, trace.positions, strict=True)):
            if before is None or after is None:
                along = max(along, math.ceil(end))
            if before is None or after is None or along > end:
                continue
            one, other = spot_of(before), spot_of(after)
            while along <= end and start < end:
                share = (along - start) / (end - start)
                x, y, z = (a + (b - a) * share for a, b in zip(one, other, strict=True))
                cell = self._cells[_cell((x, y, z))]
                if len(cell) < MOST_IN_A_CELL:
                    cell.append((along, (x, y, z)))
                along += STEP

    def passes(self, waypoint: Waypoint) -> list[float]:
        """The distances at which the road passes it: none if it lies off the route, several on a circuit."""
        stated = None if waypoint.distance is None else waypoint.distance - self._trace.origin
        if waypoint.position is None or not self._cells:
            return [stated] if stated is not None and 0 <= stated <= self._trace.length + STEP else []
        passes = self._passes(spot_of(waypoint.position))
        if stated is not None and passes:
            return [min(passes, key=lambda along: abs(along - stated))]
        if stated is not None and 0 <= stated <= self._trace.length and not self._trace.position_at(stated):
            return [stated]
        return passes

    def _passes(self, spot: Spot) -> list[float]:
        cells = product(*((index - 1, index, index + 1) for index in _cell(spot)))
        around = ((along, math.dist(spot, at)) for cell in cells for along, at in self._cells.get(cell, ()))
        nearest: list[tuple[float, float]] = []  # the offset and distance of each pass
        before = -math.inf
        for along, offset in sorted(point for point in around if point[1] <= NEAR):
            if along - before > NEW_PASS:
                nearest.append((offset, along))
            nearest[-1] = min(nearest[-1], (offset, along))
            before = along
        closest = min(nearest, default=(0, 0))[0]
        return [along for offset, along in nearest if offset <= closest + SAME_ROAD]


def _cell(spot: Spot) -> tuple[int, ...]:
    return tuple(int(metres // NEAR) for metres in spot)
