"""Puts the waypoints on the road: the names of climbs and places, sprints and cobbled sectors."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from maillot.routes.climbs import Climb
from maillot.routes.profile import Profile
from maillot.routes.route import Waypoint
from maillot.routes.snapping import Snapper
from maillot.routes.trace import Trace
from maillot.routes.wording import Role, beginnings, meaning_of

MOST_WAYPOINTS: Final = 2000
MOST_MARKS: Final = 10_000
AT_THE_LINE: Final = 500  # metres from the start or finish
BELOW_THE_TOP: Final = 1500
BESIDE_A_CLIMB: Final = 500
BEYOND_THE_TOP: Final = 2000  # an organiser may draw the line well along a level top
SHORT_CLIMB: Final = 3000
USUAL_SECTOR: Final = 1000
LONGEST_SECTOR: Final = 6000

_STATED_LENGTH: Final = re.compile(r"\b(\d{1,4}(?:[.,]\d{1,2})?) ?(k?m)\b")


class Mark(NamedTuple):
    at: float
    name: str
    role: Role = "place"
    length: float = USUAL_SECTOR  # of cobbles


@dataclass
class Landmarks:
    climbs: list[Climb] = field(default_factory=list)
    places: list[Mark] = field(default_factory=list)
    sprints: list[Mark] = field(default_factory=list)
    sectors: list[Mark] = field(default_factory=list)
    start: str = ""
    finish: str = ""
    off_route: int = 0


def find_landmarks(
    waypoints: list[Waypoint], trace: Trace, rises: list[Climb], profile: Profile
) -> Landmarks:
    """The climbs are the notable rises, and any small one that a waypoint calls a climb."""
    found = Landmarks()
    marks = _marks(waypoints, trace, found)
    spots = [mark.at for mark in marks]
    used: set[Mark] = set()
    for index, rise in enumerate(rises):
        first = bisect_left(spots, rise.start - BESIDE_A_CLIMB)
        nearby = marks[first : bisect_right(spots, rise.end + BEYOND_THE_TOP)]
        beside = [
            mark
            for mark in nearby
            if mark not in used and _may_name(rise, mark, rises[index + 1 : index + 2])
        ]
        listed = [mark for mark in beside if mark.role == "climb"]
        if rise.is_notable or any(mark.at <= rise.end + BESIDE_A_CLIMB for mark in listed):
            name = _name_of(rise, beside)
            found.climbs.append(rise._replace(name=name, listed=bool(listed)))
            used.update(mark for mark in nearby if mark.name == name)
    found.climbs = _without_final_drag(_named_on_every_lap(found.climbs), profile)
    found.sectors = _sectors(marks)
    found.sprints = [mark for mark in marks if mark.role == "sprint"]
    for mark in marks:
        if mark.role in ("place", "col", "climb") and mark.name:
            if mark.at <= AT_THE_LINE:
                found.start = found.start or mark.name
            elif mark.at >= trace.length - AT_THE_LINE:
                found.finish = mark.name
            elif mark not in used:
                found.places.append(mark)
    return found


def _marks(waypoints: list[Waypoint], trace: Trace, found: Landmarks) -> list[Mark]:
    begun = beginnings(waypoints[:MOST_MARKS])
    meant = [(each, meaning) for each in waypoints[:MOST_MARKS] if (meaning := meaning_of(each, begun))]
    if not meant:
        return []
    snapper = Snapper(trace)
    marks: list[Mark] = []
    for waypoint, (role, name) in meant[:MOST_WAYPOINTS]:
        passes = snapper.passes(waypoint)
        found.off_route += not passes
        marks += [Mark(at, name, role, _stated_length(waypoint)) for at in passes[: MOST_MARKS - len(marks)]]
    return sorted(marks)


def _stated_length(waypoint: Waypoint) -> float:
    stated = _STATED_LENGTH.search(f"{waypoint.name[:200]} {waypoint.description[:1000]}")
    metres = float(stated[1].replace(",", ".")) * (1000 if stated[2] == "km" else 1) if stated else 0
    return metres if 0 < metres <= LONGEST_SECTOR else USUAL_SECTOR


def _may_name(rise: Climb, mark: Mark, following: list[Climb]) -> bool:
    """A town at the foot of a long col is not its name, but a short hill may be marked anywhere."""
    if mark.role in ("climb", "col"):
        # Between two rises it belongs to the nearer, unless the second is too small to count.
        rivals = [other for other in following if other.is_notable or not rise.is_notable]
        if any(mark.at - rise.end >= other.start - mark.at for other in rivals):
            return False
        if mark.role == "climb" or mark.at >= rise.end:
            return True
    if mark.at > rise.end + BESIDE_A_CLIMB:
        return False
    if mark.role == "end":
        return rise.end - mark.at <= BESIDE_A_CLIMB and not mark.name[-1:].isdigit()
    near_the_top = mark.role in ("place", "col") and rise.end - rise.easing - mark.at <= BELOW_THE_TOP
    return near_the_top or (rise.length <= SHORT_CLIMB and rise.start <= mark.at <= rise.end)


def _name_of(rise: Climb, beside: list[Mark]) -> str:
    """A waypoint's type outranks its wording, and both its nearness."""
    named = [mark for mark in beside if mark.name]
    named.sort(key=lambda mark: (mark.role != "climb", mark.role != "col", abs(rise.end - mark.at)))
    return named[0].name if named else ""


def _named_on_every_lap(climbs: list[Climb]) -> list[Climb]:
    """A course point marks only one pass."""
    names: dict[int | None, str] = {
        climb.hill: climb.name for climb in climbs if climb.hill is not None and climb.name
    }
    return [climb._replace(name=climb.name or names.get(climb.hill, "")) for climb in climbs]


def _without_final_drag(climbs: list[Climb], profile: Profile) -> list[Climb]:
    """A short drag to the line is a sprinters' finish, unless it is a circuit's hill."""
    last = climbs[-1] if climbs else None
    is_drag = (
        last and last.hill is None and last.reaches_the_line(profile) and not last.is_summit_finish(profile)
    )
    return climbs[:-1] if is_drag else climbs


def _sectors(marks: list[Mark]) -> list[Mark]:
    """Cobbles run to the next waypoint that marks an end, or for the length that their own states."""
    sectors: list[Mark] = []
    is_open = False
    for mark in marks:
        if mark.role == "cobbles":
            sectors.append(mark)
            is_open = True
        elif mark.role == "end" and is_open and 0 < mark.at - sectors[-1].at <= LONGEST_SECTOR:
            sectors[-1] = sectors[-1]._replace(length=mark.at - sectors[-1].at)
            is_open = False
    return sectors
