"""GPX and TCX. One streaming reader serves both, since they differ only in the names of their elements."""

import contextlib
import math
import re
from typing import Final
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from maillot.files import text, words
from maillot.files.errors import BadInput, quoted
from maillot.routes.route import Point, Position, Route, Waypoint, height_of, position_of

_ROOTS: Final = ("gpx", "trainingcenterdatabase")
_TITLED: Final = frozenset({"gpx", "metadata", "trk", "rte", "course"})
_SEGMENTS: Final = frozenset({"trk", "trkseg", "track", "rte"})
_POINTS: Final = frozenset({"trkpt", "trackpoint", "rtept"})
_WAYPOINTS: Final = frozenset({"wpt", "coursepoint"})
_VALUES: Final = {
    "latitudedegrees": "lat",
    "longitudedegrees": "lon",
    "ele": "height",
    "altitudemeters": "height",
    "distancemeters": "distance",
    "name": "name",
    "type": "kind",
    "pointtype": "kind",
    "sym": "symbol",
    "desc": "description",
    "cmt": "description",
    "notes": "description",
}
_DEEPEST: Final = 100
_DECLARATION: Final = re.compile(r"<\?xml[^>]{0,200}>", re.IGNORECASE)
_ENCODING: Final = re.compile(rb"\s*<\?xml[^>]*encoding\s*=\s*[\"']([\w.-]{1,20})", re.IGNORECASE)
# Hand-edited names often hold a bare ampersand or an HTML space, which XML forbids.
_LOOSE_AMPERSAND: Final = re.compile(r"(<!\[CDATA\[.*?(?:]]>|\Z))|&(?!#?\w+;)|&nbsp;", re.DOTALL)


def in_utf8(content: bytes) -> bytes:
    """XML that is not UTF-8, recoded from the encoding that it declares. Anything else, as it is."""
    declared = _ENCODING.match(content)
    if declared and not _is_utf8(content):
        with contextlib.suppress(LookupError, ValueError):
            return content.decode(declared[1].decode()).encode()
    return content


def read_xml(document: str, source: str) -> Route:
    reader = _Reader(source)
    parser = create_parser()  # knows no namespaces, so a prefix need not be declared; refuses all entities
    parser.setContentHandler(reader)
    try:
        parser.feed(_mended(document))
        parser.close()
    except DefusedXmlException:
        cause = "the XML declares entities, which are never expanded; export the route again without them"
        raise BadInput.at(source, "", cause) from None
    except SAXParseException as error:
        cause = f"the XML is damaged or cut short ({error.getMessage()}); export the route again"
        raise BadInput.at(source, f"line {error.getLineNumber()}", cause) from None
    return reader.route()


def _is_utf8(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return False
    return True


def _mended(document: str) -> str:
    """The document without its declaration, which may follow blanks or misstate the encoding."""
    document = _DECLARATION.sub("", text.plain_lines(document), count=1).replace("\ufeff", "")
    return _LOOSE_AMPERSAND.sub(lambda found: found[1] or ("&amp;" if found[0] == "&" else " "), document)


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()


def _number(written: str | None) -> float | None:
    if written is None:
        return None
    try:
        number = float(written)
    except ValueError:
        return words.number(written)
    return number if math.isfinite(number) else None


def _heights_in(segments: list[list[Point]]) -> bool:
    return any(len(points) > 1 and any(point.height for point in points) for points in segments)


class _Reader(ContentHandler):
    def __init__(self, source: str) -> None:
        super().__init__()
        self._source = source
        self._path: list[str] = []
        self._text: list[str] = []
        self._values: dict[str, str] = {}  # of the point being read
        self._name = ""
        self._tracks: list[list[Point]] = [[]]
        self._plans: list[list[Point]] = [[]]
        self._waypoints: list[Waypoint] = []

    def route(self) -> Route:
        """A file with both a track and a planned route holds one road twice, and the track is the finer."""
        tracks, plans = ([points for points in kind if points] for kind in (self._tracks, self._plans))
        use_plans = not _heights_in(tracks) and (_heights_in(plans) or not tracks)
        return Route(self._name, plans if use_plans else tracks, self._waypoints)

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802 - SAX's name
        tag = _local(name)
        if not self._path and tag not in _ROOTS:
            cause = f"this is XML that starts with {quoted(name)}; export the route as GPX, TCX or FIT"
            raise BadInput.at(self._source, "", cause)
        if len(self._path) >= _DEEPEST:
            raise BadInput.at(self._source, "", "the XML is nested more deeply than any route")
        self._path.append(tag)
        self._text.clear()
        if tag in _POINTS or tag in _WAYPOINTS:
            self._values = {_local(key): value for key, value in attrs.items()}
        elif tag in _SEGMENTS:
            segments = self._plans if tag == "rte" else self._tracks
            if segments[-1]:
                segments.append([])

    def characters(self, content: str) -> None:
        self._text.append(content)

    def endElement(self, name: str) -> None:  # noqa: N802 - SAX's name
        tag = self._path.pop()
        if tag in _VALUES:
            self._end_value(_VALUES[tag], self._path[-1])
        elif tag in _POINTS:
            self._end_point(self._plans if tag == "rtept" else self._tracks)
        elif tag in _WAYPOINTS:
            self._add_waypoint()

    def _end_value(self, key: str, parent: str) -> None:
        if parent in _POINTS or parent in _WAYPOINTS or parent == "position":
            self._values[key] = "".join(self._text)
        elif key == "name" and parent in _TITLED and not self._name:
            self._name = "".join(self._text).strip()

    def _end_point(self, segments: list[list[Point]]) -> None:
        values = self._values
        height = height_of(_number(values.get("height")))
        segments[-1].append(Point(self._position(), height, _number(values.get("distance"))))

    def _add_waypoint(self) -> None:
        values = self._values
        kind = f"{values.get('kind', '')} {values.get('symbol', '')}"
        name, description = values.get("name", ""), values.get("description", "")
        self._waypoints.append(Waypoint(name, kind, description, self._position()))

    def _position(self) -> Position | None:
        return position_of(_number(self._values.get("lat")), _number(self._values.get("lon")))
