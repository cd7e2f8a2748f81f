"""A score book as an .xlsx workbook: the sheet to fill in, and the results so far."""

import io
from collections.abc import Iterator
from typing import Final

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from maillot.engine.core.shapes import StandingsView
from maillot.files.scores.book import ScoreBook
from maillot.files.scores.workbook import RUNS_ON
from maillot.files.scores.writer import Cell, sheet_table
from maillot.i18n import t, tc
from maillot.story import telling

_LONGEST_CELL: Final = 32_000  # a spreadsheet cuts text a little beyond this
_TEXT: Final = "@"
_CLOCK: Final = "[h]:mm:ss"
_DAY: Final = 86_400
_NAME_WIDTH: Final = 24
_BOLD: Final = Font(bold=True)
_SOFT: Final = Font(italic=True, color="566577")
_YELLOW: Final = PatternFill("solid", fgColor="F6CF3F")
_PAPER: Final = PatternFill("solid", fgColor="F3EFE4")
_RULE: Final = Side("thin", color="D3C4A0")
_BOX: Final = Border(_RULE, _RULE, _RULE, _RULE)
_CENTRED: Final = Alignment(horizontal="center")
_LEFT: Final = Alignment(horizontal="left")


class _Seconds(int):
    """A figure to be shown as a time."""


def score_workbook(book: ScoreBook) -> bytes:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    _write_sheet(workbook.create_sheet(t("Score sheet")), book)
    if (reckoning := book.reckon(book.ridden)).stages:
        standings = telling.standings(book.standings(reckoning), book.setup)
        _write_results(workbook.create_sheet(t("Results")), standings)
    for sheet in workbook.worksheets:
        sheet.page_setup.orientation = "landscape"
        sheet.page_setup.fitToHeight = 0
        sheet.page_setup.fitToPage = True
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _put(sheet: Worksheet, line: int, values: list[Cell], **style: object) -> None:
    for column, value in enumerate((piece for each in values for piece in _pieces(each)), 1):
        cell = sheet.cell(line, column, value / _DAY if isinstance(value, _Seconds) else value)
        if isinstance(value, str):
            cell.data_type = "s"  # openpyxl takes "=..." for a formula, and "#N/A" for an error
            cell.quotePrefix = True  # and so would a spreadsheet, once the cell is edited
        else:
            cell.alignment = _CENTRED
        if isinstance(value, _Seconds):
            cell.number_format = _CLOCK
        for name, setting in style.items():
            setattr(cell, name, setting)


def _pieces(value: Cell) -> list[Cell]:
    if not isinstance(value, str) or len(value) <= _LONGEST_CELL:
        return [value]
    starts = range(0, len(value), _LONGEST_CELL)
    return [(RUNS_ON if start else "") + value[start : start + _LONGEST_CELL] for start in starts]


def _write_sheet(sheet: Worksheet, book: ScoreBook) -> None:
    above, columns, below = sheet_table(book)
    for line, row in enumerate(above, 1):
        _put(sheet, line, row, font=_BOLD if line == 1 else _SOFT, alignment=_LEFT)
    top = len(above) + 1
    _put(sheet, top, [*columns.values()], font=_BOLD, fill=_YELLOW, alignment=_CENTRED)
    # Or a list of bibs, such as 1/2, would turn into a date.
    texts = {"rider", "team", *(column.name for column in book.form.of("riders"))}
    for line, row in enumerate(below, top + 1):
        if len(row) == 1:
            _put(sheet, line, [*row, *[None] * (len(columns) - 1)], font=_BOLD, fill=_PAPER)
            continue
        _put(sheet, line, row, border=_BOX)
        for column, name in enumerate(columns, 1):
            if name in texts:
                sheet.cell(line, column).number_format = _TEXT
    for column, (name, heading) in enumerate(columns.items(), 1):
        width = _NAME_WIDTH if name in ("rider", "team") else max(len(heading) + 2, 16 if column == 1 else 9)
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.print_title_rows = f"{top}:{top}"


def _write_results(sheet: Worksheet, standings: StandingsView) -> None:
    _put(
        sheet,
        1,
        [t("{title}, edition {edition}", title=standings["title"], edition=standings["edition"])],
        font=_BOLD,
    )
    who: list[Cell] = [
        tc("column", "Place"),
        tc("column", "Bib"),
        tc("column", "Rider"),
        tc("column", "Team"),
    ]
    line = 3
    for title, headings, rows in _tables(standings):
        _put(sheet, line, [title], font=_BOLD)
        _put(sheet, line + 1, [*who, *headings], font=_BOLD, fill=_YELLOW, alignment=_CENTRED)
        for below, row in enumerate(rows, line + 2):
            _put(sheet, below, row)
        line += len(rows) + 3
    for letter in "CDEFGH":
        sheet.column_dimensions[letter].width = _NAME_WIDTH if letter in "CD" else 16


def _tables(standings: StandingsView) -> Iterator[tuple[str, list[Cell], list[list[Cell]]]]:
    """The classifications, then each stage: a title, the headings of its figures, and its rows."""

    def who(rider: int | None, seat: int) -> list[Cell]:
        named = None if rider is None else standings["riders"][rider]
        return [named["bib"] if named else None, named["name"] if named else None, standings["teams"][seat]]

    for table in standings["classifications"]:
        figure = _Seconds if table["unit"] == "time" else int
        rows = [
            [row["place"], *who(row["rider"], row["seat"]), figure(row["value"]), figure(row["gap"])]
            for row in table["rows"]
        ]
        if rows:
            yield table["title"], [tc("column", "Total"), tc("column", "Gap")], rows
    for stage in standings["stages"]:
        rows = [
            [
                placing["place"],
                *who(placing["rider"], standings["riders"][placing["rider"]]["seat"]),
                None if placing["gap"] is None or placing["gap"] < 0 else _Seconds(placing["gap"]),
                placing["points"] or None,
                placing["mountain_points"] or None,
                None
                if placing["status"] == "finished"
                else telling.word_for(standings["game"], placing["status"]),
            ]
            for placing in stage["placings"]
        ]
        title = t("Stage {number}: {name}", number=stage["index"] + 1, name=stage["name"])
        yield title, [tc("column", "Gap"), tc("column", "Points"), tc("column", "Climbs"), None], rows
