"""Invented roads, and the files that a planner or a bicycle computer would write for them."""

import math
import struct
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from fitdecode.utils import compute_crc

METRES_A_DEGREE = 6_371_008.8 * math.pi / 180
SEMICIRCLES_A_DEGREE = 2**31 / 180
FIT_POINT_TYPES = {"generic": 0, "summit": 1, "food": 4, "danger": 5, "left": 6, "sprint": 15}

# As (km, per cent): a hill at km 23, and a col at km 50.
HILL_AND_COL = ((20, 0), (3, 6), (3, -6), (14, 0), (10, 8), (10, -8), (10, 0))


class Fix(NamedTuple):
    metres: float
    height: float | str | None
    latitude: float
    longitude: float


class Sign(NamedTuple):
    km: float
    name: str
    kind: str = "generic"
    about: str = ""
    east: float = 0  # degrees off the road

    @property
    def fix(self) -> Fix:
        return fix_at(self.km * 1000, None, self.east)


def fix_at(metres: float, height: float | None, east: float = 0) -> Fix:
    """Every road runs due north."""
    return Fix(metres, height, 40 + metres / METRES_A_DEGREE, 5 + east)


def road(stretches: Iterable[tuple[float, float]], step: float = 50, height: float = 300) -> list[Fix]:
    fixes = [fix_at(0, height)]
    for km, gradient in stretches:
        for _ in range(round(km * 1000 / step)):
            height += step * gradient / 100
            fixes.append(fix_at(len(fixes) * step, round(height, 2)))
    return fixes


def gpx_points(fixes: Sequence[Fix], tag: str = "trkpt") -> str:
    return "".join(
        f'<{tag} lat="{fix.latitude:.7f}" lon="{fix.longitude:.7f}">{_element("ele", fix.height)}</{tag}>\n'
        for fix in fixes
    )


def gpx_document(body: str) -> str:
    opening = '<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{opening}\n{body}</gpx>\n'


def gpx(*tracks: Sequence[Fix], signs: Sequence[Sign] = (), name: str = "Test road") -> bytes:
    waypoints = [
        f'<wpt lat="{sign.fix.latitude:.7f}" lon="{sign.fix.longitude:.7f}"><name>{sign.name}</name>'
        f"<desc>{sign.about}</desc><type>{sign.kind}</type></wpt>\n"
        for sign in signs
    ]
    parts = [f"<trk><name>{name}</name><trkseg>\n{gpx_points(fixes)}</trkseg></trk>\n" for fixes in tracks]
    return gpx_document("".join(waypoints + parts)).encode()


def tcx(*laps: Sequence[Fix], signs: Sequence[Sign] = (), indoors: bool = False) -> bytes:
    def position(fix: Fix) -> str:
        north, east = f"{fix.latitude:.7f}", f"{fix.longitude:.7f}"
        return _element("Position", _element("LatitudeDegrees", north) + _element("LongitudeDegrees", east))

    def point(fix: Fix) -> str:
        values = _element("AltitudeMeters", fix.height) + _element("DistanceMeters", fix.metres)
        return _element("Trackpoint", ("" if indoors else position(fix)) + values) + "\n"

    parts = [_element("Track", "".join(map(point, fixes))) for fixes in laps]
    for sign in signs:
        values = _element("Name", sign.name) + position(sign.fix) + _element("PointType", sign.kind.title())
        parts.append(_element("CoursePoint", values))
    course = _element("Course", _element("Name", "Test road") + "".join(parts))
    return (
        f'<?xml version="1.0"?>\n{_element("TrainingCenterDatabase", _element("Courses", course))}'.encode()
    )


def csv(fixes: Sequence[Fix]) -> bytes:
    rows = (f"{fix.metres / 1000:.4f},{fix.height}\n" for fix in fixes)
    return ("distance (km),height (m)\n" + "".join(rows)).encode()


def fit(*rides: Sequence[Fix], signs: Sequence[Sign] = ()) -> bytes:
    """The timer is stopped between two rides."""
    enum, short, signed, long, text = 0x00, 0x84, 0x85, 0x86, 0x07
    parts = [
        _fit_definition(0, 31, (5, 16, text)),  # course
        _fit_definition(1, 20, (0, 4, signed), (1, 4, signed), (2, 2, short), (5, 4, long)),  # record
        _fit_definition(2, 32, (2, 4, signed), (3, 4, signed), (5, 1, enum), (6, 32, text)),  # course point
        _fit_definition(3, 21, (0, 1, enum), (1, 1, enum)),  # event
        struct.pack("<B16s", 0, b"Test road"),
    ]
    for fixes in rides:
        for fix in fixes:
            height = 0xFFFF if fix.height is None else round((float(fix.height) + 500) * 5)
            parts.append(struct.pack("<BiiHI", 1, *_semicircles(fix), height, round(fix.metres * 100)))
        parts.append(bytes([3, 0, 4]))
    for sign in signs:
        kind = FIT_POINT_TYPES[sign.kind]
        parts.append(struct.pack("<BiiB32s", 2, *_semicircles(sign.fix), kind, sign.name.encode()))
    body = b"".join(parts)
    return with_fit_checksum(struct.pack("<BBHI4s", 12, 0x20, 2100, len(body), b".FIT") + body)


def with_fit_checksum(content: bytes) -> bytes:
    return content + struct.pack("<H", compute_crc(content))


WRITERS: dict[str, Callable[[Sequence[Fix]], bytes]] = {"gpx": gpx, "tcx": tcx, "fit": fit, "csv": csv}


def _element(tag: str, value: object) -> str:
    return "" if value is None else f"<{tag}>{value}</{tag}>"


def _fit_definition(local: int, message: int, *fields: tuple[int, int, int]) -> bytes:
    return struct.pack("<BxxHB", 0x40 | local, message, len(fields)) + b"".join(map(bytes, fields))


def _semicircles(fix: Fix) -> tuple[int, int]:
    return round(fix.latitude * SEMICIRCLES_A_DEGREE), round(fix.longitude * SEMICIRCLES_A_DEGREE)
