"""One stage's rows of a score sheet, read into a sheet for the engine."""

from itertools import pairwise
from typing import Final

from maillot.engine.core.data import Data
from maillot.files import words
from maillot.files.checker import Checker
from maillot.files.scores.book import MARKS, ScoreBook, needs_order
from maillot.files.scores.columns import Entry
from maillot.files.scores.field import Field

LARGEST_ENTRY: Final = 9999
KEPT_JERSEYS: Final = ("green", "polka_dot")

_OUT_WORDS: Final = frozenset({"out", "dnf", "abandon", "broom", "broomwagon", "injured"})


class StageRows:
    """Adds the next stage to `book`, and to `lines` the line of each place that the engine may blame."""

    def __init__(self, check: Checker, field: Field, book: ScoreBook, lines: dict[str, int]) -> None:
        self._check = check
        self._field = field
        self._book = book
        self._lines = lines
        self._stage = len(book.sheets)
        self._place = f"sheets[{self._stage}]"
        self._course = book.course(self._stage)

    def add(self, entries: list[Entry]) -> None:
        if entries:
            self._lines[self._place] = entries[0].line
        arrived = [(entry, arrival) for entry in entries if (arrival := self._arrival(entry))]
        if entries and "order" in entries[0].headings:
            arrived = self._in_order(arrived)
        for index, (entry, _) in enumerate(arrived):
            self._lines[f"{self._place}.arrivals[{index}]"] = entry.line
        sheet: Data = {"arrivals": [arrival for _, arrival in arrived]}
        self._book.sheets.append(sheet)
        for kind in MARKS:
            sheet[f"{kind}s"] = self._orders(entries, kind)
        sheet["corners"] = self._corners(arrived)
        for entry in entries:
            named = [rider for earlier in self._book.sheets for rider in earlier.get("white", [])]
            if self._flag(entry, "white") and self._field.rider(entry) not in named:
                sheet.setdefault("white", []).append(self._field.rider(entry))
                self._lines[f"{self._place}.white"] = entry.line
            if "keeps" in entry.cells:
                sheet["keeps"] = self._check.word(
                    entry.cells["keeps"], entry.place("keeps"), "jersey", KEPT_JERSEYS
                )

    def _number(self, entry: Entry, column: str, low: int = 0) -> int:
        if column not in entry.cells:
            return 0
        return self._check.whole(entry.cells[column], entry.place(column), low, LARGEST_ENTRY)

    def _flag(self, entry: Entry, column: str) -> bool:
        return self._check.flag(entry.cells.get(column, False), entry.place(column))

    def _arrival(self, entry: Entry) -> Data | None:
        said_out = [
            column for column in ("out", "round") if words.fold(entry.cells.get(column, "")) in _OUT_WORDS
        ]
        out = bool(said_out) or self._flag(entry, "out")
        if not out and "round" not in entry.cells:
            if entry.cells.keys() & {"order", "beyond", "cards", "corner", "near"}:
                cause = f"missing; give the {self._book.box.round_word} in which he finished, or mark him out"
                self._check.fault(entry.place("round"), cause)
            return None
        return {
            "rider": self._field.rider(entry),
            "round": 0 if "round" in said_out else self._number(entry, "round"),
            "beyond": self._number(entry, "beyond"),
            "cards": self._number(entry, "cards"),
            "out": out,
            "with": self._field.riders_in(entry, "near"),
        }

    def _in_order(self, arrived: list[tuple[Entry, Data]]) -> list[tuple[Entry, Data]]:
        """Sorted by round, then by the order column, which must settle every tie and contradict no round."""
        order = {entry.line: self._number(entry, "order", 1) for entry, _ in arrived}
        arrived = sorted(arrived, key=lambda pair: (pair[1]["out"], pair[1]["round"], order[pair[0].line]))
        finishers = [(entry, arrival) for entry, arrival in arrived if not arrival["out"]]
        if self._course["kind"] == "trial":
            return arrived
        first_of: dict[tuple[int, int], list[Entry]] = {}
        for entry, arrival in finishers:
            level = first_of.setdefault((arrival["round"], arrival["beyond"]), [])
            if tied := [other for other in level if order[other.line] in (0, order[entry.line])]:
                cause = (
                    f"he is level with the rider on line {tied[0].line}; number them in the order of crossing"
                )
                self._check.fault(entry.place("order"), cause)
            level.append(entry)
        numbered = [entry for entry, _ in finishers if order[entry.line]]
        # Numbers may start again in each round. If none repeats, they run through the whole field.
        if len({order[entry.line] for entry in numbered}) == len(numbered):
            for ahead, behind in pairwise(numbered):
                if order[ahead.line] > order[behind.line]:
                    word = self._book.box.round_word
                    cause = f"the rider on line {ahead.line} is placed behind him, but has an earlier {word}"
                    self._check.fault(behind.place("order"), cause)
        return arrived

    def _orders(self, entries: list[Entry], kind: str) -> list[list[int]]:
        marks = self._course[f"{kind}s"]
        placed: list[list[tuple[int, Entry]]] = [[] for _ in marks]
        for entry in entries:
            for column in (column for column in entry.cells if column.startswith(kind)):
                index = int(column.split()[1]) - 1
                if index >= len(marks):
                    self._check.fault(entry.place(column), f"{self._course['name']} has no {column}")
                elif needs_order(self._course, marks[index]):
                    placed[index].append((self._number(entry, column, 1), entry))
        for index, places in enumerate(placed):
            places.sort(key=lambda pair: pair[0])
            for rank, (place, entry) in enumerate(places):
                self._lines[f"{self._place}.{kind}s[{index}][{rank}]"] = entry.line
                if place != rank + 1:
                    wrong = (
                        f"place {place} is given twice" if place == rank else f"nobody has place {rank + 1}"
                    )
                    self._check.fault(entry.place(f"{kind} {index + 1}"), f"{wrong}; give places, not points")
                    break
        return [[self._field.rider(entry) for _, entry in places] for places in placed]

    def _corners(self, arrived: list[tuple[Entry, Data]]) -> list[int | None]:
        """A group's card may be written against any of its riders."""
        rounds = {arrival["rider"]: arrival["round"] for _, arrival in arrived}
        drawn_in = [rounds[rider] for rider in self._book.drawers(self._stage)]
        corners: list[int | None] = [None] * len(drawn_in)
        for entry, arrival in arrived:
            if "corner" not in entry.cells:
                continue
            seconds = self._number(entry, "corner")
            group = -1 if arrival["out"] else sum(first <= arrival["round"] for first in drawn_in) - 1
            if group >= 0 and corners[group] in (None, seconds):
                corners[group] = seconds
            elif group >= 0 and seconds:
                cause = f"his group draws one card, and it is already given as {corners[group]}"
                self._check.fault(entry.place("corner"), cause)
            elif seconds:
                self._check.fault(entry.place("corner"), "he draws no card; leave this empty")
        return corners
