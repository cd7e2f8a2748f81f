"""One stage, as a state machine that rests only where a player has a real choice."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from maillot.engine.core.actions import Action
from maillot.engine.core.chance import Chance
from maillot.engine.core.course import Course
from maillot.engine.core.events import Log
from maillot.engine.core.results import StageResult
from maillot.engine.core.riders import Rider
from maillot.engine.core.setup import Stakes

if TYPE_CHECKING:
    from mypy_extensions import i64

NO_OPTIONS: Final[list[Action]] = []


class Race:
    def __init__(self, course: Course, riders: list[Rider], stakes: Stakes, chance: Chance, log: Log) -> None:
        self.course = course
        self.riders = riders
        self.stakes = stakes
        self.chance = chance
        self.log = log
        self.seats = riders[-1].seat + 1
        self.team_size = len(riders) // self.seats
        self.begun = False
        self.over = False
        self.round: i64 = 0
        self.rider_moves: i64 = 0
        # The open decision: its kind, its rider and its legal actions. A list of them never changes.
        self.question = ""
        self.mover = riders[0]
        self.options = NO_OPTIONS

    def begin(self) -> None:
        self.begun = True
        self._run()

    def act(self, action: Action) -> None:
        """Take one of `options`, unchecked."""
        self._answer(action)
        self._run()

    def _answer(self, action: Action) -> None:
        self.options = NO_OPTIONS
        self.resolve(action)

    def _run(self) -> None:
        while not self.over:
            if not self.options:
                self.proceed()
            elif len(self.options) == 1:
                self._answer(self.options[0])
            else:
                return

    def ask(self, question: str, rider: int, options: list[Action]) -> None:
        self.question = question
        self.mover = self.riders[rider]
        self.options = options

    def proceed(self) -> None:
        """Take the next step that needs no choice. It may `ask`."""
        raise NotImplementedError

    def resolve(self, action: Action) -> None:
        """Carry out the answer to the open decision. It may `ask` another."""
        raise NotImplementedError

    def result(self) -> StageResult:
        """Score the finished stage."""
        raise NotImplementedError

    def copy(self, chance: Chance, log: Log) -> Race:
        raise NotImplementedError

    def take_progress(self, other: Race) -> None:
        self.begun = other.begun
        self.over = other.over
        self.round = other.round
        self.rider_moves = other.rider_moves
        self.ask(other.question, other.mover.id, other.options)
