"""One finished stage of a record, open at any move."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import takewhile
from math import ceil
from typing import cast

from maillot.engine.core.actions import Action
from maillot.engine.core.events import Event
from maillot.engine.core.tour import Tour
from maillot.files.errors import BadInput
from maillot.files.records import from_record
from maillot.files.shapes import Record
from maillot.i18n import lazy
from maillot.story import telling

LANDMARKS = 28  # positions kept along the stage


class StageReplay:
    """A move's number is the count of actions played before it, from the start of the game."""

    def __init__(self, record: Record, stage: int) -> None:
        whole = from_record(record, 0)
        bounds = [*whole.stage_starts, *([whole.played] if whole.over else [])]
        if not 0 <= stage < len(bounds) - 1:
            raise BadInput.at("", "stage", lazy("only a finished stage can be reviewed"))
        first, last = bounds[stage : stage + 2]
        self.stage = stage
        self.setup = whole.setup
        self.name: str = telling.stage_name(record["setup"], stage)
        self.teams: list[str] = [team["name"] for team in record["setup"]["teams"]]
        self.landmarks = [*range(first, last, max(ceil((last - first) / LANDMARKS), 1)), last]
        self._moves = record["moves"]
        self._copies: dict[int, Tour] = {}

        tour = from_record(record, 0, first)
        tour.quiet = True
        earlier_rider_moves = tour.rider_moves
        for move in self.landmarks:
            self._copies[move] = self._advance(tour, move).fork(0)
        self.rider_moves = tour.rider_moves - earlier_rider_moves
        self.result = tour.book.results[stage]
        winners = self.result.classified(tour.book.struck(stage))
        self.winner = self.setup.seat_of(winners[0].rider) if winners else None
        # Before this move the players were still signing on.
        self.first_ridden = next(
            (move for move in range(first, last) if self.position(move).race.begun), last
        )

    def ridden(self, moves: Iterable[int]) -> list[int]:
        """Those of these moves that were made during the stage."""
        return sorted({move for move in moves if self.first_ridden <= move < self.landmarks[-1]})

    def decisions(self) -> Iterator[tuple[int, Tour, Action]]:
        """Each move of the stage, the game just before it, and its action. One game serves them all."""
        tour = self.position(self.first_ridden)
        for move in range(self.first_ridden, self.landmarks[-1]):
            yield move, self._advance(tour, move), self._taken(tour)

    def position(self, move: int) -> Tour:
        """A copy of the game just before that move."""
        nearest = self.landmarks[bisect_right(self.landmarks, move) - 1]
        return self._advance(self._copies[nearest].fork(0), move)

    def action(self, move: int) -> Action:
        return self._taken(self.position(move))

    def events(self, move: int) -> list[Event]:
        """What followed the action, up to the next decision or the end of the stage."""
        tour = self.position(move)
        tour.quiet = False
        events = tour.play(self.action(move), self._outcomes(move))
        return list(takewhile(lambda event: event.kind != "stage_end", events))

    def round(self, move: int) -> int:
        if move == self.landmarks[-1] > self.landmarks[0]:
            later = [event.facts["round"] for event in self.events(move - 1) if event.kind == "round"]
            return int(later[-1]) if later else self.round(move - 1)
        return self.position(move).race.round

    def has_ended(self, tour: Tour) -> bool:
        return tour.over or tour.stage > self.stage

    def _taken(self, tour: Tour) -> Action:
        return next(each for each in tour.race.options if each.id == self._moves[tour.played][0])

    def _outcomes(self, move: int) -> list[int]:
        return cast(list[int], self._moves[move][1:])

    def _advance(self, tour: Tour, move: int) -> Tour:
        for index in range(tour.played, min(move, len(self._moves))):
            tour.play(self._moves[index][0], self._outcomes(index))
        return tour
