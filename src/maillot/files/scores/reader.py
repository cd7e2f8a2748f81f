"""Reads a score sheet."""

import re
from dataclasses import dataclass
from pathlib import Path

from maillot.engine.core.data import Fault
from maillot.engine.registry import BOXES
from maillot.files import catalogue, limits, text, words
from maillot.files.csv_text import Row, read_rows
from maillot.files.errors import BadInput, unknown
from maillot.files.faults import Faults
from maillot.files.scores.book import Reckoning, ScoreBook, check_game
from maillot.files.scores.checks import Slip
from maillot.files.scores.columns import Entry, column_named, is_header, read_entries
from maillot.files.scores.field import Field
from maillot.files.scores.head import Head
from maillot.files.scores.stage_rows import StageRows
from maillot.files.scores.workbook import is_workbook, read_worksheets
from maillot.files.setups import make_setup
from maillot.i18n import lazy

_LABELLED = re.compile(r"(?:(?:stage|[eé]tap[ea]) ?)?(\d+)(?:[.:)]? .*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Given:
    """What the caller knows of the game. It overrides the sheet's head, which may then be left out."""

    game: str | None = None
    tour: str | None = None
    stage: str | None = None
    options: tuple[str, ...] = ()  # as name=value
    rules: Path | None = None
    usual_game: str | None = None  # unlike `game`, this gives way to the sheet's own


@dataclass(frozen=True)
class ScoreSheet:
    source: str
    book: ScoreBook
    lines: list[dict[int, int]]  # for each stage, the line of each rider's row

    def score(self) -> Reckoning:
        """Every stage on the sheet, scored, or BadInput that names the lines at fault."""
        reckoning = self.book.reckon(self.book.ridden)
        if reckoning.slips:
            stage = len(reckoning.stages)
            raise BadInput(
                self.source, [Fault(self._place(stage, slip), slip.cause) for slip in reckoning.slips]
            )
        return reckoning

    def _place(self, index: int, slip: Slip) -> str:
        lines, stage = self.lines[index], index + 1
        if slip.rider in lines:
            return lazy("line {line}, stage {stage}", line=lines[slip.rider], stage=stage)
        if lines:
            return lazy("stage {stage}, from line {line}", stage=stage, line=min(lines.values()))
        return lazy("stage {stage}", stage=stage)


def load_sheet(
    content: bytes, source: str, given: Given | None = None, folder: Path | None = None
) -> ScoreSheet:
    """A sheet as far as it is filled in. Only with a `folder` to start from may it name other files."""
    content = text.unpack(content, source, limits.TYPED_BYTES)
    if not is_workbook(content):
        return parse_sheet(text.decode(content, source), source, given, folder)
    worksheets = [_in_columns(rows, source) for rows in read_worksheets(content, source)]
    return _read(max(worksheets, key=_likeness, default=[]), source, given or Given(), folder)


def parse_sheet(
    typed: str, source: str, given: Given | None = None, folder: Path | None = None
) -> ScoreSheet:
    """Like `load_sheet`, for CSV text."""
    return _read(_in_columns(read_rows(typed, source), source), source, given or Given(), folder)


def _likeness(rows: list[Row]) -> tuple[bool, bool]:
    """A worksheet of results has riders too, but no rounds."""
    header = next(filter(is_header, rows), None)
    return header is not None, header is not None and "round" in map(column_named, header.cells)


def _in_columns(rows: list[Row], source: str) -> list[Row]:
    """The rows, split again if a spreadsheet that expected another delimiter put each in one cell."""
    if len(rows) > limits.SHEET_ROWS:
        cause = lazy("has {rows:,} rows; the most is {most:,}", rows=len(rows), most=limits.SHEET_ROWS)
        raise BadInput.at(source, "", cause)
    if any(map(is_header, rows)):
        return rows
    for mark, expected in ((",", ";"), (";", ",")):
        if any(is_header(Row(line, cells[0].split(mark))) for line, cells in rows):
            typed = {line: expected.join(cells) for line, cells in rows}
            split = read_rows("\n".join([f"sep={mark}", *typed.values()]), source)
            lines = list(typed)
            return [Row(lines[row.line - 2], row.cells) for row in split]
    return rows


def _read(rows: list[Row], source: str, given: Given, folder: Path | None) -> ScoreSheet:
    top = next((index for index, row in enumerate(rows) if is_header(row)), None)
    if top is None:
        cause = lazy(
            "no header found: a row such as stage, bib, rider, team, round must stand above the riders "
            "(maillot score --blank writes a sheet to fill in)"
        )
        raise BadInput.at(source, "", cause)

    faults = Faults(source)
    head = Head(faults, rows[:top], given.game and catalogue.game_id(given.game), given.usual_game, folder)
    box = BOXES[head.game]
    check_game(box)
    entries = read_entries(faults, rows[top], rows[top + 1 :], box)
    terms = head.terms(given.options, given.rules)
    race = head.race(given.tour, given.stage, _stages_named(entries), terms.edition)
    faults.finish()

    riders = Field(faults, box, entries)
    try:
        setup = make_setup(
            box.id,
            stages=race.stages,
            title=race.title,
            format=race.format,
            teams=riders.teams(),
            options=terms.options,
            rules=terms.rules,
        )
    except BadInput as error:
        raise BadInput(source, error.faults) from None

    book = ScoreBook(setup)
    stages = _by_stage(faults, entries, box.id, [course.name for course in book.laid_out.courses])
    for stage in stages:
        StageRows(faults, riders, book).add(stage)
    faults.finish()
    while book.sheets and not book.sheets[-1].mentioned():
        book.sheets.pop()
    return ScoreSheet(source, book, [{riders.rider(row): row.line for row in stage} for stage in stages])


def _stages_named(entries: list[Entry]) -> list[Row]:
    """The first mention of each name in the stage column, if it holds names and no numbers."""
    named: dict[str, Row] = {}
    for entry in entries:
        if cell := entry.cells.get("stage"):
            if _stage_number(cell) is not None:
                return []
            named.setdefault(words.fold(cell), Row(entry.line, [cell]))
    return list(named.values())


def _stage_number(cell: str) -> int | None:
    """The number in "3", "3.0", "Stage 3" or "3. The Cicada"."""
    labelled = _LABELLED.fullmatch(cell)
    number = words.number(labelled[1] if labelled else cell)
    return int(number) if number is not None and number.is_integer() else None


def _by_stage(faults: Faults, entries: list[Entry], game: str, stages: list[str]) -> list[list[Entry]]:
    """The rows of each stage. A row that names none belongs with the row above."""
    grouped: list[list[Entry]] = [[] for _ in stages]
    found: dict[str, int] = {}
    stage = 0
    for entry in entries:
        if cell := entry.cells.get("stage"):
            if cell not in found:
                found[cell] = _stage_index(faults, entry, game, stages)
            stage = found[cell]
        grouped[stage].append(entry)
    faults.finish()
    return grouped


def _stage_index(faults: Faults, entry: Entry, game: str, stages: list[str]) -> int:
    cell, place = entry.cells["stage"], entry.place("stage")
    built_in = {words.fold(id): name for id, name in catalogue.stage_names(game).items()}
    names = {words.fold(cell), words.fold(built_in.get(words.fold(cell), cell))}
    matches = [index for index, name in enumerate(stages) if words.fold(name) in names]
    number = _stage_number(cell)
    # A bare number is a stage's number, even where another stage has it for a name.
    if number is not None and 1 <= number <= len(stages) and (cell.isdigit() or len(matches) != 1):
        return number - 1
    if len(matches) == 1:
        return matches[0]
    if number is not None:
        cause = lazy("there is no stage {number}; this race has {count}", number=number, count=len(stages))
    elif matches:
        cause = lazy("this race has several stages of that name; give the stage's number")
    else:
        cause = lazy(
            "{advice}, or give its number", advice=unknown(lazy("stage"), cell, dict.fromkeys(stages))
        )
    faults.fault(place, cause)
    return 0
