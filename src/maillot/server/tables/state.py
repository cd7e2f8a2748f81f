"""A table at one moment: what has been committed, and what follows from it."""

import time
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from maillot.engine.core.actions import Action
from maillot.engine.core.tour import Tour
from maillot.files.records import to_record
from maillot.files.shapes import Record
from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.tables import autoplay
from maillot.server.tables.seating import Seating
from maillot.server.tables.store import GameSummary, MoveRow, TableRow
from maillot.server.tables.stored_game import StoredGame
from maillot.server.workers.position import Position

PAUSE_SECONDS = 30
"""Added to the move clock between stages, for reading the results."""


@dataclass(frozen=True)
class State:
    """Never changed, nor is its tour ever played on: a table moves on by taking a new state."""

    row: TableRow
    tour: Tour
    database: Path
    answers: tuple[MoveRow, ...] = ()
    """The moves that people chose."""

    @classmethod
    def first(cls, table_id: str, tour: Tour, seating: Seating, database: Path) -> "State":
        unsettled = cls(TableRow(table_id, 0, 0, None, _summary(tour, None), seating), tour, database)
        return unsettled.reseated(seating)

    @property
    def seating(self) -> Seating:
        return self.row.seating

    @property
    def asking(self) -> int | None:
        """The seat for whose holder the race waits."""
        return self.row.summary.asking

    @property
    def turn(self) -> str:
        """Names the decision. A take-back renames them all, so that a late click cannot answer anew."""
        return self.turn_at(self.tour.played)

    @property
    def is_racing(self) -> bool:
        return self.seating.started and not self.seating.paused and not self.tour.over

    @property
    def has_answer_in_stage(self) -> bool:
        return bool(self.answers) and self.answers[-1].number >= self.tour.stage_starts[-1]

    @property
    def stages_ridden(self) -> int:
        return self.tour.stage + self.tour.over

    @property
    def has_running_clock(self) -> bool:
        waits = self.asking is not None or self.seating.paused
        return bool(self.seating.clock) and waits and self.row.due is not None

    @property
    def open_to_copying(self) -> int:
        """How many moves may be taken away to be played on. A league's stage may not, until it is over."""
        return self.tour.stage_starts[-1] if self.seating.ride and not self.tour.over else self.tour.played

    @cached_property
    def record(self) -> Record:
        """Kept, because a long game's takes a while to write out and cannot be done in slices."""
        return to_record(self.tour)

    def position(self) -> Position:
        """The game for a worker. It costs the same however long the game has been."""
        names = tuple(name for seat in self.seating.seats for name in (seat.name, *seat.riders))
        game = StoredGame(self.database, self.row.id, self.seating.take_backs, names)
        return Position(game, self.tour.played)

    def answer_to_take_back(self, player: str, across_stages: bool) -> MoveRow:
        self.seating.require_host(player)
        if self.seating.online:
            raise Refusal("conflict", lazy("Moves cannot be taken back at an online table."))
        if not self.answers:
            raise Refusal("conflict", lazy("There is no move to take back."))
        if not (self.has_answer_in_stage or across_stages):
            raise Refusal("conflict", lazy("You have made no move in this stage. The earlier results stand."))
        return self.answers[-1]

    def begun(self, move: int = 0) -> "State":
        """Itself, if the race has started and has come as far as that move."""
        if not self.seating.started:
            raise Refusal("conflict", lazy("The race has not started yet."))
        if not 0 <= move <= self.tour.played:
            raise Refusal("not_found", lazy("This game has moves 0 to {last}.", last=self.tour.played))
        return self

    def turn_at(self, move: int) -> str:
        return f"{self.seating.take_backs}.{move}"

    def is_due(self) -> bool:
        """Whether the server should act without being asked."""
        return self.row.due is not None and self.row.due <= time.time()

    def answered(self) -> Counter[int]:
        """How many prompts each seat has had in this stage."""
        counts: Counter[int] = Counter()
        start = self.tour.stage_starts[-1]
        for row in reversed(self.answers):
            if row.number < start or row.answered_by is None:
                break
            counts[row.answered_by] += 1
        return counts

    def next_move(self) -> Action | autoplay.SearchingBot | None:
        decision = self.tour.decision
        if decision is None or not self.is_racing:
            return None
        just_answered = bool(self.answers) and self.answers[-1].number == self.tour.played - 1
        answered = self.answered()[decision.seat]
        return autoplay.next_move(self.seating, self.tour, decision, answered, just_answered)

    def moved(
        self, tour: Tour, seating: Seating, answers: tuple[MoveRow, ...], asking: int | None
    ) -> "State":
        now = time.time()
        due: float | None = now
        if tour.over or not seating.started:
            due = None
        elif seating.paused and not seating.is_closed(tour.stage):
            due = seating.clock and now + seating.clock + PAUSE_SECONDS
        elif asking is not None:
            due = seating.clock and now + seating.clock
        row = TableRow(self.row.id, self.row.revision + 1, now, due, _summary(tour, asking), seating)
        return State(row, tour, self.database, answers)

    def reseated(self, seating: Seating, tour: Tour | None = None) -> "State":
        """After a change other than a move. A tour is given when names change or moves are taken back."""
        tour = tour or self.tour
        answers = tuple(row for row in self.answers if row.number < tour.played)
        after = self.moved(tour, seating, answers, None)
        if after.is_racing and tour.decision and after.next_move() is None:
            after = self.moved(tour, seating, answers, tour.decision.seat)
        if self.row.revision and after._wait() == self._wait():
            # The clock runs on, or a player could stall for ever by fiddling with their orders.
            after = after.due_at(self.row.due)
        return after

    def touched(self) -> "State":
        return replace(self, row=replace(self.row, revision=self.row.revision + 1, updated=time.time()))

    def due_at(self, due: float | None) -> "State":
        return replace(self, row=replace(self.row, due=due))

    def _wait(self) -> tuple[object, ...]:
        return self.turn, self.asking, self.is_racing, self.seating.clock, self.row.due is None


def _summary(tour: Tour, asking: int | None) -> GameSummary:
    setup = tour.setup.data
    return GameSummary(
        game=setup["game"],
        title=setup["title"],
        stage=tour.stage,
        stages=len(setup["stages"]),
        played=tour.played,
        over=tour.over,
        winner=tour.winner,
        asking=asking,
    )
