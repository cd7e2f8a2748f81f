"""A run of moves, played on a copy of the game so that it can be committed whole or dropped."""

from collections import Counter
from dataclasses import dataclass, field

from maillot.engine.core.actions import Action
from maillot.engine.core.events import Event
from maillot.engine.core.shapes import RaceView
from maillot.engine.core.tour import Tour
from maillot.files.records import fresh_seed
from maillot.server.tables import autoplay
from maillot.server.tables.seating import Seating
from maillot.server.tables.store import MoveRow

LONGEST_RUN = 48
"""Moves in one commit. Other tables wait while a run is played."""
MOST_EVENTS = 400
"""Ends a run sooner, where each move sets off many that need no decision."""
LONGEST_LEG = 8
"""Moves between two views, so that hands and gaps on screen keep up with the animation."""


@dataclass
class Leg:
    """The moves that clients get in one update."""

    since: int
    events: list[list[Event]] = field(default_factory=list)
    view: RaceView | None = None
    """The last leg may have none, since the tour itself shows where that one ends."""


class Run:
    """Each run has chance of its own, so no generator's state is worth stealing or needs to be stored."""

    def __init__(self, tour: Tour, seating: Seating, answered: Counter[int], in_legs: bool) -> None:
        self.tour = tour.fork(fresh_seed())
        self.seating = seating
        self.answered = answered.copy()
        self.rows: list[MoveRow] = []
        self.legs: list[Leg] = []
        self.ended_stage = False
        self.asking: int | None = None
        self._seating_before = seating
        self._in_legs = in_legs and not seating.all_skip()
        self._events = 0

    def play(self, action: Action | str, answered_by: int | None = None) -> None:
        number = self.tour.played
        if not self.legs or self.legs[-1].view:
            self.legs.append(Leg(number))
        leg = self.legs[-1]
        if answered_by is not None:
            self._note_answer(answered_by)
        elif self.seating.ride:
            self._note_stand_in()
        events = self.tour.play(action)
        leg.events.append(events)
        self._events += len(events)
        self.rows.append(MoveRow(number, self.tour.moves(number)[0], answered_by))
        kinds = {event.kind for event in events}
        if "stage_end" in kinds:
            self._end_stage()
        if self._in_legs and ("round" in kinds or len(leg.events) >= LONGEST_LEG):
            leg.view = self.tour.view()

    def time_out(self) -> None:
        """Makes the move that a player is late with."""
        seat = self.tour.race.mover.seat
        self._own_seating().note(self.seating.seats[seat].holder, "timed_out", seat)
        self.play(autoplay.bot_move(self.seating.stand_in, self.tour))

    def roll_on(self) -> None:
        """Add the moves that need neither a person nor a worker."""
        while (decision := self.tour.decision) and not self.ended_stage:
            just_answered = self.rows[-1].answered_by is not None
            answered = self.answered[decision.seat]
            move = autoplay.next_move(self.seating, self.tour, decision, answered, just_answered)
            if move is None:
                self.asking = decision.seat
            if not isinstance(move, Action) or len(self.rows) >= LONGEST_RUN or self._events >= MOST_EVENTS:
                break
            self.play(move)

    def is_skipped_by(self, player: str) -> bool:
        """Where two people share a screen, one who still rides must see the race."""
        before = self._seating_before
        held = [seat.skipping for seat in before.seats if seat.holder == player]
        return all(held) if held else before.all_skip()

    def _note_answer(self, seat: int) -> None:
        self.answered[seat] += 1
        held = self.seating.seats[seat]
        if autoplay.is_the_stop(held, self.tour):
            self._own_seating().seats[seat].stopping = False
        if held.offered or any(
            (note.player, note.seat) == (held.holder, seat) for note in self.seating.notes
        ):
            self._own_seating().come_back(seat)

    def _note_stand_in(self) -> None:
        stage, seat = self.tour.stage, self.seating.seats[self.tour.race.mover.seat]
        is_marked = self.seating.ride is None or stage in self.seating.ride.handed_over
        if not is_marked and autoplay.is_handed_over(self.seating, seat, stage):
            ride = self._own_seating().ride
            assert ride is not None
            ride.handed_over.append(stage)

    def _own_seating(self) -> Seating:
        """The table's is never changed in place."""
        if self.seating is self._seating_before:
            self.seating = self.seating.model_copy(deep=True)
        return self.seating

    def _end_stage(self) -> None:
        self.ended_stage = True
        self.answered.clear()
        self._own_seating().paused = not self.tour.over
        self.seating.stop_riding_out()
