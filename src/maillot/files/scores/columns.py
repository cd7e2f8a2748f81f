"""A score sheet's columns, and its rows by column."""

import re
from typing import Final, NamedTuple

from maillot.engine.core.box import Box
from maillot.files import words
from maillot.files.checker import Checker
from maillot.files.csv_text import Row
from maillot.files.errors import quoted, unknown

# The columns that only some games use, by the key that `Box.sheet_keys` has for them.
OWN_COLUMNS: Final = {
    "beyond": "beyond",
    "cards": "cards",
    "corners": "corner",
    "out": "out",
    "with": "near",
    "white": "white",
    "keeps": "keeps",
}

_COMMON: Final = ("stage", "bib", "rider", "team", "round", "order", "notes")
_OTHER_NAMES: Final = {
    "bib": ("number", "no", "no.", "dossard"),
    "rider": ("name", "ridername"),
    "team": ("teamname",),
    "round": ("turn", "throws", "turns", "rounds"),
    "order": ("place", "position", "pos", "#"),
    "cards": ("cardsplayed",),
    "corner": ("corners", "cornerseconds"),
    "notes": ("note", "comment", "comments", "remark", "remarks"),
}
_COLUMN_OF: Final = {
    **{column: column for column in (*_COMMON, *OWN_COLUMNS.values())},
    **{other: column for column, others in _OTHER_NAMES.items() for other in others},
}
_MARK: Final = re.compile(r"(summit|sprint)([1-9]\d{0,2})?")
_REMARK: Final = re.compile(r"#(?!\d|N/A|[A-Z/0]+[!?])")  # but not a bib, or a spreadsheet's error
_NOTHING: Final = frozenset({"-", "–", "—", "n/a"})


class Entry(NamedTuple):
    """A row's cells by column. Empty ones are left out."""

    line: int
    cells: dict[str, str]
    headings: dict[str, str]  # what the sheet calls each column

    def place(self, column: str) -> str:
        return f"line {self.line}, {self.headings.get(column, column)}"


def column_named(heading: str) -> str | None:
    """The column under a heading, which may end in a remark in brackets, as in "Summit 1 (Aspin)"."""
    word = words.fold(heading.partition("(")[0]).rstrip(":*")
    if mark := _MARK.fullmatch(word):
        return f"{mark[1]} {mark[2] or 1}"
    return _COLUMN_OF.get(word)


def is_header(row: Row) -> bool:
    named = {column_named(cell) for cell in row.cells} - {None}
    return len(named) > 1 and bool(named & {"bib", "rider"})


def _read_header(check: Checker, header: Row, box: Box) -> list[str | None]:
    """Each cell's column; None for one without a heading."""
    known = [*_COMMON, *(column for key, column in OWN_COLUMNS.items() if key in box.sheet_keys)]
    marks = ["summit", "sprint"] if "sprints" in box.sheet_keys else ["summit"]
    columns: list[str | None] = []
    for position, heading in enumerate(header.cells, 1):
        column = column_named(heading)
        place = f"line {header.line}, column {position}"
        if heading and (column is None or column.split()[0] not in known + marks):
            check.fault(
                place, unknown(f"{box.title} column", heading, [*known, *(f"{mark} 1" for mark in marks)])
            )
        elif column in columns and column not in (None, "notes"):
            check.fault(place, f"{quoted(heading)} is a second {column} column")
        columns.append(column)
    if "round" not in columns and not check.fault_count:
        check.fault(f"line {header.line}", f'add a column "{box.round_word}", for when each rider finished')
    return columns


def read_entries(check: Checker, header: Row, rows: list[Row], box: Box) -> list[Entry]:
    """The rows under the header, less remarks and repeats of the header."""
    columns = _read_header(check, header, box)
    check.finish()
    headings = {column: heading for column, heading in zip(columns, header.cells, strict=True) if column}
    entries = []
    for row in rows:
        if _REMARK.match(row.cells[0]) or [column_named(cell) for cell in row.cells] == columns:
            continue
        cells = {}
        for position, cell in enumerate(row.cells):
            column = columns[position] if position < len(columns) else None
            if column and column != "notes" and cell and cell.lower() not in _NOTHING:
                cells[column] = cell
            elif cell and column is None and position > 0:  # the first may be the rows' own numbers
                cause = f"{quoted(cell)} is under no heading; has a cell slipped, or does a name need quotes?"
                check.fault(f"line {row.line}, column {position + 1}", cause)
        if cells:
            entries.append(Entry(row.line, cells, headings))
    if not entries:
        check.fault(f"line {header.line}", "there are no riders under the header")
    return entries
