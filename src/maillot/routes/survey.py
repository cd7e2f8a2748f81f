"""What a route file says of its road, whichever game will ride it."""

from itertools import pairwise
from typing import Final, NamedTuple

from maillot.engine.core.data import Fault
from maillot.files.errors import BadInput
from maillot.i18n import lazy, lazy_n
from maillot.routes.bundle import RouteFile
from maillot.routes.cleaning import Heights, clean_profile, known_heights
from maillot.routes.climbs import find_climbs
from maillot.routes.landmarks import Landmarks, find_landmarks
from maillot.routes.laps import alike_on_every_lap
from maillot.routes.profile import Profile
from maillot.routes.reading import read_route
from maillot.routes.route import Route
from maillot.routes.trace import Trace, measure
from maillot.routes.wording import tidy_name

LONGEST_ROAD: Final = 2_000_000  # metres: no game takes more
LONG_BLANK: Final = 5000  # metres without a height
WORTH_TELLING: Final = 50
DISAGREEMENT: Final = 0.03

_NO_ROAD: Final = lazy("there is no road in this file; export a track or a route, not only waypoints")
_NO_HEIGHTS: Final = lazy(
    "the route has no heights; open it in a route planner that adds elevation and export it again, "
    "or type the profile as a CSV of distance and height"
)


class Survey(NamedTuple):
    source: str
    name: str  # the route's own, if it has one
    profile: Profile
    landmarks: Landmarks
    notes: list[str]  # what was assumed or left out
    damage: Fault | None  # why the file ends early

    @property
    def km(self) -> float:
        return self.profile.length / 1000


def survey_road(file: RouteFile) -> Survey:
    return survey_route(read_route(file.content, file.name), file.name)


def survey_route(route: Route, source: str) -> Survey:
    trace = measure(route)
    heights = known_heights(trace)
    if not trace.length or len(heights.metres) < 2:
        raise BadInput(source, [route.damage or Fault("", _NO_HEIGHTS if trace.length else _NO_ROAD)])
    if trace.length > LONGEST_ROAD:
        raise BadInput.at(source, "", too_long(trace.length / 1000, LONGEST_ROAD / 1000))
    profile = clean_profile(heights, trace.length)
    climbs = alike_on_every_lap(find_climbs(profile), trace, profile)
    landmarks = find_landmarks(route.waypoints, trace, climbs, profile)
    notes = [*route.notes, *_notes(trace, heights, landmarks)]
    if route.damage:
        notes.insert(0, lazy("The file is unfinished or damaged. The road is what could be read of it."))
    return Survey(source, tidy_name(route.name), profile, landmarks, notes, route.damage)


def too_long(km: float, most: float) -> str:
    return lazy(
        "the route is {km:.0f} km long and the most is {most:.0f} km; cut it into several stages",
        km=km,
        most=most,
    )


def _notes(trace: Trace, heights: Heights, landmarks: Landmarks) -> list[str]:
    found = trace.findings
    stretches = (end - start for start, end in pairwise([0, *heights.distances, trace.length]))
    blank = sum(length for length in stretches if length > LONG_BLANK) if None in trace.heights else 0
    lengths = (
        (
            trace.gap_length,
            lazy("Gaps in the recording, not counted as road: {km:.1f} km.", km=trace.gap_length / 1000),
        ),
        (
            found.repeated,
            lazy("Road that the file holds twice, counted once: {km:.1f} km.", km=found.repeated / 1000),
        ),
        (
            found.unplaced,
            lazy(
                "Road without positions, measured by the file's own distance: {km:.1f} km.",
                km=found.unplaced / 1000,
            ),
        ),
        (
            found.straights,
            lazy(
                "Long straight lines without a point, counted as road: {km:.1f} km.",
                km=found.straights / 1000,
            ),
        ),
        (blank, lazy("Road without heights, taken as an even slope: {km:.0f} km.", km=blank / 1000)),
    )
    counts = (
        (found.strays, lazy("Positions far from the road, left out: {count}.", count=found.strays)),
        (landmarks.off_route, lazy("Waypoints off the route, left out: {count}.", count=landmarks.off_route)),
        (
            len(landmarks.sectors),
            lazy("Cobbled sectors, from the waypoints: {count}.", count=len(landmarks.sectors)),
        ),
    )
    notes: list[str] = [note for metres, note in lengths if metres >= WORTH_TELLING]
    if found.reordered:
        notes.append(lazy("The file's road was out of order, and was put in order."))
    if found.variants:
        notes.append(
            lazy_n(
                "The file holds another variant of the course. The longest was taken, and not {titles:or}.",
                "The file holds other variants of the course. The longest was taken, and not {titles:or}.",
                len(found.variants),
                titles=[tidy_name(title) or lazy("one without a name") for title in found.variants[:5]],
            )
        )
    stated, placed = trace.stated_length, trace.placed_length
    if stated and abs(stated - placed) > DISAGREEMENT * placed + WORTH_TELLING:
        notes.append(
            lazy(
                "The file's own distance is {stated:.1f} km, but its positions make {placed:.1f} km. "
                "The stage has {km:.1f} km.",
                stated=stated / 1000,
                placed=placed / 1000,
                km=trace.length / 1000,
            )
        )
    return notes + [note for count, note in counts if count]
