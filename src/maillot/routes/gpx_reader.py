"""GPX and TCX. One reader serves both, since they differ only in the names of their elements."""

from datetime import UTC, datetime
from typing import Final

from maillot.routes.route import Point, Position, Route, Segment, Waypoint, height_of, number_of, position_of

_TITLED: Final = frozenset({"gpx", "metadata", "trk", "rte", "course"})
_TRACKS: Final = frozenset({"trk", "rte", "course", "activity"})
_SEGMENTS: Final = frozenset({"trkseg", "track"})
_POINTS: Final = frozenset({"trkpt", "trackpoint", "rtept"})
_WAYPOINTS: Final = frozenset({"wpt", "coursepoint"})
_VALUES: Final = {
    "latitudedegrees": "lat",
    "longitudedegrees": "lon",
    "ele": "height",
    "altitudemeters": "height",
    "distancemeters": "distance",
    "time": "time",
    "name": "name",
    "type": "kind",
    "pointtype": "kind",
    "sym": "symbol",
    "desc": "description",
    "cmt": "description",
    "notes": "description",
}
_CUT_AT: Final = (10, 15)  # letters: the longest names that bicycle computers take


class GpxReader:
    def __init__(self) -> None:
        self._values: dict[str, str] = {}  # of the point being read
        self._bends: list[Point] = []  # Garmin's line from this route point to the next
        self._name = ""
        self._tracks = [Segment()]
        self._plans = [Segment()]
        self._waypoints: list[Waypoint] = []

    def route(self) -> Route:
        """A file with both a track and a planned route holds one road twice, and the track is the finer."""
        tracks, plans = ([each for each in kind if each.points] for kind in (self._tracks, self._plans))
        use_plans = not _heights_in(tracks) and (_heights_in(plans) or not tracks)
        return Route(self._name, plans if use_plans else tracks, self._waypoints)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in _POINTS or tag in _WAYPOINTS:
            self._values, self._bends = attributes, []
        elif tag == "rpt":
            self._bends.append(Point(_position(attributes), None))
        elif tag in _TRACKS:
            segments = self._plans if tag == "rte" else self._tracks
            segments.append(Segment(track=segments[-1].track + 1))
        elif tag in _SEGMENTS:
            self._tracks.append(Segment([], self._tracks[-1].track, self._tracks[-1].title))

    def end(self, tag: str, parent: str, text: str) -> None:
        values = self._values
        if tag in _VALUES and (parent in _POINTS or parent in _WAYPOINTS or parent == "position"):
            values[_VALUES[tag]] = text
        elif tag == "name" and parent in _TITLED:
            self._name = self._name or text.strip()
            if parent in _TRACKS:
                (self._plans if parent == "rte" else self._tracks)[-1].title = text.strip()
        elif tag in _POINTS:
            height, distance = height_of(number_of(values.get("height"))), number_of(values.get("distance"))
            point = Point(_position(values), height, distance, _seconds(values.get("time")))
            (self._plans if tag == "rtept" else self._tracks)[-1].points += [point, *self._bends]
        elif tag in _WAYPOINTS:
            kind = f"{values.get('kind', '')} {values.get('symbol', '')}"
            description = values.get("description", "")
            name = _whole_name(values.get("name", ""), description, tag == "coursepoint")
            self._waypoints.append(Waypoint(name, kind, description, _position(values)))


def _whole_name(name: str, description: str, is_course_point: bool) -> str:
    """A name that was cut short for a small screen is often whole in the notes."""
    rest = description.strip().removeprefix(name) if description.strip().startswith(name) else ""
    is_cut = any(len(name) in (length - 1, length) for length in _CUT_AT)
    if is_cut and (is_course_point or rest[:1].isalpha()):
        return name + rest.partition("\n")[0].partition("<")[0].partition(" - ")[0]
    return name


def _position(values: dict[str, str]) -> Position | None:
    return position_of(number_of(values.get("lat")), number_of(values.get("lon")))


def _seconds(written: str | None) -> float | None:
    try:
        time = datetime.fromisoformat((written or "").strip())
    except ValueError:
        return None
    return time.replace(tzinfo=time.tzinfo or UTC).timestamp()


def _heights_in(segments: list[Segment]) -> bool:
    return any(len(each.points) > 1 and any(point.height for point in each.points) for each in segments)
