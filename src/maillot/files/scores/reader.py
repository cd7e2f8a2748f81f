"""Reads a score sheet."""

import re
from dataclasses import dataclass
from pathlib import Path

from maillot.engine.core.data import Data, Fault, SheetError
from maillot.engine.registry import BOXES
from maillot.files import catalogue, limits, words
from maillot.files.checker import Checker, parent
from maillot.files.csv_text import Row, read_rows
from maillot.files.errors import BadInput, unknown
from maillot.files.rulesets import read_rules
from maillot.files.scores.book import ScoreBook, stage_of
from maillot.files.scores.columns import Entry, is_header, read_entries
from maillot.files.scores.field import Field
from maillot.files.scores.head import Head
from maillot.files.scores.stage_rows import StageRows
from maillot.files.setups import find_race, make_setup

_LABELLED = re.compile(r"(?:stage ?)?(\d+)(?:[.:)]? .*)?", re.IGNORECASE)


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
    lines: dict[str, int]

    @property
    def ridden(self) -> int:
        """The stages that have entries. Naming the white jersey's riders does not start one."""
        sheets = self.book.sheets
        return len(sheets) - bool(sheets and _is_blank(sheets[-1]))

    def score(self) -> Data:
        """The standings after every stage on the sheet, or BadInput that names the lines at fault."""
        try:
            return self.book.score(self.ridden)
        except SheetError as error:
            raise BadInput(self.source, map(self._located, error.faults)) from None

    def _located(self, fault: Fault) -> Fault:
        place = fault.place
        while place and place not in self.lines:
            place = parent(place)
        stage = f"stage {stage_of(fault) + 1}"
        if not place:
            return Fault(stage, fault.cause)
        line = f"line {self.lines[place]}"
        return Fault(f"{line}, {stage}" if "." in place else f"{stage}, from {line}", fault.cause)


def parse_sheet(text: str, source: str, given: Given | None = None, folder: Path | None = None) -> ScoreSheet:
    """A sheet as far as it is filled in. Only with a `folder` to start from may it name other files."""
    given = given or Given()
    rows = read_rows(text, source)
    if len(rows) > limits.SHEET_ROWS:
        raise BadInput.at(source, "", f"has {len(rows):,} rows; the most is {limits.SHEET_ROWS:,}")
    top = next((index for index, row in enumerate(rows) if is_header(row)), None)
    if top is None:
        cause = "no header found: a row such as stage, bib, rider, team, round must stand above the riders"
        raise BadInput.at(source, "", f"{cause} (maillot score --blank writes a sheet to fill in)")

    check = Checker(source)
    head = Head(check, rows[:top], given.game and catalogue.game_id(given.game), given.usual_game, folder)
    box = BOXES[head.game]
    entries = read_entries(check, rows[top], rows[top + 1 :], box)
    options = [*head.options(), *given.options]
    rules = head.rules() if given.rules is None else read_rules(given.rules, box.id)
    if given.tour or given.stage:
        race = find_race(box.id, given.tour, given.stage)
    else:
        race = head.race(_stages_named(entries)) or {}
    check.finish()

    riders = Field(check, box, entries)
    try:
        setup = make_setup(
            box.id,
            stages=race["stages"],
            title=race["name"],
            format=race["format"],
            teams=riders.teams(),
            options=options,
            rules=rules,
        )
    except BadInput as error:
        raise BadInput(source, error.faults) from None

    sheet = ScoreSheet(source, ScoreBook(setup), {})
    for stage in _by_stage(check, entries, setup["stages"]):
        StageRows(check, riders, sheet.book, sheet.lines).add(stage)
    check.finish()
    sheets = sheet.book.sheets
    while sheets and _is_blank(sheets[-1]) and "white" not in sheets[-1]:
        sheets.pop()
    return sheet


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


def _by_stage(check: Checker, entries: list[Entry], stages: list[Data]) -> list[list[Entry]]:
    """The rows of each stage. A row that names none belongs with the row above."""
    grouped: list[list[Entry]] = [[] for _ in stages]
    found: dict[str, int] = {}
    stage = 0
    for entry in entries:
        if cell := entry.cells.get("stage"):
            if cell not in found:
                found[cell] = _stage_index(check, entry, stages)
            stage = found[cell]
        grouped[stage].append(entry)
    check.finish()
    return grouped


def _stage_index(check: Checker, entry: Entry, stages: list[Data]) -> int:
    cell, place, game = entry.cells["stage"], entry.place("stage"), stages[0]["game"]
    names = {words.fold(cell), words.fold(catalogue.stage_names(game).get(cell.lower(), cell))}
    matches = [index for index, stage in enumerate(stages) if words.fold(stage["name"]) in names]
    if len(matches) == 1:
        return matches[0]
    if (number := _stage_number(cell)) is not None:
        if 1 <= number <= len(stages):
            return number - 1
        check.fault(place, f"there is no stage {number}; this race has {len(stages)}")
    elif matches:
        check.fault(place, "this race has several stages of that name; give the stage's number")
    else:
        known = dict.fromkeys(stage["name"] for stage in stages)
        check.fault(place, f"{unknown('stage', cell, known)}, or give its number")
    return 0


def _is_blank(sheet: Data) -> bool:
    return not (sheet["arrivals"] or any(sheet["summits"]) or any(sheet["sprints"]))
