"""Who rode: the teams and riders, gathered from a score sheet's rows."""

import re
from typing import Final

from maillot.engine.core.box import Box
from maillot.engine.core.data import Data
from maillot.files import words
from maillot.files.checker import Checker
from maillot.files.errors import either, nearest, quoted, unknown
from maillot.files.scores.columns import Entry

BIBS_A_TEAM: Final = 10


class Field:
    """A row gives a bib, a name or both. Riders with no bib are numbered as they appear."""

    def __init__(self, check: Checker, box: Box, entries: list[Entry]) -> None:
        self._check = check
        self._box = box
        self._teams: dict[int, str] = {}  # by seat
        self._names: dict[int, str] = {}  # by bib; empty until a row names him
        self._bibs = {entry.line: self._numbered(entry) for entry in entries if "bib" in entry.cells}
        self._bibs |= {entry.line: self._named(entry) for entry in entries if "bib" not in entry.cells}
        check.finish()
        self._seats = max(self._names) // BIBS_A_TEAM + 1
        self._size = max(bib % BIBS_A_TEAM for bib in self._names)
        self._check_complete()

    def teams(self) -> list[Data]:
        return [
            {
                "name": self._team(seat),
                "riders": [self._name(bib) for bib in self._squad(seat)],
            }
            for seat in range(self._seats)
        ]

    def rider(self, entry: Entry) -> int:
        """The id of the rider whose row this is."""
        return self._id(self._bibs[entry.line])

    def riders_in(self, entry: Entry, column: str) -> list[int]:
        """The riders that a cell lists: bibs, or names parted by commas or slashes."""
        cell = entry.cells.get(column, "")
        parts = (
            re.split(r"[,;/]", cell) if re.search(r"[^\W\d]", cell) else re.findall(r"\d+", cell) or [cell]
        )
        riders = []
        for part in filter(str.strip, parts):
            bibs = [bib for bib in self._names if str(bib) == part.strip().lstrip("0")] or self._called(part)
            if len(bibs) == 1:
                riders.append(self._id(bibs[0]))
            else:
                self._check.fault(
                    entry.place(column), f"{quoted(part.strip())} is not one rider's bib or name"
                )
        return list(dict.fromkeys(riders))

    def _numbered(self, entry: Entry) -> int:
        place = entry.place("bib")
        bib = self._check.whole(entry.cells["bib"].removeprefix("#"), place)
        seat, number = divmod(bib, BIBS_A_TEAM)
        if not (0 <= seat < max(self._box.team_counts) and 1 <= number <= max(self._box.team_sizes)):
            cause = f"there is no bib {bib}: the first team wears 1, 2, 3…, the second 11, 12, 13… and so on"
            self._check.fault(place, f"{cause}; or leave the bibs out and give names and teams")
        else:
            self._agree(entry, "rider", self._names, bib, f"bib {bib}")
            self._agree(entry, "team", self._teams, seat, f"the team of bib {bib}")
        return bib

    def _agree(self, entry: Entry, column: str, names: dict[int, str], key: int, whose: str) -> None:
        """Learn a name, which must be the one that earlier rows gave."""
        name = self._check.name(entry.cells[column], entry.place(column)) if column in entry.cells else ""
        known = names[key] = names.get(key) or name
        if name and words.fold(name) != words.fold(known):
            self._check.fault(
                entry.place(column), f"{whose} is {quoted(known)} further up, not {quoted(name)}"
            )

    def _named(self, entry: Entry) -> int:
        place = entry.place("rider")
        if "rider" not in entry.cells:
            self._check.fault(place, "missing; give a name or a bib")
            return 0
        name = self._check.name(entry.cells["rider"], place)
        seat = self._seat(entry)
        bibs = [bib for bib in self._called(name) if seat in (None, bib // BIBS_A_TEAM)]
        if len(bibs) == 1:
            return bibs[0]
        free = (
            []
            if seat is None
            else [bib for bib in self._squad(seat, max(self._box.team_sizes)) if bib not in self._names]
        )
        if bibs:
            self._check.fault(place, f"several riders are called {quoted(name)}; give the bib or the team")
        elif not free:
            self._check.fault(place, self._stranger(name, seat))
        else:
            self._names[free[0]] = name
            return free[0]
        return 0

    def _stranger(self, name: str, seat: int | None) -> str:
        guess = nearest(name, self._names.values())
        hint = f" (did you mean {quoted(guess)}?)" if guess else ""
        if seat is None:
            return f"{quoted(name)} is new{hint}; give his team or his bib"
        return f"{quoted(name)} would be one rider too many for {self._team(seat)}{hint}"

    def _seat(self, entry: Entry) -> int | None:
        if "team" not in entry.cells:
            return None
        place = entry.place("team")
        name = self._check.name(entry.cells["team"], place)
        seats = [seat for seat, team in self._teams.items() if words.fold(team) == words.fold(name)]
        seats += [seat for seat in range(max(self._box.team_counts)) if seat not in self._teams]
        if not seats:
            self._check.fault(place, f"one team too many: {unknown('team', name, self._teams.values())}")
            return None
        self._teams.setdefault(seats[0], name)
        return seats[0]

    def _called(self, name: str) -> list[int]:
        return [bib for bib, known in self._names.items() if known and words.fold(known) == words.fold(name)]

    def _check_complete(self) -> None:
        squads = [[bib for bib in self._squad(seat) if bib in self._names] for seat in range(self._seats)]
        if any(len(squad) < self._size for squad in squads):
            listed = "; ".join(
                f"{self._team(seat)} has {', '.join(map(self._name, squad)) or 'nobody'}"
                for seat, squad in enumerate(squads)
            )
            cause = (
                f"every team needs the same number of riders ({either(self._box.team_sizes)}), but {listed}"
            )
            self._check.fault("", f"{cause}. Is a row missing, or a name misspelt?")
        self._check.finish()

    def _name(self, bib: int) -> str:
        return self._names[bib] or f"No. {bib}"

    def _team(self, seat: int) -> str:
        return self._teams.get(seat) or f"Team {seat + 1}"

    def _squad(self, seat: int, size: int = 0) -> range:
        return range(seat * BIBS_A_TEAM + 1, seat * BIBS_A_TEAM + (size or self._size) + 1)

    def _id(self, bib: int) -> int:
        return bib // BIBS_A_TEAM * self._size + bib % BIBS_A_TEAM - 1
