"""Draws the profile card: the stage at a glance, and how to lay out its sheets."""

from collections.abc import Iterator
from typing import Final
from xml.etree.ElementTree import Element

from maillot.engine.core.shapes import LaidSection, RuleSet
from maillot.engine.registry import BOXES
from maillot.files.rulesets import edition_of
from maillot.files.scores.form import worded
from maillot.i18n import t
from maillot.i18n.phrasebook import phrasebook
from maillot.printing.board import Board
from maillot.printing.layout import HEIGHT, Point
from maillot.printing.marks import Mark, marks_of
from maillot.printing.markup import polygon, polyline, tag
from maillot.printing.rule_page import has_house_rules

_WIDTH: Final = 240
_MARGIN: Final = 5
_TOP: Final = 11
_GROUND: Final = 44
_BASE: Final = 50
_BADGE_WIDTH: Final = 6.4
_BADGE_HEIGHT: Final = 5
_BADGE_GAP: Final = 0.6
_ROOMY: Final = 10  # marks that fit in two columns under the longest name and description
_CLOSE: Final = 24


def profile_card(board: Board, rules: RuleSet) -> Element:
    course = board.course
    start, finish = course["start"], course["finish"]
    facts = [
        t("{game}, edition {edition}", game=BOXES[course["game"]].title, edition=edition_of(rules)),
        t("House rules") if has_house_rules(rules) else "",
        board.word(course["kind"]),
        t("{start} to {finish}", start=start, finish=finish) if start and finish else start or finish,
        phrasebook(course["game"]).say("terms.spaces", {"it": course["length"]}),
        *board.form.told(course),
    ]
    marks = [mark for mark in marks_of(board) if mark.badge]
    parts = [
        tag("h1", "", course["name"]),
        tag("p", "facts", " · ".join(filter(None, facts))),
        tag("p", "about", course["about"] or ""),
        _profile(board, marks),
        tag("ul", "key", _key(board)),
        tag("ul", "marks", map(_entry, marks)),
        tag("p", "instructions", " ".join(filter(None, _instructions(board)))),
    ]
    packing = "" if len(marks) <= _ROOMY else " close" if len(marks) <= _CLOSE else " close packed"
    return tag("section", f"card{packing}", parts)


def heights_of(road: list[LaidSection]) -> list[float]:
    """The height at the start and after each space. A descent gives back most of what was climbed."""
    heights = [0.0]
    for section in road:
        foot, length, slope = heights[-1], section["length"], section["slope"]
        rise = slope if slope >= 0 else -min(3.2, max(0.5, foot * 0.85 / length))
        heights += [foot + rise * (step + 1) for step in range(length)]
    lowest = min(heights)
    return [height - lowest for height in heights]


def _profile(board: Board, marks: list[Mark]) -> Element:
    course = board.course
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
    tops = _badge_tops([skyline[mark.at] for mark in marks])
    for mark, top in zip(marks, tops, strict=True):
        x = skyline[mark.at][0]
        parts.append(polyline("lane", [(x, skyline[mark.at][1] if top is None else top), (x, _BASE)]))
    for mark, top in zip(marks, tops, strict=True):
        if top is not None:
            x = skyline[mark.at][0]
            plate = tag("rect", x=x - _BADGE_WIDTH / 2, y=top, width=_BADGE_WIDTH, height=_BADGE_HEIGHT, rx=1)
            parts.append(
                tag("g", f"sign {mark.kind}", [plate, tag("text", "", mark.badge, x=x, y=top + 3.8)])
            )
    step = next(step for step in (5, 10, 20, 50, 100, length) if length / step <= 20)
    parts += [tag("text", "tick", str(at), x=xs[at], y=_BASE + 4.5) for at in range(0, length + 1, step)]
    view = f"0 0 {_WIDTH} {_BASE + 6}"
    return tag("svg", "profile", parts, viewBox=view, role="img", aria_label=t("Profile"))


def _badge_tops(feet: list[Point]) -> list[float | None]:
    """Each badge stands above its place, or else as near as is clear of the others. None if nowhere is."""
    tier = _BADGE_HEIGHT + _BADGE_GAP
    placed: list[Point] = []
    tops: list[float | None] = []
    for x, y in feet:
        beside = [top for other, top in placed if abs(other - x) < _BADGE_WIDTH + _BADGE_GAP]
        usual = y - _BADGE_HEIGHT - 3
        tried = [
            usual,
            *sorted((top - tier for top in beside), reverse=True),
            *sorted(top + tier for top in beside),
        ]
        clear = (top for top in tried if all(abs(top - other) > _BADGE_HEIGHT for other in beside))
        tops.append(top := next((top for top in clear if 0 <= top <= _BASE - _BADGE_HEIGHT), None))
        if top is not None:
            placed.append((x, top))
    return tops


def _key(board: Board) -> Iterator[Element]:
    road = board.course["road"]
    used = sorted({(section["slope"], section["terrain"]) for section in road})
    swatches = [(f"slope{slope}", board.word(terrain)) for slope, terrain in used]
    if any(section.get("cobbles") for section in road):
        swatches.append(("cobbles", t("Cobbles")))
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


def _instructions(board: Board) -> Iterator[str]:
    yield t("Print at full size, on one side.")
    if board.sheets > 1:
        yield t(
            "Trim the top margin off each sheet and lay it against the foot of the one before, "
            "so that the road runs on."
        )
    width, height = round(board.paper.width / 10), round(board.sheets * HEIGHT / 10)
    yield t("The board is {width} by {height} cm.", width=width, height=height)
    yield worded(board.form.board.guide)
    grid = {**board.grid._asdict(), "more": board.grid.spaces + 1} if board.grid else {}
    yield worded(board.form.board.help, **grid)
