"""Who rode: the teams and riders, gathered from a score sheet's rows."""

import re
from typing import Final

from maillot.engine.core.box import Box
from maillot.engine.core.shapes import Team
from maillot.files import fields, words
from maillot.files.errors import either, nearest, quoted, unknown
from maillot.files.faults import Faults
from maillot.files.scores.columns import Entry
from maillot.i18n import lazy, t

BIBS_A_TEAM: Final = 10


class Field:
    """A row gives a bib, a name or both. Riders with no bib are numbered as they appear."""

    def __init__(self, faults: Faults, box: Box, entries: list[Entry]) -> None:
        self._faults = faults
        self._box = box
        self._teams: dict[int, str] = {}  # by seat
        self._names: dict[int, str] = {}  # by bib; empty until a row names him
        self._dashes: dict[int, str] = {}  # by bib; it is his name if he gets no other
        self._bibs = {entry.line: self._numbered(entry) for entry in entries if "bib" in entry.cells}
        self._bibs |= {entry.line: self._named(entry) for entry in entries if "bib" not in entry.cells}
        faults.finish()
        self._seats = max(self._names) // BIBS_A_TEAM + 1
        self._size = max(bib % BIBS_A_TEAM for bib in self._names)
        self._check_complete()

    def teams(self) -> list[Team]:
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
                self._faults.fault(
                    entry.place(column),
                    lazy("{cell} is not one rider's bib or name", cell=quoted(part.strip())),
                )
        return list(dict.fromkeys(riders))

    def _numbered(self, entry: Entry) -> int:
        place = entry.place("bib")
        bib = self._faults.read(fields.WHOLE, entry.cells["bib"].removeprefix("#"), place, otherwise=0)
        seat, number = divmod(bib, BIBS_A_TEAM)
        if not (0 <= seat < max(self._box.team_counts) and 1 <= number <= max(self._box.team_sizes)):
            cause = lazy(
                "there is no bib {bib}: the first team wears 1, 2, 3…, the second 11, 12, 13… and so on; "
                "or leave the bibs out and give names and teams",
                bib=bib,
            )
            self._faults.fault(place, cause)
            return bib
        self._dashes.setdefault(bib, entry.dashes.get("rider", ""))
        if names := self._disagreement(entry, "rider", self._names, bib):
            self._faults.fault(
                entry.place("rider"), lazy("bib {bib} is {old} further up, not {new}", bib=bib, **names)
            )
        if names := self._disagreement(entry, "team", self._teams, seat):
            cause = lazy("the team of bib {bib} is {old} further up, not {new}", bib=bib, **names)
            self._faults.fault(entry.place("team"), cause)
        return bib

    def _typed(self, entry: Entry, column: str) -> str:
        return self._faults.read(fields.NAME, entry.cells[column], entry.place(column), otherwise="")

    def _disagreement(self, entry: Entry, column: str, names: dict[int, str], key: int) -> dict[str, str]:
        """Learns a name. If earlier rows gave another, it returns both."""
        name = self._typed(entry, column) if column in entry.cells else ""
        known = names[key] = names.get(key) or name
        return (
            {"old": quoted(known), "new": quoted(name)}
            if name and words.fold(name) != words.fold(known)
            else {}
        )

    def _named(self, entry: Entry) -> int:
        place = entry.place("rider")
        if "rider" not in entry.cells:
            self._faults.fault(place, lazy("missing; give a name or a bib"))
            return 0
        name = self._typed(entry, "rider")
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
            self._faults.fault(
                place, lazy("several riders are called {name}; give the bib or the team", name=quoted(name))
            )
        elif not free:
            self._faults.fault(place, self._stranger(name, seat))
        else:
            self._names[free[0]] = name
            return free[0]
        return 0

    def _stranger(self, name: str, seat: int | None) -> str:
        if seat is None:
            cause = lazy("{name} is new; give his team or his bib", name=quoted(name))
        else:
            cause = lazy(
                "{name} would be one rider too many for {team}", name=quoted(name), team=self._team(seat)
            )
        guess = nearest(name, self._names.values())
        return lazy("{cause} (did you mean {guess}?)", cause=cause, guess=quoted(guess)) if guess else cause

    def _seat(self, entry: Entry) -> int | None:
        if "team" not in entry.cells:
            return None
        place = entry.place("team")
        name = self._typed(entry, "team")
        seats = [seat for seat, team in self._teams.items() if words.fold(team) == words.fold(name)]
        seats += [seat for seat in range(max(self._box.team_counts)) if seat not in self._teams]
        if not seats:
            self._faults.fault(
                place,
                lazy("one team too many: {advice}", advice=unknown(lazy("team"), name, self._teams.values())),
            )
            return None
        self._teams.setdefault(seats[0], name)
        return seats[0]

    def _called(self, name: str) -> list[int]:
        return [bib for bib, known in self._names.items() if known and words.fold(known) == words.fold(name)]

    def _check_complete(self) -> None:
        squads = [[bib for bib in self._squad(seat) if bib in self._names] for seat in range(self._seats)]
        if any(len(squad) < self._size for squad in squads):
            listed = [
                t("{team} has {riders:and}", team=self._team(seat), riders=[*map(self._name, squad)])
                if squad
                else t("{team} has nobody", team=self._team(seat))
                for seat, squad in enumerate(squads)
            ]
            cause = lazy(
                "every team needs the same number of riders ({sizes}), but {teams}. "
                "Is a row missing, or a name misspelt?",
                sizes=either(self._box.team_sizes),
                teams="; ".join(listed),
            )
            self._faults.fault("", cause)
        self._faults.finish()

    def _name(self, bib: int) -> str:
        return self._names[bib] or self._dashes.get(bib) or t("No. {bib}", bib=bib)

    def _team(self, seat: int) -> str:
        return self._teams.get(seat) or t("Team {number}", number=seat + 1)

    def _squad(self, seat: int, size: int = 0) -> range:
        return range(seat * BIBS_A_TEAM + 1, seat * BIBS_A_TEAM + (size or self._size) + 1)

    def _id(self, bib: int) -> int:
        return bib // BIBS_A_TEAM * self._size + bib % BIBS_A_TEAM - 1
