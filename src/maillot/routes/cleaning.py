"""From the heights in a file to the heights of the road: no dropouts, spikes, tunnels or noise."""

from bisect import bisect_left
from itertools import accumulate, groupby, pairwise
from statistics import fmean, median
from typing import Final, NamedTuple

from maillot.routes.profile import STEP, Profile, interpolate
from maillot.routes.trace import Trace

STEEPEST_ROAD: Final = 0.25
DROPOUT_SLOPE: Final = 0.15  # zeros are missing heights if the road leaves them more steeply than this,
DROPOUT_HEIGHT: Final = 10  # and by more than this
LONGEST_TUNNEL: Final = 8000
SMALLEST_JUMP: Final = 40  # a lone cliff any lower may be a real ramp, badly sampled
CALM: Final = 2.5  # the mean change of gradient, in per cent over 100 m, of a road without noise
WIDEST_SMOOTHING: Final = 8  # steps to either side


class Heights(NamedTuple):
    """The heights that can be believed, and where they are."""

    distances: list[float]
    metres: list[float]


class _Cliff(NamedTuple):
    first: int
    last: int
    rise: float


def known_heights(trace: Trace) -> Heights:
    """Nothing if every height is 0, which is how many programs write that they have none."""
    known = [(at, height) for at, height in enumerate(trace.heights) if height is not None]
    if not any(height for _, height in known):
        return Heights([], [])
    known = _without_dropouts(known, trace.distances)
    metres = [height for _, height in known[:1]]
    for (before, lower), (at, height) in pairwise(known):
        # The road beyond a gap goes on from the same height, or the gap would become a wall.
        across_gap = bisect_left(trace.gaps, at + 1) > bisect_left(trace.gaps, before + 1)
        metres.append(metres[-1] + (0 if across_gap else height - lower))
    return Heights([trace.distances[at] for at, _ in known], metres)


def clean_profile(heights: Heights, length: float) -> Profile:
    even = _at_even_steps(heights, length)
    return Profile(_smoothed(_without_cliffs(_despiked(even))), length)


def _without_dropouts(known: list[tuple[int, float]], distances: list[float]) -> list[tuple[int, float]]:
    """Zeros stay only where the road really comes down to the sea."""

    def is_leap(zero: tuple[int, float], neighbour: tuple[int, float]) -> bool:
        run = abs(distances[neighbour[0]] - distances[zero[0]])
        return abs(neighbour[1]) > max(DROPOUT_HEIGHT, DROPOUT_SLOPE * run)

    runs = [list(run) for _, run in groupby(known, key=lambda point: point[1] == 0)]
    kept: list[tuple[int, float]] = []
    for index, run in enumerate(runs):
        fell = index > 0 and is_leap(run[0], runs[index - 1][-1])
        rose = index + 1 < len(runs) and is_leap(run[-1], runs[index + 1][0])
        if run[0][1] != 0 or not (fell or rose):
            kept += run
    return kept


def _at_even_steps(heights: Heights, length: float) -> list[float]:
    even = []
    for step in range(max(round(length / STEP), 1) + 1):
        first, last = (bisect_left(heights.distances, (step + side) * STEP) for side in (-0.5, 0.5))
        dense = last - first >= 3
        even.append(median(heights.metres[first:last]) if dense else interpolate(*heights, step * STEP))
    return even


def _despiked(heights: list[float]) -> list[float]:
    """A running median, which leaves a steady slope exactly as it is."""
    last = len(heights) - 1
    reaches = (min(2, at, last - at) for at in range(len(heights)))
    return [median(heights[at - reach : at + reach + 1]) for at, reach in enumerate(reaches)]


def _without_cliffs(heights: list[float]) -> list[float]:
    """Heights taken from a map go over the hill that a tunnel goes through, and down under a viaduct."""
    rises = [after - before for before, after in pairwise(heights)]
    cliffs = _cliffs(rises)
    index = 0
    while index < len(cliffs):
        near = cliffs[index]
        far = _far_side(cliffs, index, heights)
        if far is not None:
            first, last = near.first, cliffs[far].last
            rises[first:last] = [(heights[last] - heights[first]) / (last - first)] * (last - first)
            index = far
        elif abs(near.rise) > SMALLEST_JUMP:  # an altimeter set right, or two recordings run together
            rises[near.first : near.last] = [0] * (near.last - near.first)
        index += 1
    return list(accumulate(rises, initial=heights[0]))


def _cliffs(rises: list[float]) -> list[_Cliff]:
    steepest = STEEPEST_ROAD * STEP
    cliffs, first = [], 0
    for direction, group in groupby(rises, key=lambda rise: (rise > steepest) - (rise < -steepest)):
        run = list(group)
        if direction:
            cliffs.append(_Cliff(first, first + len(run), sum(run)))
        first += len(run)
    return cliffs


def _far_side(cliffs: list[_Cliff], index: int, heights: list[float]) -> int | None:
    """The cliff that undoes this one, if what lies between them is mostly their doing and not a real hill."""
    near = cliffs[index]
    left = furthest = near.rise
    for other in range(index + 1, len(cliffs)):
        far = cliffs[other]
        if (far.last - near.first) * STEP > LONGEST_TUNNEL:
            break
        left += far.rise
        furthest = max(furthest, left, key=abs)
        if left / furthest < 0.5:
            stretch = heights[near.first : far.last + 1]
            slope = (stretch[-1] - stretch[0]) / (len(stretch) - 1)
            bulge = max(abs(height - stretch[0] - slope * at) for at, height in enumerate(stretch))
            return other if bulge < 2.5 * abs(furthest) else None
    return None


def _smoothed(heights: list[float]) -> list[float]:
    """Averaged over as little road as will calm it, so that a clean file keeps its short walls."""
    last = len(heights) - 1
    for reach in range(1, WIDEST_SMOOTHING + 1):
        # Beyond its ends the road is mirrored, so that noise at the very start or finish is averaged too.
        padded = [heights[min(abs(at), last, abs(2 * last - at))] for at in range(-reach, last + reach + 1)]
        sums = list(accumulate(padded, initial=0.0))
        smooth = [
            (end - start) / (2 * reach + 1) for start, end in zip(sums, sums[2 * reach + 1 :], strict=False)
        ]
        bends = [abs(smooth[at - 2] - 2 * smooth[at] + smooth[at + 2]) for at in range(2, last - 1)]
        if not bends or fmean(bends) < CALM:
            break
    return smooth
