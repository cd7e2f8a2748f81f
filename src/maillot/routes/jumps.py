"""Tells road from jumps: stale and stray fixes, and pauses that ended somewhere else."""

from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_low
from typing import Final, NamedTuple

from maillot.routes.globe import metres_between
from maillot.routes.route import Point, Segment

# A step is suspect if it is this long, and so many times the longest of the file's ordinary steps.
SUSPECT: Final = 300
SUSPECT_RATIO: Final = 4
ORDINARY: Final = 0.95  # the share of steps that are ordinary
# With nothing else to go on, a step is a jump only if no planner would draw such a straight.
LEAP: Final = 5000
LEAP_RATIO: Final = 25
LONG_STRAIGHT: Final = 2000
LONGEST_STRAY: Final = 30  # points
PAUSE: Final = 30  # seconds, and
PAUSE_RATIO: Final = 5  # so many times the usual time between two points
RIDING_SPEED: Final = (0.5, 2.0)  # of the file's usual speed
STEADY_SPEED: Final = (0.9, 1.1)  # as a planner's clock keeps it, or a rider on a level straight
FASTEST_CLIMBING: Final = 0.4  # metres of height a second
LEVEL: Final = 0.01
STEEPEST_ROAD: Final = 0.25
FROZEN: Final = 200  # metres that the wheel counts while the position stays the same


@dataclass
class Stretch:
    """Unbroken road."""

    points: list[Point]
    steps: list[float]  # the metres to each point from the one before; 0 for the first
    track: int = 0
    title: str = ""
    usual_step: float = 0

    @property
    def length(self) -> float:
        return sum(self.steps)

    def part(self, first: int, stop: int | None = None) -> "Stretch":
        steps = [0, *self.steps[first:stop][1:]]
        return Stretch(self.points[first:stop], steps, self.track, self.title, self.usual_step)


@dataclass
class Findings:
    """What had to be decided on the way, for the notes."""

    strays: int = 0
    unplaced: float = 0  # metres measured by the file's own distance, for want of positions
    straights: float = 0  # metres in long straight lines that were taken for road
    repeated: float = 0
    reordered: bool = False
    variants: list[str] = field(default_factory=list)  # the titles of tracks that were left out


class _Habits(NamedTuple):
    """How a segment usually goes from one point to the next."""

    step: float
    longest_step: float
    seconds: float
    speed: float

    @property
    def suspect(self) -> float:
        return max(SUSPECT, SUSPECT_RATIO * self.longest_step)


def stretches_of(segment: Segment, found: Findings) -> list[Stretch]:
    """The segment cut at its jumps, without its bad fixes."""
    points = _measurable(_thawed(segment.points))
    if not points:
        return []
    steps = [0, *(_step(one, other) for one, other in pairwise(points))]
    habits = _habits(points, steps)
    whole = _without_strays(Stretch(points, steps, segment.track, segment.title, habits.step), habits, found)
    cuts = [0]
    for at, (before, after) in enumerate(pairwise(whole.points), 1):
        step = whole.steps[at]
        if before.position is None or after.position is None:
            found.unplaced += step
        elif step > habits.suspect:
            if _is_jump(before, after, step, habits):
                cuts.append(at)
            elif step >= LONG_STRAIGHT:
                found.straights += step
    return [whole.part(first, stop) for first, stop in pairwise([*cuts, len(whole.points)])]


def _thawed(points: list[Point]) -> list[Point]:
    """A receiver that has lost the sky may repeat its last position while the wheel counts on."""
    thawed, since = list(points), 0
    for at, point in enumerate(points):
        if point.position != points[since].position:
            since = at
        elif point.position and (_counted(points[since], point) or 0) > FROZEN:
            thawed[at] = point._replace(position=None)
    return thawed


def _measurable(points: list[Point]) -> list[Point]:
    """A point without a position counts only if the file's own distance has grown."""
    kept: list[Point] = []
    for point in points:
        if point.position or (_counted(kept[-1], point) if kept else point.distance is not None):
            kept.append(point)
    return kept


