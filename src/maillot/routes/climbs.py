"""Finds the climbs of a profile where they lie, so that no fixed cut can halve a short one."""

from typing import Final, NamedTuple

from maillot.routes.profile import STEP, Profile

FALSE_FLAT: Final = 0.025  # a climb is a stretch that gains height faster than this
LET_UP: Final = 15  # and it ends once it has fallen this many metres behind that rate
LEAST_GAIN: Final = 12
NOTABLE_GAIN: Final = 30
NOTABLE_EXCESS: Final = 14  # metres gained over and above a false flat
LONGEST_DIP: Final = 4000
DEEPEST_DIP: Final = 150


class Climb(NamedTuple):
    start: float
    end: float
    gain: float
    name: str = ""

    @property
    def length(self) -> float:
        return self.end - self.start

    @property
    def is_notable(self) -> bool:
        return self.gain >= NOTABLE_GAIN and self.gain - FALSE_FLAT * self.length >= NOTABLE_EXCESS


def find_climbs(profile: Profile) -> list[Climb]:
    """Every rise, notable or not, in order. A col with a dip in it is one climb."""
    climbs: list[Climb] = []
    for climb in _rises(profile):
        while climbs and _is_dip(climbs[-1], climb, profile):
            start = climbs.pop().start
            climb = Climb(start, climb.end, profile.height(climb.end) - profile.height(start))
        climbs.append(climb)
    return climbs


def find_descents(profile: Profile) -> list[Climb]:
    return [descent for descent in _rises(profile.upside_down()) if descent.is_notable]


def _rises(profile: Profile) -> list[Climb]:
    heights = profile.heights
    excess = [height - FALSE_FLAT * STEP * at for at, height in enumerate(heights)]
    excess.append(-float("inf"))  # so that the end of the road ends a climb
    rises = []
    foot = top = 0
    for at, level in enumerate(excess):
        if level > excess[top]:
            top = at
        elif level <= excess[foot] or level < excess[top] - LET_UP:
            if heights[top] - heights[foot] >= LEAST_GAIN:
                rises.append(
                    Climb(foot * STEP, min(top * STEP, profile.length), heights[top] - heights[foot])
                )
            foot = top = at
    return rises


def _is_dip(lower: Climb, upper: Climb, profile: Profile) -> bool:
    """Whether the road between two climbs is small beside them both, and the second goes on higher."""
    length = upper.start - lower.end
    loss = profile.height(lower.end) - profile.height(upper.start)
    shorter, longer = sorted((lower.length, upper.length))
    return length <= min(LONGEST_DIP, 2 * shorter, (shorter + longer) / 3) and loss <= min(
        DEEPEST_DIP, (lower.gain + upper.gain) / 4, lower.gain / 2, upper.gain * 0.8
    )
