"""Rides the races of a simulation. This is all that a worker does."""

import json
import os
import platform
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from time import perf_counter, thread_time
from typing import TypeVar

from maillot.api.game import Game
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.actions import Action
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import GameSetup
from maillot.engine.core.tour import Tour
from maillot.engine.registry import lay_out, start
from maillot.files.errors import either
from maillot.files.records import to_record
from maillot.files.shapes import Record
from maillot.lab.entrants import BOT_ERRORS, BotFailure, Entrant, explain
from maillot.lab.figures import StageFigures, control, race_figures, teams_expelled
from maillot.lab.seeds import derive_seed
from maillot.lab.spotter import Spotter

# These bots decide in less time than it takes to read the clock, so only a sample of their races is
# timed. The step is prime, so that the sample visits every seating.
QUICK_BOTS = frozenset({"random", "amateur", "club"})
TIMED_EVERY = 251

Shown = TypeVar("Shown")
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Plan:
    """Everything that decides the results."""

    setup: GameSetup
    entrants: tuple[Entrant, ...]
    seed: int
    keep_records: bool = False

    @cached_property
    def laid_out(self) -> Setup:
        return _lay_out(json.dumps(self.setup))

    def __reduce__(self) -> tuple[type["Plan"], tuple[object, ...]]:
        return Plan, (self.setup, self.entrants, self.seed, self.keep_records)

    def seating(self, number: int) -> list[int]:
        """The entrant in each seat. From one race to the next, everybody moves one seat on."""
        seats = len(self.entrants)
        return [(seat - number + 1) % seats for seat in range(seats)]


@dataclass
class Thinking:
    decisions: int = 0
    seconds: float = 0.0


@dataclass
class Race:
    number: int  # from 1
    seed: int
    winner: int | None  # the seat
    rider_moves: int
    stages: list[StageFigures]
    teams_expelled: float | None
    digest: bytes
    seconds: float
    worker: str
    thinking: list[Thinking]  # by seat; empty if the race was not timed
    record: Record | None


def ride_batch(plans: Sequence[Plan], numbers: range) -> list[list[Race]]:
    """Each numbered race, once under each plan."""
    worker = f"{platform.node()}/{os.getpid()}/{threading.get_ident()}"
    return [[_ride(plan, number, worker) for plan in plans] for number in numbers]


def _ride(plan: Plan, number: int, worker: str) -> Race:
    seed = derive_seed(plan.seed, number)
    seated = [(plan.entrants[index], derive_seed(seed, index)) for index in plan.seating(number)]
    timed = number % TIMED_EVERY == 1 or any(
        entrant.own is not None or entrant.name not in QUICK_BOTS for entrant in plan.entrants
    )
    thinking = [Thinking() for _ in seated] if timed else []

    setup = plan.laid_out
    began = perf_counter()
    tour = start(setup, seed, quiet=True)
    spotter = Spotter()
    if timed:
        players = [_player(*sitter, watch, number) for sitter, watch in zip(seated, thinking, strict=True)]
        while tour.decision is not None:
            spotter.look(tour)
            tour.play(players[tour.decision.seat](tour))
    else:
        spotter.ride_out(tour, [make_bot(entrant.name, bot_seed) for entrant, bot_seed in seated])
    seconds = perf_counter() - began

    standings = tour.standings()
    return Race(
        number=number,
        seed=seed,
        winner=tour.winner,
        rider_moves=tour.rider_moves,
        stages=race_figures(tour, standings["stages"], spotter),
        teams_expelled=teams_expelled(setup, (control(setup, stage) for stage in standings["stages"])),
        digest=sha256(json.dumps([tour.rider_moves, standings]).encode()).digest(),
        seconds=seconds,
        worker=worker,
        thinking=thinking,
        record=to_record(tour) if plan.keep_records else None,
    )


def _player(entrant: Entrant, seed: int, thinking: Thinking, number: int) -> Callable[[Tour], Action]:
    """A seat's bot with a stopwatch. A user's bot sees only a fork, so it cannot know or change the race."""
    if entrant.own is None:
        choose = make_bot(entrant.name, seed).choose
        return lambda tour: _timed(choose, tour, thinking)

    decide = entrant.make_own(seed)

    def choose_own(tour: Tour) -> Action:
        assert tour.decision is not None
        fork_seed = derive_seed(seed, tour.played)
        fork = tour.fork(fork_seed)
        fork.quiet = False

        def failure(what: str) -> BotFailure:
            message = f"{entrant.name}, in race {number} at move {tour.played}, {what}"
            return BotFailure(message, to_record(tour), fork_seed)

        try:
            answer = _timed(decide, Game(fork, (fork_seed, tour.played)), thinking)
        except BOT_ERRORS as error:
            raise failure(f"raised {explain(error)}") from error
        legal = {action.id: action for action in tour.decision.actions}
        chosen = answer.id if isinstance(answer, Action) else answer
        if not isinstance(chosen, str) or chosen not in legal:
            raise failure(f"played {chosen!r:.80}, which is illegal; it could play {either(legal)}")
        return legal[chosen]

    return choose_own


def _timed(decide: Callable[[Shown], Answer], shown: Shown, thinking: Thinking) -> Answer:
    began = thread_time()
    answer = decide(shown)
    thinking.seconds += thread_time() - began
    thinking.decisions += 1
    return answer


@lru_cache(maxsize=2)
def _lay_out(setup_json: str) -> Setup:
    """A worker gets a new copy of the plan with every batch, but need build its courses only once."""
    return lay_out(json.loads(setup_json))
