"""A game as it is handed to a worker: where to find it, and how far it has come.

A worker keeps the games that it met last and reads only their new moves, so a decision late in a tour
costs what an early one does.
"""

from collections import OrderedDict
from dataclasses import dataclass
from typing import Any, Protocol

from maillot.engine.core.tour import Tour
from maillot.files.records import fresh_seed

GAMES_KEPT = 100


class GameSource(Protocol):
    """One line of play, whose moves are only ever added to. It is pickled, and used as a key."""

    def first(self) -> Tour: ...

    def moves(self, since: int, until: int) -> list[list[Any]]: ...


_kept: OrderedDict[GameSource, Tour] = OrderedDict()


@dataclass(frozen=True)
class Position:
    source: GameSource
    played: int

    def tour(self) -> Tour:
        """A copy for the job to play on, with chance of its own."""
        tour = _kept.pop(self.source, None)
        if tour is None or tour.played > self.played:
            tour = self.source.first()
        tour.quiet = True
        for action, *outcomes in self.source.moves(tour.played, self.played):
            tour.play(action, outcomes)
        tour.quiet = False
        _kept[self.source] = tour
        if len(_kept) > GAMES_KEPT:
            _kept.popitem(last=False)
        return tour.fork(fresh_seed())
