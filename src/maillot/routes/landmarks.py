"""Reads meaning into waypoints: the names of climbs and places, sprints and cobbled sectors."""

import html
import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple

from maillot.files import limits, words
from maillot.routes.climbs import Climb
from maillot.routes.route import Waypoint
from maillot.routes.snapping import Snapper
from maillot.routes.trace import Trace

MOST_WAYPOINTS: Final = 2000
MOST_MARKS: Final = 10_000
AT_THE_LINE: Final = 500  # metres from the start or finish
BELOW_THE_TOP: Final = 1500
BESIDE_A_CLIMB: Final = 500
SHORT_CLIMB: Final = 3000
USUAL_SECTOR: Final = 1000
LONGEST_SECTOR: Final = 6000

_Role = Literal["place", "climb", "sprint", "cobbles", "end"]

_END: Final = re.compile(r"^(end|ende|einde|fin)\b|\b(end|ende|einde)$", re.IGNORECASE)
_COBBLES: Final = re.compile(
    r"cobble|\bpav[eé]s?\b|kassei|pflaster|adoqu[ií]n|\bsecteur\b|\bsector \d|\b[1-5]\*|★", re.IGNORECASE
)
_CLIMB: Final = re.compile(r"climb|summit|helling|categor|\b(kom|gpm|col|pass|peak)\b", re.IGNORECASE)
_CUE: Final = re.compile(
    r"left|right|straight|turn|fork|danger|alert|food|water|drink|gel|aid|toilet|valley", re.IGNORECASE
)
_NO_NAME: Final = re.compile(
    r"[\W\d]*|(wpt?|waypoint|point|lap|km)\W*\d+|(start|end|finish|d[eé]part|arriv[eé]e)( of .*)?",
    re.IGNORECASE,
)
_ENDING: Final = re.compile(r"^(start|end)( of)? +| +(start|end)$", re.IGNORECASE)
_SPRINT_AT: Final = re.compile(
    r"^(?:intermediate )?sprint(?: interm[eé]diaire)?(?: (?:de|at|in|of) | d['\u2019]| ?[:\u2013-] )",
    re.IGNORECASE,
)
_STATED_LENGTH: Final = re.compile(r"\b(\d{1,4}(?:[.,]\d{1,2})?) ?(k?m)\b")
_MARKUP: Final = re.compile(r"</?[A-Za-z][^<>]*>|\x1b\[[\d;]*m")
_JOINERS: Final = "\u200c\u200d"  # invisible, but Persian names and emoji need them


class Mark(NamedTuple):
    at: float
    name: str
    role: _Role = "place"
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


def tidy_name(written: str) -> str:
    """A name from another program's file as a stage can hold it: without markup or controls, and short."""
    plain = _MARKUP.sub(" ", html.unescape(written[:1000]))
    shown = (char if char.isprintable() or char in _JOINERS else " " for char in plain)
    return words.tidy("".join(shown))[: limits.NAME_LENGTH].strip()


def find_landmarks(waypoints: list[Waypoint], trace: Trace, rises: list[Climb]) -> Landmarks:
    """The climbs are the notable rises, and any small one that a waypoint calls a climb."""
    found = Landmarks()
    marks = _marks(waypoints, trace, found)
    spots = [mark.at for mark in marks]
    used: set[Mark] = set()
    for rise in rises:
        beside = marks[
            bisect_left(spots, rise.start - BESIDE_A_CLIMB) : bisect_right(spots, rise.end + BESIDE_A_CLIMB)
        ]
        mark = _name_of(rise, [mark for mark in beside if mark not in used and mark.name])
        if rise.is_notable or (mark and mark.role == "climb" and _is_nearest(rise, mark, rises)):
            found.climbs.append(rise._replace(name=mark.name if mark else ""))
            used.update(other for other in beside if mark and other.name == mark.name)
    found.sectors = _sectors(marks)
    found.sprints = [mark._replace(name=_sprint_name(mark)) for mark in marks if mark.role == "sprint"]
    for mark in marks:
        if mark.role in ("place", "climb") and mark.name:
            if mark.at <= AT_THE_LINE:
                found.start = found.start or mark.name
            elif mark.at >= trace.length - AT_THE_LINE:
                found.finish = mark.name
            elif mark not in used:
                found.places.append(mark)
    return found


def _marks(waypoints: list[Waypoint], trace: Trace, found: Landmarks) -> list[Mark]:
    meant = [(waypoint, role) for waypoint in waypoints if (role := _role(waypoint))][:MOST_WAYPOINTS]
    if not meant:
        return []
    snapper = Snapper(trace)
    marks: list[Mark] = []
    for waypoint, role in meant:
        name = tidy_name(waypoint.name)
        name = "" if _NO_NAME.fullmatch(name) else _ENDING.sub("", name)
        passes = snapper.passes(waypoint)
        found.off_route += not passes
        marks += [Mark(at, name, role, _stated_length(waypoint)) for at in passes[: MOST_MARKS - len(marks)]]
    return sorted(marks)


def _role(waypoint: Waypoint) -> _Role | None:
    """None for a cue such as "turn left" or "drink", which names no place."""
    name, kind = tidy_name(waypoint.name), waypoint.kind[:100].replace("_", " ")
    if _END.search(name) or _END.search(kind.strip()):
        return "end"
    if _COBBLES.search(f"{kind} {name}"):
        return "cobbles"
    if "sprint" in f"{kind} {name}".lower():
        return "sprint"
    if _CLIMB.search(kind):
        return "climb"
    return None if _CUE.search(kind) else "place"


def _sprint_name(mark: Mark) -> str:
    """The commentary takes it for a place: "the sprint at Moulin", not "the sprint at Sprint de Moulin"."""
    return _SPRINT_AT.sub("", mark.name) or "Sprint"


def _stated_length(waypoint: Waypoint) -> float:
    stated = _STATED_LENGTH.search(f"{waypoint.name[:200]} {waypoint.description[:1000]}")
    metres = float(stated[1].replace(",", ".")) * (1000 if stated[2] == "km" else 1) if stated else 0
    return metres if 0 < metres <= LONGEST_SECTOR else USUAL_SECTOR


def _name_of(rise: Climb, beside: list[Mark]) -> Mark | None:
    """A town at the foot of a long col is not its name, but a short hill may be marked anywhere."""
    fitting = [
        mark
        for mark in beside
        if mark.role == "climb"
        or (mark.role == "place" and rise.end - mark.at <= BELOW_THE_TOP)
        or (mark.role == "end" and abs(rise.end - mark.at) <= BESIDE_A_CLIMB and not mark.name[-1].isdigit())
        or (mark.role != "end" and rise.length <= SHORT_CLIMB and rise.start <= mark.at <= rise.end)
    ]
    return min(fitting, key=lambda mark: (mark.role != "climb", abs(rise.end - mark.at)), default=None)


def _is_nearest(rise: Climb, mark: Mark, rises: list[Climb]) -> bool:
    """Whether no later rise has a better claim to the mark."""
    after = bisect_right(rises, rise)
    return after == len(rises) or mark.at - rise.end < rises[after].start - mark.at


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
