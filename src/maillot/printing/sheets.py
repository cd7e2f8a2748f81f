"""Draws the sheets of the board."""

from collections.abc import Iterator
from itertools import groupby
from typing import Final
from xml.etree.ElementTree import Element

from maillot.engine.core.shapes import LaidSection
from maillot.i18n import t, tc
from maillot.printing.board import Board
from maillot.printing.layout import HEIGHT, LANE, ROW_HEIGHT, ROWS, Paper, Slot
from maillot.printing.marks import Mark, marks_of
from maillot.printing.markup import polygon, polyline, tag

_FULL_HALF: Final = 2 * LANE
_KERB: Final = 1.5
#: About the width of a letter on a sign.
_LETTER: Final = 2.0
#: Signs stay this far from the sides of the sheet, clear of the bends.
_SIGN_MARGIN: Final = 46


def board_sheets(board: Board) -> Iterator[Element]:
    course, paper, count = board.course, board.paper, board.sheets
    sections = {space: part for part in course["road"] for space in range(part["from"], part["to"] + 1)}
    marks = sorted([*_end_signs(board), *marks_of(board)], key=lambda mark: mark.at)
    last = board.last_slot + (not board.run_off)
    for sheet in range(count):
        slots = {space: Slot(paper, space) for space in paper.spaces_on(sheet) if space <= last}
        here = [mark for mark in marks if mark.at in slots]
        parts = [
            tag("rect", "grass", width=paper.width, height=HEIGHT),
            *_trees(paper, sheet, last_row=slots[max(slots)].top),
            *(_bed(slot, sections.get(space)) for space, slot in slots.items()),
            *(_space(board, slots[space], space, sections[space]) for space in slots if space in sections),
            *(
                _beyond(slots[space], space - course["length"])
                for space in slots
                if _is_run_off(board, space)
            ),
            *(_line(slots[mark.at], mark, sections[mark.at]) for mark in here if mark.badge),
            *_ends(board, slots),
            *_signs(paper, here, slots),
            _sheet_number(paper, sheet, count),
        ]
        yield tag(
            "svg",
            "board",
            parts,
            viewBox=f"0 0 {paper.width:g} {HEIGHT:g}",
            width=f"{paper.width:g}mm",
            height=f"{HEIGHT:g}mm",
            role="img",
            aria_label=t("Sheet {number} of {count}", number=sheet + 1, count=count),
        )


def _half(section: LaidSection | None) -> float:
    return float(section["width"]) * LANE / 2 if section else _FULL_HALF


def _bed(slot: Slot, section: LaidSection | None) -> Element:
    half = _half(section)
    kerb = polygon("kerb", slot.band(half + _KERB, -half - _KERB))
    return tag("g", "", [kerb] if section else [kerb, polygon("apron", slot.band(half, -half))])


def _space(board: Board, slot: Slot, space: int, section: LaidSection) -> Element:
    half, slope = _half(section), section["slope"]
    whole = slot.band(half, -half)
    lanes = [half - (lane + 0.5) * LANE for lane in range(section["width"])]
    x, y = slot.at(0.5, lanes[0])
    parts = [
        polygon(f"slope{slope}", whole),
        *([polygon("cobbles", whole)] if section.get("cobbles") else []),
        polygon("racing-lane", slot.band(half, half - LANE)),
        *(polyline("lane", slot.line(lane + LANE / 2)) for lane in lanes[1:]),
        polyline("racing-line", slot.line(half - 1.8)),
        *(_slope_mark(slot, lane, slope) for lane in lanes[1:] if slope),
        polygon("edge", whole),
        tag("text", "number", str(space), x=x, y=y + 1),
    ]
    if board.grid and space <= board.grid.spaces + 1:
        parts.insert(1, polygon("grid" if space <= board.grid.spaces else "grid spare", whole))
        note = (
            tc("line", "Start")
            if space <= board.grid.spaces
            else t("Start, if over {riders}", riders=board.grid.riders)
        )
        middle = slot.at(0.5, -LANE / 2 if len(lanes) > 1 else 0)
        place = f"translate({middle[0]:.1f} {middle[1]:.1f}) rotate({slot.heading(0.5) - 90:.0f})"
        parts.append(tag("text", "grid-note", note, transform=place, y=1 if len(lanes) > 1 else -6))
    if slope:
        parts.append(tag("text", "terrain", board.word(section["terrain"]), x=x, y=y + 3.8))
    return tag("g", "space", parts, data_space=space)


def _is_run_off(board: Board, space: int) -> bool:
    return 0 < space - board.course["length"] <= board.run_off


def _beyond(slot: Slot, count: int) -> Element:
    x, y = slot.at(0.55)
    parts = [
        polygon("edge", slot.band(_FULL_HALF, -_FULL_HALF)),
        tag("text", "run-off", f"+{count}", x=x, y=y + 2.5),
    ]
    return tag("g", "", parts, data_beyond=count)


def _slope_mark(slot: Slot, offset: float, slope: int) -> Element:
    """A chevron for each grade uphill, or an arrow downhill: they survive a printer without colour."""
    chevrons = "".join(f"M{n * 2.6 - slope * 1.3:.1f}-2.4l2.4 2.4-2.4 2.4" for n in range(slope))
    x, y = slot.at(0.5, offset)
    place = f"translate({x:.1f} {y:.1f}) rotate({slot.heading(0.5):.0f})"
    return tag("path", "slope-mark", d=chevrons or "M-4 0h8M1.6-2.4 4 0 1.6 2.4", transform=place)


