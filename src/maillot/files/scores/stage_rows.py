"""One stage's rows of a score sheet, read into its entries."""

from itertools import pairwise
from typing import Final

from maillot.files import fields, words
from maillot.files.errors import unknown
from maillot.files.faults import Faults
from maillot.files.scores.book import ScoreBook
from maillot.files.scores.columns import OUT_WORDS, Entry
from maillot.files.scores.entries import LARGEST_ENTRY, MARKS, Arrival, StageEntries
from maillot.files.scores.field import Field
from maillot.files.scores.form import Column, MarkKind, every_column, worded
from maillot.i18n import lazy

UNKNOWN: Final = "?"  # for the round of a rider who is known to have finished

_COUNT: Final = fields.whole(0, LARGEST_ENTRY)
_PLACE: Final = fields.whole(1, LARGEST_ENTRY)

Arrived = list[tuple[Entry, Arrival]]


class StageRows:
    """Adds the next stage to `book`."""

    def __init__(self, faults: Faults, field: Field, book: ScoreBook) -> None:
        self._faults = faults
        self._field = field
        self._book = book
        self._form = book.form
        book.sheets.append(StageEntries())
        self._stage = book.stage(len(book.sheets) - 1)
        aliases = [alias for column in self._form.of("out") for alias in column.aliases]
        self._out_words = {words.fold(word) for word in (*OUT_WORDS, *aliases)}

    def add(self, rows: list[Entry]) -> None:
        arrived = [(row, arrival) for row in rows if (arrival := self._arrival(row))]
        if rows and "order" in rows[0].headings:
            arrived = self._in_order(arrived)
        entries = self._stage.entries
        entries.arrivals = [arrival for _, arrival in arrived]
        for kind in MARKS:
            entries.orders(kind).extend(self._orders(rows, kind))
        for column in every_column():
            if column.kind == "group":
                entries.put(column.key, self._drawn(arrived, column))
        for row in rows:
            for column in self._form.of("nominee"):
                self._nominate(row, column)
            for column in self._form.of("jersey"):
                self._choose(row, column)

    def _number(self, row: Entry, name: str, shape: type[int] = _COUNT) -> int:
        return self._faults.read(shape, row.cells[name], row.place(name)) or 0 if name in row.cells else 0

    def _flag(self, row: Entry, name: str) -> bool:
        return name in row.cells and bool(self._faults.read(fields.FLAG, row.cells[name], row.place(name)))

    def _arrival(self, row: Entry) -> Arrival | None:
        rider = self._field.rider(row)
        said_out = [
            name for name in ("out", "round") if words.fold(row.cells.get(name, "")) in self._out_words
        ]
        arrival = Arrival(rider=rider, out=bool(said_out) or self._flag(row, "out"))
        if not arrival.out and "round" not in row.cells:
            figures = ["order", *(column.name for column in self._form.of("number", "riders", "group"))]
            if row.cells.keys() & figures:
                advice = worded(self._stage.round.refusal, rider=self._stage.setup.names[rider])
                self._faults.fault(row.place("round"), lazy("missing; {advice}", advice=advice))
            return None
        if row.cells.get("round") == UNKNOWN:
            arrival.round = None
        elif "round" not in said_out:
            arrival.round = self._number(row, "round")
        # A program that reads a book may count on every game's keys being there.
        for column in every_column():
            if column.kind == "number":
                arrival.put(column.key, self._number(row, column.name))
            elif column.kind == "riders":
                arrival.put(column.key, self._field.riders_in(row, column.name))
        return arrival

    def _in_order(self, arrived: Arrived) -> Arrived:
        """Sorted by round, then by the order column, which must settle every tie and contradict no round."""
        order = {row.line: self._number(row, "order", _PLACE) for row, _ in arrived}
        if self._stage.round.alone:
            return sorted(arrived, key=lambda pair: order[pair[0].line])
        arrived = sorted(arrived, key=lambda pair: (pair[1].out, pair[1].round or 0, order[pair[0].line]))
        finishers = [
            (row, arrival) for row, arrival in arrived if not arrival.out and arrival.round is not None
        ]
        ranking = [column.key for column in self._form.columns if column.ranks]
        levels: dict[tuple[int | None, ...], list[Entry]] = {}
        for row, arrival in finishers:
            level = levels.setdefault((arrival.round, *map(arrival.number, ranking)), [])
            if tied := [other for other in level if order[other.line] in (0, order[row.line])]:
                cause = lazy(
                    "he is level with the rider on line {line}; number them in the order of crossing",
                    line=tied[0].line,
                )
                self._faults.fault(row.place("order"), cause)
            level.append(row)
        numbered = [row for row, _ in finishers if order[row.line]]
        # Numbers may start again in each round. If none repeats, they run through the whole field.
        if len({order[row.line] for row in numbered}) == len(numbered):
            for ahead, behind in pairwise(numbered):
                if order[ahead.line] > order[behind.line]:
                    cause = lazy(
                        "the rider on line {line} is placed behind him, but finished sooner",
                        line=ahead.line,
                    )
                    self._faults.fault(behind.place("order"), cause)
        return arrived

    def _orders(self, rows: list[Entry], kind: MarkKind) -> list[list[int]]:
        passings = self._stage.passings_of(kind)
        placed: list[list[tuple[int, Entry]]] = [[] for _ in passings]
        for row in rows:
            for name in (name for name in row.cells if name.startswith(f"{kind} ")):
                index = int(name.split()[1]) - 1
                if index >= len(passings):
                    cause = lazy("{stage} has no {column}", stage=self._stage.name, column=name)
                    self._faults.fault(row.place(name), cause)
                elif passings[index].is_entered:
                    placed[index].append((self._number(row, name, _PLACE), row))
        for passing, places in zip(passings, placed, strict=True):
            places.sort(key=lambda pair: pair[0])
            for rank, (place, row) in enumerate(places, 1):
                if place != rank:
                    twice = lazy("place {place} is given twice; give places, not points", place=place)
                    lacking = lazy("nobody has place {place}; give places, not points", place=rank)
                    self._faults.fault(row.place(passing.column), twice if place < rank else lacking)
                    break
        return [[self._field.rider(row) for _, row in places] for places in placed]

    def _drawn(self, arrived: Arrived, column: Column) -> list[int | None]:
        """What a group drew may be written against any of its riders."""
        groups = self._stage.draws()
        for row, arrival in arrived:
            if column.name not in row.cells:
                continue
            value = self._number(row, column.name)
            group = next((group for group in groups if arrival.rider in group.riders), None)
            if group and group.value in (None, value):
                group.value = value
            elif group and value:
                cause = lazy(
                    "his group draws one card, and it is already given as {value}", value=group.value
                )
                self._faults.fault(row.place(column.name), cause)
            elif value:
                self._faults.fault(row.place(column.name), lazy("he draws no card; leave this empty"))
        return [group.value for group in groups]

    def _nominate(self, row: Entry, column: Column) -> None:
        rider, entries = self._field.rider(row), self._stage.entries
        named = (rider in sheet.riders(column.key) for sheet in self._book.sheets)
        if self._flag(row, column.name) and not any(named):
            entries.put(column.key, [*entries.riders(column.key), rider])

    def _choose(self, row: Entry, column: Column) -> None:
        if cell := row.cells.get(column.name):
            ids = {words.fold(word): id for id, others in column.choices.items() for word in (id, *others)}
            if words.fold(cell) in ids:
                self._stage.entries.put(column.key, ids[words.fold(cell)])
            else:
                self._faults.fault(row.place(column.name), unknown(lazy("jersey"), cell, column.choices))
