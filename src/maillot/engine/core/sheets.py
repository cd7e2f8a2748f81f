"""A stage ridden on a real table, read into what the games' own scoring takes."""

from __future__ import annotations

from maillot.engine.core.course import Course
from maillot.engine.core.data import Data, Fault, SheetError
from maillot.engine.core.results import Arrival
from maillot.engine.core.setup import Setup
from maillot.engine.core.standings import Standings


class Sheet:
    """One stage's entries, checked against the riders who started it."""

    def __init__(self, book: Standings, entries: Data) -> None:
        self.setup: Setup = book.setup
        self.place = f"sheets[{len(book.results)}]"
        if book.complete:
            raise SheetError([Fault(self.place, "the game was over before this stage")])
        self.course: Course = book.setup.courses[len(book.results)]
        self.corners: list[int] = entries.get("corners") or []
        self._starters = book.start_order()
        self._faults: list[Fault] = []
        self.arrivals = self._arrivals(entries.get("arrivals") or [])
        self.passings = self._passings(entries)
        if self._faults:
            raise SheetError(self._faults)

    def _fault(self, place: str, cause: str) -> None:
        self._faults.append(Fault(f"{self.place}.{place}", cause))

    def _name(self, rider: int) -> str:
        if 0 <= rider < self.setup.riders:
            return f"{self.setup.names[rider]} (bib {self.setup.bib(rider)})"
        return f"rider {rider}"

    def _check_riders(self, place: str, riders: list[int]) -> None:
        for index, rider in enumerate(riders):
            if rider not in self._starters:
                self._fault(f"{place}[{index}]", f"{self._name(rider)} did not start this stage")
            elif rider in riders[:index]:
                self._fault(f"{place}[{index}]", f"{self._name(rider)} is listed twice")

    def _arrivals(self, rows: list[Data]) -> list[Arrival]:
        arrivals: list[Arrival] = []
        for index, row in enumerate(rows):
            numbers: list[int] = [row.get(key) or 0 for key in ("round", "beyond", "cards")]
            arrival = Arrival(row["rider"], numbers[0], numbers[1], bool(row.get("out")), numbers[2])
            if row.get("with"):
                self._check_riders(f"arrivals[{index}].with", row["with"])
                arrival.companions.append(row["with"])
            arrivals.append(arrival)
        listed = [arrival.rider for arrival in arrivals]
        self._check_riders("arrivals", listed)
        missing = [self._name(rider) for rider in sorted(self._starters) if rider not in listed]
        if missing:
            self._fault("arrivals", f"no arrival for {', '.join(missing)}")
        return arrivals

    def _passings(self, entries: Data) -> list[list[int]]:
        marks = self.course.marks
        passings: list[list[int]] = [[] for _ in marks]
        for kind in ("summit", "sprint"):
            slots = [index for index, mark in enumerate(marks) if mark.kind == kind]
            orders: list[list[int]] = entries.get(f"{kind}s") or []
            if len(orders) > len(slots):
                self._fault(f"{kind}s", f"{len(orders)} are listed but the stage has {len(slots)}")
            for index, (slot, order) in enumerate(zip(slots, orders, strict=False)):
                self._check_riders(f"{kind}s[{index}]", order)
                passings[slot] = order
        return passings
