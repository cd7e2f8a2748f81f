"""One stage of a score book: what it asks for, and its entries as the engine takes them."""

from functools import cached_property
from typing import NamedTuple

from maillot.engine.core.setup import Setup
from maillot.engine.core.tabletop import Line, Sheet
from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.files.scores.draws import groups_of, hand_back
from maillot.files.scores.entries import Draw, StageEntries
from maillot.files.scores.form import MarkKind, form_of
from maillot.i18n import from_content
from maillot.i18n.phrasebook import phrasebook


class Passing(NamedTuple):
    """A summit or a sprint. `number` counts those of its kind, from 0."""

    kind: MarkKind
    number: int
    at: int
    name: str
    points: list[int]
    is_entered: bool  # C8: not if it gives no points, or lies on the line and is scored from the result

    @property
    def step(self) -> str:
        return f"{self.kind}:{self.number}"

    @property
    def column(self) -> str:
        return f"{self.kind} {self.number + 1}"


class Stage:
    def __init__(self, setup: Setup, index: int, entries: StageEntries) -> None:
        self.game: str = setup.data["game"]
        self.setup = setup
        self.index = index
        self.entries = entries
        self.course = setup.courses[index]
        self.form = form_of(self.game)
        self.round = self.form.round_in(self.course.kind)
        self.tabletop = BOXES[self.game].tabletop
        self.most = self.tabletop.entries(setup, index)  # by the key of each entry that can matter here

    @property
    def name(self) -> str:
        """Translated if it is built in, and otherwise as it was typed."""
        name = self.course.name
        return from_content(name) if name in catalogue.stage_names(self.game).values() else name

    @cached_property
    def passings(self) -> list[Passing]:
        """In road order."""
        passings: list[Passing] = []
        for mark in self.course.marks:
            kind: MarkKind = "summit" if mark.kind == "summit" else "sprint"
            number = sum(other.kind == kind for other in passings)
            entered = bool(mark.points) and mark.at < self.course.length
            name = phrasebook(self.game).landmark(mark.name)
            passings.append(Passing(kind, number, mark.at, name, mark.points, entered))
        return passings

    def passings_of(self, kind: MarkKind) -> list[Passing]:
        return [passing for passing in self.passings if passing.kind == kind]

    def lines(self) -> list[Line]:
        """The arrivals, less any whose round is missing."""
        return [
            Line(
                arrival.rider,
                arrival.round or 0,
                arrival.out,
                {column.key: arrival.number(column.key) for column in self.form.of("number")},
                {column.key: arrival.riders(column.key) for column in self.form.of("riders")},
            )
            for arrival in self.entries.arrivals
            if arrival.out or arrival.round is not None
        ]

    def draws(self) -> list[Draw]:
        """The groups that draw at the finish, each with what it drew as far as that is entered."""
        lines = self.lines()
        groups = groups_of(lines, self.tabletop.drawers(self.course, lines))
        if self.entries.draws:
            hand_back(groups, self.entries.draws)
        else:
            listed = [value for column in self.form.of("group") for value in self.entries.counts(column.key)]
            for group, value in zip(groups, listed, strict=False):
                group.value = value
        return groups

    def sheet(self) -> Sheet:
        """For entries in which `checks.slips` finds nothing."""
        entries, form = self.entries, self.form
        lists = {column.key: entries.riders(column.key) for column in form.of("nominee")}
        lists |= {column.key: [draw.value or 0 for draw in self.draws()] for column in form.of("group")}
        return Sheet(
            self.lines(),
            [entries.order(passing.kind, passing.number) for passing in self.passings],
            lists,
            {column.key: entries.word(column.key) for column in form.of("jersey")},
        )
