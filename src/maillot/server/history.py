"""Goes back to any moment of a game, with the commentary that was heard up to it."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from maillot.engine.core.events import Event
from maillot.engine.core.tour import Tour
from maillot.files.records import from_record, to_record
from maillot.server.store import Move
from maillot.story.commentary import Commentator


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
    """A copy of a game that stands after `move` actions, and steps on from there."""

    def __init__(self, game: Tour, move: int) -> None:
        # From the last action of the stage before, whose events open this one.
        stage = max(bisect_right(game.stage_starts, move - 1) - 1, 0)
        begin = max(game.stage_starts[stage] - 1, 0)
        self.tour = from_record(to_record(game), upto=begin)
        self.narration = Narration(self.tour)
        self._coming: Iterator[Move] = iter(game.moves(begin))
        if begin == 0:
            self.narration.tell(self.tour.opening_events, 0)
        for _ in range(move - begin):
            self.step()

    def step(self) -> tuple[Move, list[Event], list[Line]]:
        move = next(self._coming)
        events = self.tour.play(move[0], move[1:])
        return move, events, self.narration.tell(events, self.tour.played)
