"""Rides training races and keeps what the trainer learns from. It lives here to be compiled.

The value network learns from λ-returns. The policy learns from a one-sample search: at some decisions,
two or three options are each ridden a short way under the same luck, and valued.
"""

from __future__ import annotations

import math
from typing import Final, cast

from maillot.engine.bots._kernel import pack
from maillot.engine.bots.common_luck import imagine
from maillot.engine.bots.goals import by_team
from maillot.engine.bots.model import Model, Scored, is_learnt
from maillot.engine.bots.odds import softmax
from maillot.engine.bots.rollout import Riding, reward, settled
from maillot.engine.core.actions import RIDE, Action
from maillot.engine.core.chance import GameChance
from maillot.engine.core.events import Log
from maillot.engine.core.generator import Generator
from maillot.engine.core.road_race import RoadRace

_WORDS: Final = 4294967296.0
_ROUNDS_KEPT: Final = 0.4  # neighbouring rounds teach the value network much the same
_CURIOSITY: Final = 2.0  # the inverse temperature at which options are picked for comparing
_HORIZONS: Final = (0, 1, 1, 2)  # whole rounds ridden after the present one
_AMATEUR_BONUS: Final = 0.003  # where nothing is at stake, ride sensibly


class _Round:
    def __init__(self, race: RoadRace, model: Model, sparring: int) -> None:
        self.contenders = model.contenders(race, sparring)
        self.stage, self.tour = model.chances(race, self.contenders)
        self.left = race.course.rounds_left(race.order[0].began)


class Batch:
    """Flat lists, for NumPy. `smoothing` is λ, from one round to the next."""

    def __init__(self, smoothing: float, searching: float, seed: int) -> None:
        self._smoothing = smoothing
        self._searching = searching  # scales how many decisions are searched
        self._generator = Generator(seed)
        self._chance = GameChance(seed + 1)
        # For each decision searched, and then for each option compared.
        self.positions: list[bytes] = []
        self.option_counts: list[int] = []
        self.options: list[bytes] = []
        self.rewards: list[float] = []
        # For each round kept, and then for each of its contenders.
        self.rounds: list[bytes] = []
        self.contender_counts: list[int] = []
        self.in_a_tour: list[bool] = []
        self.contenders: list[bytes] = []
        self.stage_targets: list[float] = []
        self.tour_targets: list[float] = []

    def ride(self, start: RoadRace, model: Model, riding: Riding, learners: list[int]) -> list[float]:
        """Ride a copy of `start`. Returns each team's chance of what was at stake."""
        race = cast(RoadRace, start.copy(self._chance, Log(False)))
        often = self._searching / math.sqrt(len(learners))
        rounds: list[_Round] = []
        round_ = 0
        ending = settled(model, race)
        while ending is None:
            if race.round > round_ and not race.finishers:
                round_ = race.round
                rounds.append(_Round(race, model, riding.sparring))
            seat = race.mover.seat
            if seat in learners and is_learnt(race) and rounds:
                scored = model.score(race)
                if self._uniform() < often * _interest(race, scored, rounds[-1]):
                    self._search(race, model, riding, scored, rounds[-1])
                by_policy = riding.drivers[seat] is model
                race.act(
                    scored.options[self._draw(scored.probabilities())] if by_policy else riding.move(race)
                )
            else:
                race.act(riding.move(race))
            ending = settled(model, race)
        self._look_back(race, rounds, ending[0], ending[1])
        return by_team(ending[1], race.team_size)

    def _uniform(self) -> float:
        return float(self._generator.word()) / _WORDS

    def _draw(self, probabilities: list[float]) -> int:
        drawn = 0
        rest = self._uniform() - probabilities[0]
        while rest > 0 and drawn + 1 < len(probabilities):
            drawn += 1
            rest -= probabilities[drawn]
        return drawn

    def _search(self, race: RoadRace, model: Model, riding: Riding, scored: Scored, round_: _Round) -> None:
        compared = [scored.options.index(scored.best())]
        while len(compared) < min(len(scored.options), 3):
            rest = [index for index in range(len(scored.options)) if index not in compared]
            compared.append(rest[self._draw(softmax([_CURIOSITY * scored.log_odds(at) for at in rest]))])
        seat = race.mover.seat
        sample = self._generator.word()
        last_round = race.round + _HORIZONS[self._generator.below(len(_HORIZONS))]
        usual = model.tactics.amateur_move(race)
        weight = _weight(race, model, round_)
        for index in compared:
            action: Action = scored.options[index]
            twin = cast(RoadRace, imagine(race, action, sample))
            bonus = _AMATEUR_BONUS if action is usual else 0.0
            self.rewards.append(weight * reward(model, twin, riding, seat, last_round) + bonus)
        self.positions.append(pack(scored.shared))
        self.options.append(pack([scored.rows[index] for index in compared]))
        self.option_counts.append(len(compared))

    def _look_back(self, race: RoadRace, rounds: list[_Round], stage: list[float], tour: list[float]) -> None:
        """From the finish to the start, `stage` and `tour` are the λ-returns after each round."""
        for round_ in reversed(rounds):
            if self._uniform() < _ROUNDS_KEPT + 1 / (1 + round_.left * round_.left):
                contenders = round_.contenders
                self.rounds.append(pack(contenders.shared))
                self.contenders.append(pack(contenders.rows))
                self.contender_counts.append(len(contenders.riders))
                self.in_a_tour.append(race.stakes.for_time)
                self.stage_targets += [stage[rider.id] for rider in contenders.riders]
                self.tour_targets += [tour[rider.id] for rider in contenders.riders]
            stage = self._blend(round_.stage, stage)
            tour = self._blend(round_.tour, tour) if race.stakes.for_time else stage

    def _blend(self, estimates: list[float], later: list[float]) -> list[float]:
        smoothing = self._smoothing
        return [(1 - smoothing) * estimates[id] + smoothing * later[id] for id in range(len(later))]


def _interest(race: RoadRace, scored: Scored, round_: _Round) -> float:
    """A decision is worth searching when it is close, and more so for a card or a rider with a chance."""
    chance = max(round_.stage[race.mover.id], round_.tour[race.mover.id])
    matters = 0.3 + 3 * min(chance, 0.3) + (0.3 if race.options[0] is RIDE else 0.0)
    margin = scored.margin()
    return matters * (0.1 + 1 / (1 + 4 * margin * margin))


def _weight(race: RoadRace, model: Model, round_: _Round) -> float:
    """One over how much such a round usually turns the reward, so that every stake teaches as much."""
    goals = model.goals
    stage = by_team(round_.stage, race.team_size)[race.mover.seat]
    tour = by_team(round_.tour, race.team_size)[race.mover.seat]
    variance = goals.stage * goals.stage * (0.03 + stage * (1 - stage))
    variance += goals.overall * goals.decided_today * (0.01 + tour * (1 - tour))
    return math.sqrt((round_.left + 3) / variance)
