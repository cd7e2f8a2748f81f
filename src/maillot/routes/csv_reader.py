"""A table of distance and height, as a spreadsheet saves it."""

import re
from typing import Final, NamedTuple

from maillot.engine.core.data import Fault
from maillot.files import words
from maillot.files.csv_text import Row
from maillot.files.errors import BadInput, on_line, quoted
from maillot.i18n import lazy
from maillot.routes import csv_numbers
from maillot.routes.csv_numbers import UNITS
from maillot.routes.route import Point, Route, Segment, Waypoint, height_of

# Headings in English, French, Czech, German, Dutch, Italian and Spanish, as `words.fold` spells them.
_DISTANCE: Final = re.compile(
    r"dist|^(km|kilomet|mile|mi$|pk\b)|afstand|strecke|entfernung|vzdalenost|^delka|^staniceni|^chilomet"
)
_IN_KM: Final = re.compile(r"km(?!/?h)|kilomet|^pk\b")
_STILL_TO_GO: Final = re.compile("parcourir|restant|togo|remaining|left|zbyv|docile")
_HEIGHT: Final = re.compile(r"^(enhanced)?(ele|alt|height|hohe|hoehe|hoogte|hauteur|quota|nadm|vyska|mn\.?m)")
_NOT_A_HEIGHT: Final = re.compile("gain|loss|diff|change")
_NAME: Final = re.compile(
    r"^(name|place|waypoint|label|town|nom|lieu|localite|commune|ville|ort|naam|nazev|misto|obec|jmeno"
    r"|location|pointdepassage|itineraire|libelle|popis|bod$|lokalita)"
)
_KIND: Final = re.compile(r"^(typ|kind|druh|tipo)")
_WORD: Final = re.compile(r"[A-Z]?[a-z]+?(?=km$|ft$|feet$|miles$|[^a-z]|$)|[A-Z]+")
_REMARK: Final = re.compile(r"```|#(?!N/A|[A-Z/0]+[!?]|#+$)")  # but a spreadsheet's #REF! is a fault
# Distances without a unit: no stage is longer than this in km, or shorter than that in metres.
_SURELY_KM: Final = 500
_SURELY_METRES: Final = 2000
_MOST_FAULTS: Final = 100
_EXPECTED: Final = lazy(
    "this is not a route; give a GPX, TCX, FIT or KML file, "
    "or a CSV with the columns distance (km) and height (m)"
)


class _Column(NamedTuple):
    title: str
    at: int | None
    unit: float | None = None

    def cell(self, row: Row) -> str:
        return row.cells[self.at] if self.at is not None and self.at < len(row.cells) else ""


class _Layout(NamedTuple):
    distance: _Column
    height: _Column
    name: _Column
    kind: _Column
    width: int


class _Quantity(NamedTuple):
    number: float
    unit: float | None


def read_table(rows: list[Row], source: str, *, one_notation: bool = True) -> Route:
    """A workbook has no `one_notation`: its numbers say nothing of what a text such as 1.200 means."""
    rows = _without_remarks(rows, source)
    layout, body = _find_table(rows, source)
    if not body:
        raise BadInput.at(source, "", lazy("there are no figures under the header"))
    cells = (column.cell(row) for row in body for column in layout[:2])
    mark = csv_numbers.decimal_mark(cells) if one_notation else None
    faults: list[Fault] = []
    distances = [_read_cell(faults, row, layout.distance, mark) for row in body]
    unreadable = {fault.place for fault in faults}
    heights = [_read_cell(faults, row, layout.height, mark) for row in body]
    for row, distance in zip(body, distances, strict=True):
        if len(row.cells) > layout.width:
            cause = lazy(
                "has more cells than there are columns; with decimal commas, separate cells by semicolons"
            )
            faults.append(Fault(on_line(row.line), cause))
        elif distance is None and on_line(row.line) not in unreadable:
            faults.append(Fault(on_line(row.line), lazy("the distance is missing")))
    if faults:
        raise BadInput(source, faults[:_MOST_FAULTS])

    route = Route(segments=[Segment()])
    known = [distance for distance in distances if distance]
    unit = _distance_unit(known, route, source)
    points = route.segments[0].points
    for row, distance, height in zip(body, known, heights, strict=True):
        metres = distance.number * (distance.unit or unit)
        if points and metres < (points[-1].distance or 0):
            cause = lazy(
                "the distance falls to {cell}; count it from the start",
                cell=quoted(layout.distance.cell(row)),
            )
            raise BadInput.at(source, on_line(row.line), cause)
        points.append(Point(None, height and height_of(height.number * (height.unit or 1)), metres))
        if layout.name.cell(row) or layout.kind.cell(row):
            route.waypoints.append(Waypoint(layout.name.cell(row), layout.kind.cell(row), "", None, metres))
    return route