def _line(slot: Slot, mark: Mark, section: LaidSection) -> Element:
    return polyline(f"line {mark.kind}", slot.across(0.5 / slot.length, _half(section) + _KERB))


def _end_signs(board: Board) -> Iterator[Mark]:
    """An end of the road that has no blank slot for its name gets a sign."""
    course = board.course
    if board.grid:
        yield Mark(1, "end", tc("line", "Start"), course["start"] or "")
    if board.run_off:
        yield Mark(course["length"] + 1, "end", t("Finish"), course["finish"] or "")


def _ends(board: Board, slots: dict[int, Slot]) -> Iterator[Element]:
    course = board.course
    if slot := slots.get(0):
        yield from _chequers(slot, at_its_end=True)
        yield _banner(slot, 0.3, tc("line", "Start"), course["start"] or "")
    if slot := slots.get(course["length"] + 1):
        yield from _chequers(slot, at_its_end=False)
        if not board.run_off:
            yield _banner(slot, 0.5, t("Finish"), course["finish"] or "")


def _chequers(slot: Slot, at_its_end: bool) -> Iterator[Element]:
    for style, from_line in (("chequers", 1.1), ("chequers shifted", 3.2)):
        share = from_line / slot.length
        yield polyline(style, slot.across(1 - share if at_its_end else share, _FULL_HALF))


def _banner(slot: Slot, share: float, word: str, name: str) -> Element:
    x, y = slot.at(share)
    words = [tag("text", "banner", word), tag("text", "banner-name", name, y=5.5, **_squeezed(name, 50))]
    return tag("g", "", words, transform=f"translate({x:.1f} {y:.1f}) rotate({slot.heading(share) - 90:.0f})")


def _squeezed(text: str, room: float) -> dict[str, str | float]:
    """Attributes that set a text's width, whatever fonts the reader has."""
    return {"textLength": min(room, len(text) * _LETTER), "lengthAdjust": "spacingAndGlyphs"}


def _signs(paper: Paper, marks: list[Mark], slots: dict[int, Slot]) -> Iterator[Element]:
    """A sign on the verge above each mark, pushed along the row where two would collide."""
    for top, in_row in groupby(marks, key=lambda mark: slots[mark.at].top):
        row = sorted(in_row, key=lambda mark: slots[mark.at].at(0.5)[0])
        texts = [mark.label if mark.kind == "end" else f"{mark.at} · {mark.label}" for mark in row]
        widths = [len(text) * _LETTER + 5 for text in texts]
        scale = min(1, (paper.width - 2 * _SIGN_MARGIN) / sum(widths))
        left: float = _SIGN_MARGIN
        for index, mark in enumerate(row):
            width = widths[index] * scale
            last_chance = paper.width - _SIGN_MARGIN - sum(widths[index:]) * scale
            left = min(max(left, slots[mark.at].at(0.5)[0] - width / 2), last_chance)
            plate = tag("rect", x=left, y=top + 0.3, width=width - 1, height=5.2, rx=1)
            words = _squeezed(texts[index], width - 1 - 3 * scale)
            yield tag(
                "g",
                f"sign {mark.kind}",
                [plate, tag("text", "", texts[index], x=left + width / 2 - 0.5, y=top + 4.2, **words)],
            )
            left += width


def _trees(paper: Paper, sheet: int, last_row: float) -> Iterator[Element]:
    """Trees in the nooks outside the bends, and a wood where the last sheet has no road."""
    for row in range(ROWS):
        top = row * ROW_HEIGHT
        nooks = [(6.0, top + ROW_HEIGHT - 3), (15.0, top + ROW_HEIGHT - 1), (paper.width - 6, top + 12)]
        wood = [(70 + n * (paper.width - 140) / 11, top + 22 + n * 13 % 32) for n in range(12)]
        for n, (x, y) in enumerate(wood if top > last_row else nooks):
            eastward = (sheet * ROWS + row) % 2 == 0
            yield tag(
                "use", href="#fir" if (n + row) % 2 else "#oak", x=x if eastward else paper.width - x, y=y
            )


def _sheet_number(paper: Paper, sheet: int, count: int) -> Element:
    x = paper.width - 19 if sheet * ROWS % 2 == 0 else 19
    return tag("text", "sheet-number", f"{sheet + 1} / {count}", x=x, y=5.5)


def shared_shapes() -> Element:
    """What the sheets refer to by id."""
    stones = [(0.25, 0.25), (0.25, 3.65), (2.85, -1.45), (2.85, 1.95), (2.85, 5.35)]
    paving = [tag("rect", "stone", x=x, y=y, width=2.1, height=2.9, rx=0.9) for x, y in stones]
    trunk = "M-.6 0v-3h1.2v3z"
    crowns = {
        "oak": "M-3-2.5a2.6 2.6 0 0 1-.4-5 3.4 3.4 0 0 1 6.8 0 2.6 2.6 0 0 1-.4 5z",
        "fir": "M0-11l2.6 5H1.5L4-1.6h-8L-1.5-6h-1.1z",
    }
    shapes = [
        tag("pattern", "", paving, id="cobbles", width=5.2, height=6.8, patternUnits="userSpaceOnUse"),
        *(
            tag("g", "", [tag("path", "trunk", d=trunk), tag("path", name, d=crown)], id=name)
            for name, crown in crowns.items()
        ),
    ]
    return tag("svg", "shapes", [tag("defs", "", shapes)], width=0, height=0, aria_hidden="true")
