"""Goes back to any moment of a game, with the commentary that was heard up to it."""

import asyncio
import time
from bisect import bisect_right
from collections.abc import AsyncIterator, Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from maillot.engine.core.events import Event
from maillot.engine.core.tour import Tour
from maillot.files.records import replay
from maillot.files.shapes import Record
from maillot.server.tables.state import State
from maillot.server.tables.store import Move
from maillot.story.commentary import Commentator

SLICE_SECONDS = 0.001

Item = TypeVar("Item")


async def in_slices(items: Iterable[Item]) -> AsyncIterator[Item]:
    """Lets the other tables move during a long loop.

    A thread would not: the event loop would queue for the interpreter lock after every read and write.
    """
    until = time.perf_counter() + SLICE_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > until:
            await asyncio.sleep(0)
            until = time.perf_counter() + SLICE_SECONDS


async def rebuild(record: Record, upto: int | None = None) -> Tour:
    """The game of a checked record, after `upto` actions or all."""
    steps = replay(record)
    tour, _ = next(steps)
    tour.quiet = True
    async for _ in in_slices(islice(steps, upto)):
        pass
    tour.quiet = False
    return tour


class Line(NamedTuple):
    text: str
    rule: str
    level: int
    rider: int | None
    stage: int
    move: int
    event: int


class Narration:
    """The commentary on the stage being ridden, and on the one before until the new one is under way."""

    def __init__(self, tour: Tour) -> None:
        self.lines: list[Line] = []
        self._commentator = Commentator(tour.setup.data)
        self._stage = tour.stage

    def tell(self, events: list[Event], move: int) -> list[Line]:
        """The lines for one action, which was the game's `move`th."""
        if self.lines and self.lines[0].stage < self._stage:
            self.lines = self.of_stage(self._stage)
        stages = []
        for event in events:
            if event.kind == "stage_start":
                self._stage = event.facts["stage"]
            stages.append(self._stage)
        lines = [
            Line(
                told["text"],
                told["rule"],
                told["level"],
                told["rider"],
                stages[told["event"]],
                move,
                told["event"],
            )
            for told in self._commentator.tell(events)
        ]
        self.lines += lines
        return lines

    def of_stage(self, stage: int) -> list[Line]:
        return [line for line in self.lines if line.stage == stage]


class Replay:
    """A copy of a game that steps through its recorded moves."""

    def __init__(self, tour: Tour, coming: Iterable[Move] = ()) -> None:
        self.tour = tour
        self.narration = Narration(tour)
        self._coming: Iterator[Move] = iter(coming)
        if tour.played == 0:
            self.narration.tell(tour.opening_events, 0)

    @classmethod
    async def at(cls, state: State, move: int) -> "Replay":
        """Stands after `move` actions, having heard all of that stage."""
        # From the last action of the stage before, whose events open this one.
        starts, record = state.tour.stage_starts, state.record
        stage = max(bisect_right(starts, move - 1) - 1, 0)
        begin = max(starts[stage] - 1, 0)
        copy = cls(await rebuild(record, begin), record["moves"][begin:])
        async for _ in in_slices(range(move - begin)):
            copy.step()
        return copy

    def step(self) -> tuple[Move, list[Event], list[Line]]:
        move = next(self._coming)
        return move, *self.play(move)

    def play(self, move: Move) -> tuple[list[Event], list[Line]]:
        events = self.tour.play(move[0], move[1:])
        return events, self.narration.tell(events, self.tour.played)
