"""Builds HTML and SVG as a tree, so that a name can only ever be text."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from maillot.printing.layout import Point


def tag(name: str, classes: str = "", content: str | Iterable[Element] = (), **given: str | float) -> Element:
    attributes = {
        key.replace("_", "-"): value if isinstance(value, str) else f"{round(value, 2):g}"
        for key, value in given.items()
    }
    element = Element(name, {"class": classes, **attributes} if classes else attributes)
    if isinstance(content, str):
        element.text = content
    else:
        element.extend(content)
    return element


def polygon(classes: str, points: Iterable[Point]) -> Element:
    return tag("polygon", classes, points=_listed(points))


def polyline(classes: str, points: Iterable[Point]) -> Element:
    return tag("polyline", classes, points=_listed(points))


def _listed(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
