"""One finished stage of a record, open at any move."""

from bisect import bisect_right
from itertools import takewhile
from math import ceil

from maillot.engine.core.data import Data
from maillot.engine.core.events import Event
from maillot.engine.core.tour import Tour
from maillot.files.errors import BadInput
from maillot.files.records import from_record


class StageReplay:
    """A move's number is the count of actions played before it, from the start of the game."""

    def __init__(self, record: Data, stage: int, landmarks: int) -> None:
        whole = from_record(record, 0)
        bounds = [*whole.stage_starts, *([whole.played] if whole.over else [])]
        if not 0 <= stage < len(bounds) - 1:
            raise BadInput.at("", "stage", "only a finished stage can be reviewed")
        first, last = bounds[stage : stage + 2]
        self.stage = stage
        self.setup = whole.setup
        self.name: str = record["setup"]["stages"][stage]["name"]
        self.teams: list[str] = [team["name"] for team in record["setup"]["teams"]]
        self.landmarks = [*range(first, last, max(ceil((last - first) / landmarks), 1)), last]
        self._moves = record["moves"]
        self._copies: dict[int, Tour] = {}

        tour = from_record(record, 0, first)
        tour.quiet = True
        earlier_rider_moves = tour.rider_moves
        for move in self.landmarks:
            self._copies[move] = self._advance(tour, move).fork(0)
        self.rider_moves = tour.rider_moves - earlier_rider_moves
        self.winner = self.winner_of(tour)

    def position(self, move: int) -> Tour:
        """A copy of the game just before that move."""
        nearest = self.landmarks[bisect_right(self.landmarks, move) - 1]
        return self._advance(self._copies[nearest].fork(0), move)

    def action(self, move: int) -> str:
        return str(self._moves[move][0])

    def events(self, move: int) -> list[Event]:
        """What followed the action, up to the next decision or the end of the stage."""
        tour = self.position(move)
        tour.quiet = False
        events = tour.play(self.action(move), self._moves[move][1:])
        return list(takewhile(lambda event: event.kind != "stage_end", events))

    def round(self, move: int) -> int:
        if move == self.landmarks[-1] > self.landmarks[0]:
            later = [event.facts["round"] for event in self.events(move - 1) if event.kind == "round"]
            return int(later[-1]) if later else self.round(move - 1)
        return self.position(move).race.round

    def has_ended(self, tour: Tour) -> bool:
        return tour.over or tour.stage > self.stage

    def winner_of(self, tour: Tour) -> int | None:
        """The seat that won this stage, in a game that has got past it."""
        best = tour.standings()["stages"][self.stage]["placings"][0]
        return self.setup.seat_of(best["rider"]) if best["place"] else None

    def _advance(self, tour: Tour, move: int) -> Tour:
        for action, *outcomes in self._moves[tour.played : move]:
            tour.play(action, outcomes)
        return tour
