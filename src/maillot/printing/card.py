"""Draws the profile card: the stage at a glance, and how to lay out its sheets."""

from collections.abc import Iterator
from typing import Final
from xml.etree.ElementTree import Element

from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.printing.layout import HEIGHT, Paper
from maillot.printing.marks import Mark, marks_of
from maillot.printing.markup import polygon, polyline, tag

_WIDTH: Final = 240
_MARGIN: Final = 5
_TOP: Final = 11
_GROUND: Final = 50
_BASE: Final = 58
_BADGES: Final = {"sprint": "S", "check": "T", "zone": "Z"}


def profile_card(course: Data, paper: Paper) -> Element:
    box = BOXES[course["game"]]
    ends = " to ".join(filter(None, [course["start"], course["finish"]]))
    facts = [box.title, course["kind"], f"{course['length']} {box.space_word}s", ends]
    if "winner_seconds" in course:
        minutes, seconds = divmod(course["winner_seconds"], 60)
        facts.append(f"winner's time {minutes // 60}h {minutes % 60:02}′ {seconds:02}″")
    if course.get("limit"):
        facts.append(f"time limit +{course['limit'] // 60}′")
    if "great_escape" in course:
        facts.append(f"Great Escape +{course['great_escape']}")
    marks = [mark for mark in marks_of(course) if mark.has_line]
    parts = [
        tag("h1", "", course["name"]),
        tag("p", "facts", " · ".join(filter(None, facts))),
        tag("p", "about", course["about"] or ""),
        _profile(course, marks),
        tag("ul", "key", _key(course)),
        tag("ul", "marks", map(_entry, marks)),
        tag("p", "instructions", _instructions(paper, course["length"], box.space_word)),
    ]
    return tag("section", "card", parts)


def heights_of(road: list[Data]) -> list[float]:
    """The height at the start and after each space. A descent gives back most of what was climbed."""
    heights = [0.0]
    for section in road:
        foot, length, slope = heights[-1], section["length"], section["slope"]
        rise = slope if slope >= 0 else -min(3.2, max(0.5, foot * 0.85 / length))
        heights += [foot + rise * (step + 1) for step in range(length)]
    lowest = min(heights)
    return [height - lowest for height in heights]


def _profile(course: Data, marks: list[Mark]) -> Element:
    length = course["length"]
    heights = heights_of(course["road"])
    scale = (_GROUND - _TOP) / max(*heights, min(45, length * 0.28))
    xs = [_MARGIN + (_WIDTH - 2 * _MARGIN) * space / length for space in range(length + 1)]
    skyline = [(x, _GROUND - height * scale) for x, height in zip(xs, heights, strict=True)]
    parts = []
    for section in course["road"]:
        start, end = skyline[section["from"] - 1], skyline[section["to"]]
        outline = [(start[0], _BASE), start, end, (end[0], _BASE)]
        parts.append(polygon(f"slope{section['slope']}", outline))
        if section.get("cobbles"):
            parts.append(polygon("cobbles", outline))
    corners = [skyline[0], *(skyline[section["to"]] for section in course["road"])]
    parts.append(polygon("edge", [(xs[0], _BASE), *corners, (xs[-1], _BASE)]))
    categories = {summit["at"]: summit["category"] or "▲" for summit in course["summits"]}
    for mark in marks:
        x, y = skyline[mark.at]
        letter = tag("text", "", _BADGES.get(mark.kind) or categories[mark.at], x=x, y=y - 4.2)
        parts.append(polyline("lane", [(x, y - 3), (x, _BASE)]))
        parts.append(
            tag(
                "g", f"sign {mark.kind}", [tag("rect", x=x - 3.2, y=y - 8, width=6.4, height=5, rx=1), letter]
            )
        )
    step = next(step for step in (5, 10, 20, 50, 100, length) if length / step <= 20)
    parts += [tag("text", "tick", str(at), x=xs[at], y=_BASE + 4.5) for at in range(0, length + 1, step)]
    return tag("svg", "profile", parts, viewBox=f"0 0 {_WIDTH} {_BASE + 6}", role="img", aria_label="Profile")


def _key(course: Data) -> Iterator[Element]:
    used = sorted({(section["slope"], section["terrain"]) for section in course["road"]})
    swatches = [(f"slope{slope}", terrain) for slope, terrain in used]
    if any(section.get("cobbles") for section in course["road"]):
        swatches.append(("cobbles", "cobbles"))
    for paint, name in swatches:
        swatch = tag(
            "svg", "", [tag("rect", paint, width=12, height=7)], viewBox="0 0 12 7", aria_hidden="true"
        )
        yield tag("li", "", [swatch, tag("span", "", name)])


def _entry(mark: Mark) -> Element:
    points = ", ".join(map(str, mark.points))
    cells = [
        tag("b", "", str(mark.at)),
        tag("span", "", mark.label),
        tag("small", "", points),
    ]
    return tag("li", mark.kind, cells)


def _instructions(paper: Paper, length: int, space_word: str) -> str:
    sheets = paper.sheets(length)
    joining = (
        f"Trim the top margin off each of the {sheets} sheets and lay it against the foot of the one "
        f"before, so that the road runs on. The board is {paper.width / 10:.0f} by "
        f"{sheets * HEIGHT / 10:.0f} cm. "
    )
    return (
        f"Print at full size, on one side. {joining if sheets > 1 else ''}The first rider into a "
        f"{space_word} takes the racing line, which is the lane with the number."
    )
