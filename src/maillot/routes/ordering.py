"""Puts a file's points and pieces of road in the order in which they are ridden."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Final

from maillot.routes.jumps import Findings, Stretch
from maillot.routes.repeats import MOST_COMPARED, joins
from maillot.routes.route import Point, Segment

SAME_MOMENT: Final = 1  # seconds
BACKWARDS: Final = 0.9  # the share of its steps that go back in time, in a track that was listed newest first


def as_recorded(segment: Segment, found: Findings) -> Iterator[Segment]:
    """The segment with its clock running forwards, and cut where a copy of its points begins."""
    points = _whole_points(segment.points)
    times = [point.time for point in points if point.time is not None]
    if sum(after < before for before, after in pairwise(times)) > BACKWARDS * len(times):
        points.reverse()
        found.reordered = True
    first = 0
    for at, (before, after) in enumerate(pairwise(points), 1):
        if after == points[first] and (after.time or 0) < (before.time or 0):
            yield replace(segment, points=points[first:at])
            first = at
    yield replace(segment, points=points[first:])


def _whole_points(points: list[Point]) -> list[Point]:
    """Some devices write one moment's position, height and distance as separate records."""
    whole = points[:1]
    for point in points[1:]:
        last = whole[-1]
        if (last.position and point.position) or not _are_halves(last, point):
            whole.append(point)
        else:
            height = point.height if last.height is None else last.height
            distance = point.distance if last.distance is None else last.distance
            whole[-1] = Point(last.position or point.position, height, distance, last.time)
    return whole


def _are_halves(one: Point, other: Point) -> bool:
    if one.time is None or other.time is None or abs(other.time - one.time) > SAME_MOMENT:
        return False
    return None in (one.height, other.height) and None in (one.distance, other.distance)


def end_to_end(stretches: list[Stretch], found: Findings) -> list[Stretch]:
    """A route made from a map's ways lists them in any order and direction.

    The file's order stands unless another makes one unbroken road, and always if it ends where it began.
    """
    if not 1 < len(stretches) <= MOST_COMPARED or _is_in_order(stretches):
        return stretches
    chain, rest = stretches[:1], list(enumerate(stretches))[1:]
    # The pieces of one track may be turned round. Two tracks that end in one place are two ways up a col.
    rest += [(at, _turned(each)) for at, each in rest if each.track == chain[0].track]
    while rest:
        if link := next((each for each in rest if joins(chain[-1], each[1])), None):
            chain.append(link[1])
        elif link := next((each for each in rest if joins(each[1], chain[0])), None):
            chain.insert(0, link[1])
        else:
            return stretches
        rest = [each for each in rest if each[0] != link[0]]
    found.reordered = True
    return chain


def _is_in_order(stretches: list[Stretch]) -> bool:
    clocks = [(one.points[-1].time, other.points[0].time) for one, other in pairwise(stretches)]
    return (
        all(end is not None and start is not None and end <= start for end, start in clocks)
        or all(joins(*pair) for pair in pairwise(stretches))
        or joins(stretches[-1], stretches[0])
    )


def _turned(stretch: Stretch) -> Stretch:
    return replace(stretch, points=stretch.points[::-1], steps=[0, *stretch.steps[:0:-1]])
