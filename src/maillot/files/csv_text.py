"""Tables as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Final, NamedTuple

from maillot.files import words
from maillot.files.errors import BadInput, on_line
from maillot.files.text import plain_lines
from maillot.i18n import lazy

# The comma comes last because a file split by any of the others may be full of decimal commas.
_DELIMITERS: Final = "\t;|,"
_LINES_SAMPLED: Final = 200
_FORMULA: Final = re.compile(r"'*[=+\-@\t\r]")


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_rows(text: str, source: str) -> list[Row]:
    """The rows that are not blank, with tidy cells and no empty ones at the end, whatever the delimiter."""
    text = plain_lines(text)
    stated = re.match(r'"?sep=(.)"?[,;]*\n', text, re.IGNORECASE)  # Excel's own hint
    delimiter = stated[1] if stated and stated[1] in _DELIMITERS else _delimiter(text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    line = 1
    try:
        for given in reader:
            if any(cell.count("\n") and cell.count(delimiter) > 1 for cell in given):
                raise csv.Error  # an open quote has swallowed the rows after it
            cells = [_unguarded(words.tidy(cell)) for cell in given]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not (stated and line == 1):
                rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error:
        cause = lazy('a quote (") is opened and never closed, or a cell is far too long')
        raise BadInput.at(source, on_line(line), cause) from None
    return rows


def write_rows(rows: Iterable[Iterable[object]]) -> str:
    """CSV in which no text can be taken for a formula. Its byte-order mark tells Excel that it is UTF-8."""
    out = io.StringIO()
    csv.writer(out).writerows([_guarded(cell) for cell in row] for row in rows)
    return "\ufeff" + out.getvalue()


def _delimiter(text: str) -> str:
    """The first delimiter that splits a fair share of the lines that any of them splits."""
    lines = [re.sub(r'"[^"]*"', "", line) for line in text.split("\n", _LINES_SAMPLED)[:_LINES_SAMPLED]]
    split = {mark: sum(mark in line.strip() for line in lines) for mark in _DELIMITERS}
    return next(mark for mark in _DELIMITERS if split[mark] * 2 > max(split.values()) or mark == ",")


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
