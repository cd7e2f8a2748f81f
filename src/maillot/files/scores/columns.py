"""A score sheet's columns, and its rows by column."""

import re
from functools import cache
from typing import Final, NamedTuple

from maillot.engine.core.box import Box
from maillot.engine.registry import BOXES
from maillot.files import words
from maillot.files.csv_text import Row
from maillot.files.errors import quoted, unknown
from maillot.files.faults import Faults
from maillot.files.scores.form import every_column, form_of
from maillot.i18n import lazy

# The columns of every game, with what people call them in English, French and Czech.
_COMMON: Final = {
    "stage": ("étape", "etapa"),
    "bib": ("number", "no", "no.", "dossard", "n°", "numéro", "číslo", "startovní číslo"),
    "rider": ("name", "rider name", "coureur", "nom", "jezdec", "závodník", "jméno"),
    "team": ("team name", "équipe", "tým", "stáj"),
    "round": ("turns", "rounds", "tour", "tours", "lancers", "kolo", "tah", "hody"),
    "order": ("place", "position", "pos", "#", "ordre", "rang", "pořadí", "místo"),
    "notes": (
        "note",
        "comment",
        "comments",
        "remark",
        "remarks",
        "remarque",
        "remarques",
        "poznámka",
        "poznámky",
    ),
}
OUT_WORDS: Final = ("out", "dnf", "abandon", "hors course", "odstoupil", "vzdal")
_MARK_WORDS: Final = {
    "summit": ("summit", "sommet", "col", "vrchol", "horskapremie"),
    "sprint": ("sprint", "spurt", "rychlostnipremie"),
}
_STATED: Final = re.compile(r"\[([^][]+)\]$")
_REMARK: Final = re.compile(r"#(?!\d|N/A|[A-Z/0]+[!?])")  # but not a bib, or a spreadsheet's error
_NOTHING: Final = frozenset({"-", "–", "—", "n/a"})


class Entry(NamedTuple):
    """A row's cells by column. Empty ones are left out, and those that only say so are in `dashes`."""

    line: int
    cells: dict[str, str]
    dashes: dict[str, str]
    headings: dict[str, str]  # what the sheet calls each column

    def place(self, column: str) -> str:
        return lazy("line {line}, {column}", line=self.line, column=self.headings.get(column, column))


def line_place(line: int) -> str:
    return lazy("line {line}", line=line)


def heading(name: str, label: str, english: str) -> str:
    """A translated heading carries its column's name, so that it is read in any language."""
    return name if label == english else f"{label} [{name}]"


def column_named(text: str) -> str | None:
    """The column under a heading, which may end in a remark in brackets, as in "Summit 1 (Aspin)"."""
    stated = _STATED.search(text)
    word = words.fold(stated[1] if stated else text.partition("(")[0]).rstrip(":*")
    if mark := re.fullmatch(r"(\D+)([1-9]\d{0,2})?", word):
        for kind, spellings in _MARK_WORDS.items():
            if mark[1] in spellings:
                return f"{kind} {mark[2] or 1}"
    return _columns_by_word().get(word)


@cache
def _columns_by_word() -> dict[str, str]:
    names = [*_COMMON.items(), ("out", OUT_WORDS)]
    names += [("round", (each.name,)) for game in BOXES for each in form_of(game).rounds]
    names += [(column.name, column.aliases) for column in every_column() if column.kind != "out"]
    return {words.fold(word): name for name, others in names for word in (name, *others)}


def is_header(row: Row) -> bool:
    named = {column_named(cell) for cell in row.cells} - {None}
    return len(named) > 1 and bool(named & {"bib", "rider"})


def _cell_place(line: int, position: int) -> str:
    return lazy("line {line}, column {number}", line=line, number=position + 1)


def _read_header(faults: Faults, header: Row, box: Box) -> list[str | None]:
    """Each cell's column; None for one without a heading."""
    form = form_of(box.id)
    known = [*_COMMON, *(column.name for column in form.columns)]
    columns: list[str | None] = []
    for position, text in enumerate(header.cells):
        column = column_named(text)
        place = _cell_place(header.line, position)
        if text and (column is None or column.split()[0] not in [*known, *form.marks]):
            choices = [*known, *(f"{mark} 1" for mark in form.marks)]
            faults.fault(place, unknown(lazy("{game} column", game=box.title), text, choices))
        elif column in columns and column not in (None, "notes"):
            faults.fault(
                place, lazy("{heading} is a second {name} column", heading=quoted(text), name=column)
            )
        columns.append(column)
    faults.finish()
    if "round" not in columns:
        cause = lazy('add a column "{name}", for when each rider finished', name=form.rounds[0].name)
        faults.fault(line_place(header.line), cause)
    faults.finish()
    return columns


def read_entries(faults: Faults, header: Row, rows: list[Row], box: Box) -> list[Entry]:
    """The rows under the header, less remarks and repeats of the header."""
    columns = _read_header(faults, header, box)
    headings = {column: text for column, text in zip(columns, header.cells, strict=True) if column}
    entries = []
    for row in rows:
        if _REMARK.match(row.cells[0]) or _repeats(row, columns):
            continue
        entry = Entry(row.line, {}, {}, headings)
        for position, cell in enumerate(row.cells):
            column = columns[position] if position < len(columns) else None
            if cell and column and column != "notes":
                (entry.dashes if cell.lower() in _NOTHING else entry.cells)[column] = cell
            elif cell and column is None and position > 0:  # the first may be the rows' own numbers
                cause = lazy(
                    "{cell} is under no heading; has a cell slipped, or does a name need quotes?",
                    cell=quoted(cell),
                )
                faults.fault(_cell_place(row.line, position), cause)
        if entry.cells:
            entries.append(entry)
    if not entries:
        faults.fault(line_place(header.line), lazy("there are no riders under the header"))
    return entries


def _repeats(row: Row, columns: list[str | None]) -> bool:
    pairs = zip(row.cells, columns, strict=False)
    return len(row.cells) == len(columns) and all(column_named(cell) == column for cell, column in pairs)
