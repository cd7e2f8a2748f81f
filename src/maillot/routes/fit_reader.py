"""FIT, the binary format of bicycle computers: planned courses and recorded rides."""

import io
import math
import struct
from collections.abc import Iterator, Mapping
from typing import Final

import fitdecode

from maillot.engine.core.data import Fault
from maillot.i18n import lazy
from maillot.routes.route import Point, Position, Route, Segment, Waypoint, height_of, position_of

_DEGREES_A_SEMICIRCLE: Final = 180 / 2**31
_DATA_SIZE: Final = slice(4, 8)
_DAMAGED: Final = Fault("", lazy("the FIT file is damaged or cut short; export it again, or as GPX"))
_UNCHECKED: Final = lazy("The file was not closed properly, or has changed since: its checksum is wrong.")

_Values = Mapping[str, object]


def is_fit(content: bytes) -> bool:
    return content[8:12] == b".FIT"


def read_fit(content: bytes) -> Route:
    """As much as can be read: a device whose battery dies never closes its file."""
    route = Route(segments=[Segment()])
    for kind, values in _messages(content, route):
        if kind == "record":
            height = height_of(_number(values.get("enhanced_altitude", values.get("altitude"))))
            distance, time = _number(values.get("distance")), _number(values.get("timestamp"))
            route.segments[-1].points.append(Point(_position(values), height, distance, time))
        elif kind == "course_point":
            name, word = str(values.get("name", "")), str(values.get("type", ""))
            distance = _number(values.get("distance"))
            route.waypoints.append(Waypoint(name, word, "", _position(values), distance))
        elif kind == "course":
            route.name = str(values.get("name", ""))
        elif kind == "event" and _is_pause(values) and route.segments[-1].points:
            route.segments.append(Segment())
    return route


def _messages(content: bytes, route: Route) -> Iterator[tuple[str, _Values]]:
    if not any(content[_DATA_SIZE]):  # the size is written last, when the file is closed
        content = content[: _DATA_SIZE.start] + struct.pack("<I", len(content)) + content[_DATA_SIZE.stop :]
    try:
        for frame in fitdecode.FitReader(
            io.BytesIO(content),
            processor=None,
            check_crc=fitdecode.CrcCheck.READONLY,
            error_handling=fitdecode.ErrorHandling.IGNORE,  # real devices misstate the sizes of fields
        ):
            if frame.frame_type == fitdecode.FIT_FRAME_DATA:
                yield frame.name, {each.name: each.value for each in frame.fields if each.value is not None}
            elif frame.frame_type == fitdecode.FIT_FRAME_CRC and not frame.matched:
                route.notes[:] = [_UNCHECKED]
    except Exception:  # besides its own errors, damage makes fitdecode raise many built-in ones
        route.damage = _DAMAGED


def _is_pause(values: _Values) -> bool:
    return values.get("event") == "timer" and str(values.get("event_type")).startswith("stop")


def _number(value: object) -> float | None:
    return float(value) if isinstance(value, int | float) and math.isfinite(value) else None


def _position(values: _Values) -> Position | None:
    latitude, longitude = _number(values.get("position_lat")), _number(values.get("position_long"))
    if latitude is None or longitude is None:
        return None
    return position_of(latitude * _DEGREES_A_SEMICIRCLE, longitude * _DEGREES_A_SEMICIRCLE)