def _counted(one: Point, other: Point) -> float | None:
    """The metres between two points by the file's own distance, which may restart on each lap."""
    return None if one.distance is None or other.distance is None else max(other.distance - one.distance, 0)


def _step(one: Point, other: Point) -> float:
    if one.position and other.position:
        return metres_between(one.position, other.position)
    return _counted(one, other) or 0


def _seconds(one: Point, other: Point) -> float:
    return 0 if one.time is None or other.time is None else other.time - one.time


def _habits(points: list[Point], steps: list[float]) -> _Habits:
    moves = sorted(step for step in steps if step) or [0]
    timed = [(step, _seconds(*pair)) for step, pair in zip(steps[1:], pairwise(points), strict=True)]
    timed = [(step, seconds) for step, seconds in timed if step and seconds > 0] or [(0, 1)]
    return _Habits(
        median_low(moves),
        moves[int(ORDINARY * len(moves))],
        median_low(seconds for _, seconds in timed),
        median_low(step / seconds for step, seconds in timed),
    )


def _rise(one: Point, other: Point) -> float:
    return other.height - one.height if one.height and other.height else 0


def _was_ridden(
    before: Point, after: Point, step: float, habits: _Habits, speeds: tuple[float, float] = RIDING_SPEED
) -> bool:
    """Whether the step took as long as riding it would, as in a tunnel."""
    seconds, (slowest, fastest) = _seconds(before, after), speeds
    return seconds > 0 and slowest * habits.speed <= step / seconds <= fastest * habits.speed


def _is_jump(before: Point, after: Point, step: float, habits: _Habits) -> bool:
    """Times alone prove nothing, since planners invent them: the step must be suspect as well."""
    counted = _counted(before, after)
    if counted is not None and counted < step / 2 and after.distance:
        return True
    rise, seconds = _rise(before, after), _seconds(before, after)
    if step > max(LEAP, LEAP_RATIO * habits.longest_step):
        if counted:
            return not _was_ridden(before, after, step, habits)
        return abs(rise) > LEVEL * step or not _was_ridden(before, after, step, habits, STEADY_SPEED)
    if abs(rise) > STEEPEST_ROAD * step:
        return True
    if seconds <= max(PAUSE, PAUSE_RATIO * habits.seconds) or _was_ridden(
        before, after, step, habits, STEADY_SPEED
    ):
        return False
    return rise > FASTEST_CLIMBING * seconds or not _was_ridden(before, after, step, habits)


def _without_strays(whole: Stretch, habits: _Habits, found: Findings) -> Stretch:
    """Less each huddle of fixes that lies far from the road: at either end, or with a leap out and back."""
    points, steps = whole.points, whole.steps
    placed = (at for at in range(1, len(points)) if points[at - 1].position and points[at].position)
    cuts = [0, *(at for at in placed if steps[at] > habits.suspect), len(points)]
    kept: list[Point] = []
    for first, stop in pairwise(cuts):
        leaps = [steps[at] for at in (first, stop) if 0 < at < len(points)]
        length = sum(steps[first + 1 : stop])
        huddled = bool(leaps) and length < min(SUSPECT, *leaps)
        if kept and stop < len(points):
            # Fixes that wander off and follow the road from afar are strays only if the clock says so too.
            flown = length < min(leaps) and all(
                0 < _seconds(points[at - 1], points[at]) * habits.speed * SUSPECT_RATIO < steps[at]
                for at in (first, stop)
            )
            is_aside = _step(kept[-1], points[stop]) < sum(leaps) / 2
            is_stray = is_aside and (flown or (huddled and stop - first <= LONGEST_STRAY))
        elif huddled:
            at = first if kept else min(stop, len(points) - 1)
            is_stray = not _was_ridden(points[at - 1], points[at], steps[at], habits)
        else:
            is_stray = False
        if is_stray:
            found.strays += stop - first
        else:
            kept += points[first:stop]
    if len(kept) in (0, len(points)):
        return whole
    steps = [0, *(_step(one, other) for one, other in pairwise(kept))]
    return Stretch(kept, steps, whole.track, whole.title, whole.usual_step)
