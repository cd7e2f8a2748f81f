"""Makes a hill that is ridden several times the same hill every time."""

from typing import Final

from maillot.routes.climbs import Climb
from maillot.routes.globe import metres_between
from maillot.routes.profile import STEP, Profile
from maillot.routes.trace import Trace

SAME_PLACE: Final = 300  # metres between two tops, or two feet, of one hill
SAME_HEIGHT: Final = 3  # without positions, the heights and the length must agree
MOST_CLIMBS: Final = 1000


def alike_on_every_lap(climbs: list[Climb], trace: Trace, profile: Profile) -> list[Climb]:
    """Each pass keeps its own top, and takes its length and height from the middling one."""
    if len(climbs) > MOST_CLIMBS:
        return climbs
    hills: list[list[Climb]] = []
    for climb in climbs:
        passes = next((each for each in hills if _is_same(each[0], climb, trace, profile)), None)
        if passes:
            passes.append(climb)
        else:
            hills.append([climb])

    alike: list[Climb] = []
    for hill, passes in enumerate(hills):
        model = sorted(passes, key=lambda climb: climb.gain)[len(passes) // 2]
        for climb in passes:
            start = climb.end - model.length
            same = model._replace(start=start, end=climb.end, hill=hill, to_model=model.start - start)
            alike.append(same if len(passes) > 1 else climb)
    alike.sort(key=lambda climb: climb.end)
    # A pass that has grown must not begin before the climb behind it ends.
    tops = [0, *(climb.end for climb in alike)]
    return [climb._replace(start=max(climb.start, top)) for climb, top in zip(alike, tops, strict=False)]


def _is_same(one: Climb, other: Climb, trace: Trace, profile: Profile) -> bool:
    if abs(one.length - other.length) > 2 * SAME_PLACE:
        return False
    for here, there in ((one.end, other.end), (one.start, other.start)):
        first, second = trace.position_at(here), trace.position_at(there)
        if first and second:
            if metres_between(first, second) > SAME_PLACE:
                return False
        elif (
            abs(profile.height(here) - profile.height(there)) > SAME_HEIGHT
            or abs(one.length - other.length) > 3 * STEP
        ):
            return False
    return True