def _without_remarks(rows: list[Row], source: str) -> list[Row]:
    """Scientific programs write the header as a remark, just above the figures."""
    kept = [row for row in rows if not _REMARK.match(row.cells[0])]
    above = [row for row in rows if kept and row.line < kept[0].line][-1:]
    for line, (first, *others) in above:
        header = Row(line, [first.lstrip("# "), *others])
        if csv_numbers.is_quantity(kept[0].cells[0]) and _read_header(header, source):
            return [header, *kept]
    return kept


def _find_table(rows: list[Row], source: str) -> tuple[_Layout, list[Row]]:
    """The columns and the rows of figures, below any title. Without a header: distance, height, name."""
    for index, row in enumerate(rows):
        if layout := _read_header(row, source):
            return _with_units_row(layout, [below for below in rows[index + 1 :] if below.cells != row.cells])
        filled = [at for at, cell in enumerate(row.cells) if cell]
        figures = [at for at in filled if csv_numbers.is_quantity(row.cells[at])]
        # A title may hold two numbers as well, but no figures follow it.
        is_named = len(filled) == 3 and any(
            csv_numbers.is_quantity(cell) for below in rows[index + 1 : index + 2] for cell in below.cells
        )
        if len(figures) == 2 and (len(filled) == 2 or is_named):
            if index and sum(map(bool, rows[index - 1].cells)) >= 2:
                cause = lazy('the columns are not recognised; head them "distance (km)" and "height (m)"')
                raise BadInput.at(source, on_line(rows[index - 1].line), cause)
            distance, height = _Column(lazy("distance"), figures[0]), _Column(lazy("height"), figures[1])
            name = _Column("", next((at for at in filled if at not in figures), None))
            return _Layout(distance, height, name, _Column("", None), len(row.cells)), rows[index:]
    raise BadInput.at(source, "", _EXPECTED)


def _with_units_row(layout: _Layout, body: list[Row]) -> tuple[_Layout, list[Row]]:
    """Some tables put their units on a row of their own, under the header."""
    stated = [UNITS.get(column.cell(row).strip("()[]").lower()) for row in body[:1] for column in layout[:2]]
    if not any(stated):
        return layout, body
    distance, height = (
        column._replace(unit=unit or column.unit) for column, unit in zip(layout[:2], stated, strict=True)
    )
    return layout._replace(distance=distance, height=height), body[1:]


def _read_header(row: Row, source: str) -> _Layout | None:
    titles = [words.fold(cell) for cell in row.cells]

    def find(pattern: re.Pattern[str]) -> list[int]:
        return [at for at, title in enumerate(titles) if pattern.search(title)]

    distances = [at for at in find(_DISTANCE) or find(_IN_KM) if not _STILL_TO_GO.search(titles[at])]
    heights = [at for at in find(_HEIGHT) if not _NOT_A_HEIGHT.search(titles[at])]
    heights = heights or find(re.compile(r"^(m|ft|cote(\(m\))?)$"))
    if not distances or not heights or distances == heights:
        return None
    if len(distances) > 1 or len(heights) > 1:
        one, other = (quoted(row.cells[at]) for at in max(distances, heights, key=len)[:2])
        cause = lazy("{one} and {other} could be the same column; remove one", one=one, other=other)
        raise BadInput.at(source, on_line(row.line), cause)

    def column(title: str, found: list[int]) -> _Column:
        written = _WORD.findall(row.cells[found[0]]) if found else []
        unit = next((UNITS[word.lower()] for word in written if word.lower() in UNITS), None)
        if not unit and found is distances and _IN_KM.search(titles[found[0]]):
            unit = UNITS["km"]
        return _Column(title, found[0] if found else None, unit)

    name, kind = column("name", find(_NAME)), column("type", find(_KIND))
    return _Layout(
        column(lazy("distance"), distances), column(lazy("height"), heights), name, kind, len(titles)
    )


def _read_cell(faults: list[Fault], row: Row, column: _Column, mark: str | None) -> _Quantity | None:
    cell = column.cell(row)
    if csv_numbers.is_missing(cell):
        return None
    try:
        number, unit = csv_numbers.quantity(cell, mark)
    except ValueError as error:
        faults.append(
            Fault(on_line(row.line), lazy("{column}: {cause}", column=column.title, cause=error.args[0]))
        )
        return None
    return _Quantity(number, unit or column.unit)


def _distance_unit(distances: list[_Quantity], route: Route, source: str) -> float:
    """The metres in a distance that states no unit."""
    if stated := next((distance.unit for distance in distances if distance.unit), None):
        return stated
    longest = max((distance.number for distance in distances), default=0)
    if _SURELY_KM < longest <= _SURELY_METRES:
        cause = lazy(
            'distances up to {longest:.0f} could be km or metres; head the column "distance (km)" or "(m)"',
            longest=longest,
        )
        raise BadInput.at(source, "", cause)
    if longest <= _SURELY_KM:
        route.notes.append(lazy("The distances state no unit, and were read as km."))
        return UNITS["km"]
    route.notes.append(lazy("The distances state no unit, and were read as metres."))
    return UNITS["m"]
