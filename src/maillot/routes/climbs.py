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
STILL_RISING: Final = 0.007  # above its steep part a col goes on while the road gains height at this rate,
CREST: Final = 4  # give or take so many metres,
LONGEST_EASING: Final = 10_000  # if it tops out within this distance
EASING_SHARE: Final = 1.5  # and within so many times its own length
SUMMIT_FINISH: Final = 1000  # a climb that tops out this near the line ends on it,
DRAG_EXCESS: Final = 45  # unless it is a mere drag, with no more than this over a false flat


class Climb(NamedTuple):
    start: float
    end: float
    gain: float
    name: str = ""
    easing: float = 0  # the length of its gentle top
    easing_gain: float = 0
    hill: int | None = None  # the passes of a hill that is ridden more than once share this
    to_model: float = 0  # the distance to the pass that stands for them all
    listed: bool = False  # whether a waypoint's type calls it a climb

    @property
    def length(self) -> float:
        return self.end - self.start

    @property
    def excess(self) -> float:
        """The metres that its steep part gains over a false flat: what sheltering in a bunch cannot spare."""
        return self.gain - self.easing_gain - FALSE_FLAT * (self.length - self.easing)

    @property
    def is_notable(self) -> bool:
        return self.gain - self.easing_gain >= NOTABLE_GAIN and self.excess >= NOTABLE_EXCESS

    def reaches_the_line(self, profile: Profile) -> bool:
        return profile.length - self.end <= SUMMIT_FINISH and profile.gradient(self.end, profile.length) > -2

    def is_summit_finish(self, profile: Profile) -> bool:
        return self.reaches_the_line(profile) and (self.listed or self.excess >= DRAG_EXCESS)


def find_climbs(profile: Profile) -> list[Climb]:
    """Every rise, notable or not, in order. A col with a dip or a false flat in it is one climb."""
    climbs: list[Climb] = []
    for climb in _rises(profile):
        while climbs and _is_dip(climbs[-1], climb, profile):
            climb = _from(climbs.pop().start, climb.end, profile)
        climbs.append(climb)

    topped: list[Climb] = []
    for climb in climbs:
        if topped and climb.start <= topped[-1].end:
            if climb.end <= topped[-1].end and not climb.is_notable:
                continue
            climb = _from(topped.pop().start, climb.end, profile)
        topped.append(_to_its_top(climb, profile))
    return topped


def _from(start: float, end: float, profile: Profile) -> Climb:
    return Climb(start, end, profile.height(end) - profile.height(start))


def _to_its_top(climb: Climb, profile: Profile) -> Climb:
    """A col's top is where the road stops rising. A wall followed by miles of false flat keeps its own."""
    first = round(climb.end / STEP)
    reach = min(EASING_SHARE * climb.length, LONGEST_EASING)
    top, best = first, 0.0
    for at in range(first + 1, len(profile.heights)):
        level = profile.heights[at] - profile.heights[first] - STILL_RISING * STEP * (at - first)
        if level > best:
            top, best = at, level
        if level < best - CREST:
            break
        if (top - first) * STEP > reach:
            return climb
    if best < CREST:
        return climb
    whole = _from(climb.start, min(top * STEP, profile.length), profile)
    return whole._replace(easing=whole.end - climb.end, easing_gain=whole.gain - climb.gain)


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
