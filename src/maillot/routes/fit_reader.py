"""FIT, the binary format of bicycle computers: planned courses and recorded rides."""

import io
import math
from collections.abc import Iterator
from typing import Any, Final

import fitdecode

from maillot.files.errors import BadInput
from maillot.routes.route import Point, Position, Route, Waypoint, height_of, position_of

_DEGREES_A_SEMICIRCLE: Final = 180 / 2**31


def is_fit(content: bytes) -> bool:
    return content[8:12] == b".FIT"


def read_fit(content: bytes, source: str) -> Route:
    route = Route(segments=[[]])
    for kind, values in _messages(content, source):
        if kind == "record":
            height = _number(values.get("enhanced_altitude", values.get("altitude")))
            distance = _number(values.get("distance"))
            route.segments[-1].append(Point(_position(values), height_of(height), distance))
        elif kind == "course_point":
            name, word = str(values.get("name", "")), str(values.get("type", ""))
            distance = _number(values.get("distance"))
            route.waypoints.append(Waypoint(name, word, "", _position(values), distance))
        elif kind == "course":
            route.name = str(values.get("name", ""))
        elif kind == "event" and _is_pause(values) and route.segments[-1]:
            route.segments.append([])
    return route


def _messages(content: bytes, source: str) -> Iterator[tuple[str, dict[str, Any]]]:
    try:
        for frame in fitdecode.FitReader(
            io.BytesIO(content),
            processor=None,
            check_crc=fitdecode.CrcCheck.RAISE,
            error_handling=fitdecode.ErrorHandling.IGNORE,  # real devices misstate the sizes of fields
        ):
            if frame.frame_type == fitdecode.FIT_FRAME_DATA:
                yield frame.name, {each.name: each.value for each in frame.fields if each.value is not None}
    except Exception as error:  # besides its own errors, damage makes fitdecode raise many built-in ones
        cause = "the FIT file is damaged or cut short; export it again, or as GPX"
        raise BadInput.at(source, "", cause) from error


def _is_pause(values: dict[str, Any]) -> bool:
    return values.get("event") == "timer" and str(values.get("event_type")).startswith("stop")


def _number(value: object) -> float | None:
    return float(value) if isinstance(value, int | float) and math.isfinite(value) else None


def _position(values: dict[str, Any]) -> Position | None:
    latitude, longitude = _number(values.get("position_lat")), _number(values.get("position_long"))
    if latitude is None or longitude is None:
        return None
    return position_of(latitude * _DEGREES_A_SEMICIRCLE, longitude * _DEGREES_A_SEMICIRCLE)
