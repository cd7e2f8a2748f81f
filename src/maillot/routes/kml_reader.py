"""KML, as Google Earth, My Maps and tracking apps write it."""

import re

from maillot.routes.route import Point, Route, Segment, Waypoint, height_of, number_of, position_of


class KmlReader:
    def __init__(self) -> None:
        self._route = Route()
        self._values: dict[str, str] = {}  # of the placemark being read
        self._placemarks = 0

    def route(self) -> Route:
        return self._route

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "placemark":
            self._values = {}
            self._placemarks += 1
        elif tag in ("linestring", "track"):
            self._route.segments.append(Segment([], self._placemarks, self._values.get("name", "")))

    def end(self, tag: str, parent: str, text: str) -> None:
        route, values = self._route, self._values
        if parent == "placemark" or (tag, parent) == ("coordinates", "point"):
            values[tag] = text.strip()
        elif (tag, parent) == ("name", "document"):
            route.name = route.name or text.strip()
        elif (tag, parent) == ("coordinates", "linestring"):
            tuples = re.sub(" ?, ?", ",", " ".join(text.split())).split()
            route.segments[-1].points += [_point(each.split(",")) for each in tuples]
        elif (tag, parent) == ("coord", "track"):
            route.segments[-1].points.append(_point(text.split()))
        if tag == "placemark" and "coordinates" in values:
            position = _point(values["coordinates"].split(",")).position
            route.waypoints.append(
                Waypoint(values.get("name", ""), "", values.get("description", ""), position)
            )


def _point(numbers: list[str]) -> Point:
    longitude, latitude, height = (number_of(each) for each in [*numbers, None, None, None][:3])
    return Point(position_of(latitude, longitude), height_of(height))
