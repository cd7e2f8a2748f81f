"""Measures a route: its points in one line, each with its distance from the start."""

from bisect import bisect_left
from dataclasses import dataclass, field
from typing import Final

from maillot.routes.jumps import Findings, Stretch, stretches_of
from maillot.routes.ordering import as_recorded, end_to_end
from maillot.routes.repeats import distance_between, joins, without_repeats
from maillot.routes.route import Position, Route, Segment

# The file's own distance is the better one if it is this much longer: its positions cut the corners.
CORNERS_CUT: Final = (1.15, 2.0)
STANDING_STILL: Final = 2000  # or if its positions go no further than this, as on a home trainer


@dataclass
class Trace:
    distances: list[float] = field(default_factory=list)
    heights: list[float | None] = field(default_factory=list)
    positions: list[Position | None] = field(default_factory=list)
    gaps: list[int] = field(default_factory=list)  # the index of the first point after each
    gap_length: float = 0
    origin: float = 0  # the file's own distance at the first point
    stated_length: float = 0  # by the file's own distances, if it has any
    placed_length: float = 0  # by its positions, where it has them
    findings: Findings = field(default_factory=Findings)

    @property
    def length(self) -> float:
        return self.distances[-1] if self.distances else 0

    def position_at(self, distance: float) -> Position | None:
        """Of the first point at or beyond the distance."""
        return self.positions[min(bisect_left(self.distances, distance), len(self.positions) - 1)]


def measure(route: Route) -> Trace:
    """By positions where there are any; an indoor ride or a table has only its own distances."""
    found = Findings()
    segments = [part for segment in route.segments for part in as_recorded(segment, found)]
    if not any(point.position for segment in segments for point in segment.points):
        return _by_distance(segments)
    stretches = [stretch for segment in segments for stretch in stretches_of(segment, found)]
    stretches = end_to_end(without_repeats(stretches, found), found)
    trace = _joined(stretches)
    placed, stated = trace.length, sum(_stated_steps(stretches))
    least, most = CORNERS_CUT
    if stated > least * placed + trace.gap_length and (stated < most * placed or placed < STANDING_STILL):
        for stretch in stretches:
            stretch.steps = [0, *_stated_steps([stretch])]
        trace = _joined(stretches)
    trace.stated_length, trace.placed_length, trace.findings = stated, placed, found
    return trace


def _stated_steps(stretches: list[Stretch]) -> list[float]:
    steps: list[float] = []
    for stretch in stretches:
        reached = stretch.points[0].distance
        for point in stretch.points[1:]:
            known = reached is not None and point.distance is not None
            steps.append(max((point.distance or 0) - (reached or 0), 0) if known else 0)
            reached = reached if point.distance is None else point.distance
    return steps


def _joined(stretches: list[Stretch]) -> Trace:
    trace = Trace(origin=(stretches[0].points[0].distance or 0) if stretches else 0)
    for before, stretch in zip([None, *stretches], stretches, strict=False):
        join = distance_between(before.points[-1], stretch.points[0]) if before else 0
        if before and not joins(before, stretch):
            trace.gaps.append(len(trace.distances))
            trace.gap_length += join
            join = 0
        reached = trace.length + join
        for step, point in zip(stretch.steps, stretch.points, strict=True):
            reached += step
            trace.distances.append(reached)
            trace.heights.append(point.height)
            trace.positions.append(point.position)
    return trace


def _by_distance(segments: list[Segment]) -> Trace:
    points = (point for segment in segments for point in segment.points)
    stated = [(point.distance, point.height) for point in points if point.distance is not None]
    trace = Trace(origin=stated[0][0] if stated else 0, positions=[None] * len(stated))
    before = trace.origin
    for distance, height in stated:
        trace.distances.append(trace.length + max(distance - before, 0))  # a counter may restart each lap
        trace.heights.append(height)
        before = distance
    return trace
