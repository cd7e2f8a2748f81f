"""Rides training races and keeps what the trainer learns from. It lives here to be compiled."""

from __future__ import annotations

import math
from typing import Final, cast

from maillot.engine.bots._kernel import pack
from maillot.engine.bots.goals import Goals, by_team
from maillot.engine.bots.model import Model, Scored, is_learnt
from maillot.engine.bots.network import Networks
from maillot.engine.bots.scripts import Script
from maillot.engine.core.actions import Action
from maillot.engine.core.chance import GameChance
from maillot.engine.core.events import NOBODY, Log
from maillot.engine.core.generator import Generator
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Tactics

_WORDS: Final = 4294967296.0
_ROUNDS_KEPT: Final = 0.3  # neighbouring rounds teach the value network much the same
_LEAST_KEPT: Final = 0.04

# Who rides a team: networks, a script, or None for the amateur.
Entrant = Networks | Script | None


class _Round:
    def __init__(self, race: RoadRace, model: Model, sparring: int) -> None:
        self.contenders = model.contenders(race, sparring)
        self.stage, self.tour = model.chances(race, self.contenders)
        self.prizes = [model.goals.prizes(race, seat) for seat in range(race.seats)]
        self.left = race.course.rounds_left(race.order[0].began)
        self.decisions: list[tuple[int, int]] = []  # each one's seat, and its place in the batch


class Batch:
    """Flat arrays, for NumPy. `smoothing` is the λ of the λ-returns, from one round to the next."""

    def __init__(self, learner: Networks, tactics: Tactics, smoothing: float, seed: int) -> None:
        self._learner = learner
        self._tactics = tactics
        self._smoothing = smoothing
        self._generator = Generator(seed)
        self._chance = GameChance(seed + 1)
        # For each decision kept.
        self.positions: list[bytes] = []
        self.options: list[bytes] = []
        self.option_counts: list[int] = []
        self.chosen: list[int] = []
        self.weights: list[float] = []  # how many decisions it stands for
        self.advantages: list[float] = []
        # For each round kept, and then for each of its contenders.
        self.rounds: list[bytes] = []
        self.contenders: list[bytes] = []
        self.contender_counts: list[int] = []
        self.in_a_tour: list[bool] = []
        self.stage_targets: list[float] = []
        self.tour_targets: list[float] = []

    def ride(self, start: RoadRace, entrants: list[Entrant]) -> list[float]:
        """Ride a copy of `start`. Returns each team's chance of what was at stake."""
        race = cast(RoadRace, start.copy(self._chance, Log(False)))
        tactics = self._tactics
        model = Model(self._learner, tactics, race)
        models = [Model(each, tactics, race) if isinstance(each, Networks) else None for each in entrants]
        sparring = sum([1 << seat for seat, each in enumerate(models) if each is None])
        rounds: list[_Round] = []
        round_ = 0
        while not race.over:
            if race.round > round_ and not race.finishers:
                round_ = race.round
                rounds.append(_Round(race, model, sparring))
            seat = race.mover.seat
            entrant = entrants[seat]
            own = models[seat]
            if isinstance(entrant, Script):
                race.act(entrant.move(race, tactics))
            elif own is None or not is_learnt(race) or not rounds:
                race.act(tactics.club_move(race))
            elif entrant is self._learner:
                race.act(self._explore(own.score(race), seat, rounds[-1]))
            else:
                race.act(own.score(race).best())
            if not race.stakes.for_time and tactics.sure_winner(race) != NOBODY:
                break
        stage, tour = _outcome(race, model.goals)
        self._look_back(race, model.goals, rounds, stage, tour)
        return by_team(tour, race.team_size)

    def _uniform(self) -> float:
        return float(self._generator.word()) / _WORDS

    def _explore(self, scored: Scored, seat: int, round_: _Round) -> Action:
        """Draw a move from the policy. A sure one teaches little, so few are kept, each counting for more."""
        probabilities = scored.probabilities()
        chosen = 0
        rest = self._uniform() - probabilities[0]
        while rest > 0 and chosen + 1 < len(probabilities):
            chosen += 1
            rest -= probabilities[chosen]
        kept = min(1.0, _LEAST_KEPT + 3 * (1 - probabilities[chosen]))
        if self._uniform() < kept:
            round_.decisions.append((seat, len(self.chosen)))
            self.positions.append(pack(scored.shared))
            self.options.append(pack(scored.rows))
            self.option_counts.append(len(probabilities))
            self.chosen.append(chosen)
            self.weights.append(1 / kept)
            self.advantages.append(0.0)
        return scored.options[chosen]

    def _look_back(
        self, race: RoadRace, goals: Goals, rounds: list[_Round], stage: list[float], tour: list[float]
    ) -> None:
        """From the finish to the start, `stage`, `tour` and `to_come` are the λ-returns after each round."""
        prizes = [goals.prizes(race, seat) for seat in range(race.seats)]
        to_come = [0.0] * race.seats
        for round_ in reversed(rounds):
            to_come = [
                prizes[seat] - round_.prizes[seat] + self._smoothing * to_come[seat]
                for seat in range(race.seats)
            ]
            prizes = round_.prizes
            advantages = _advantages(race, goals, round_, stage, tour, to_come)
            for seat, place in round_.decisions:
                self.advantages[place] = advantages[seat]
            if self._uniform() < _ROUNDS_KEPT + 1 / (1 + round_.left * round_.left):
                self._keep_round(race, round_, stage, tour)
            stage = self._blend(round_.stage, stage)
            tour = self._blend(round_.tour, tour) if race.stakes.for_time else stage

    def _blend(self, estimates: list[float], later: list[float]) -> list[float]:
        smoothing = self._smoothing
        return [(1 - smoothing) * estimates[id] + smoothing * later[id] for id in range(len(later))]

    def _keep_round(self, race: RoadRace, round_: _Round, stage: list[float], tour: list[float]) -> None:
        contenders = round_.contenders
        self.rounds.append(pack(contenders.shared))
        self.contenders.append(pack(contenders.rows))
        self.contender_counts.append(len(contenders.riders))
        self.in_a_tour.append(race.stakes.for_time)
        self.stage_targets += [stage[rider.id] for rider in contenders.riders]
        self.tour_targets += [tour[rider.id] for rider in contenders.riders]


def _outcome(race: RoadRace, goals: Goals) -> tuple[list[float], list[float]]:
    if race.over:
        return goals.outcome(race)
    won = [1.0 if rider.id == race.finishers[0] else 0.0 for rider in race.riders]
    return won, won


def _advantages(
    race: RoadRace, goals: Goals, round_: _Round, stage: list[float], tour: list[float], prizes: list[float]
) -> list[float]:
    """How much better than expected each team did, against how much such a round usually turns."""
    size = race.team_size
    stage_before, stage_after = by_team(round_.stage, size), by_team(stage, size)
    tour_before, tour_after = by_team(round_.tour, size), by_team(tour, size)
    decided_today = 1 / (1 + 2 * goals.later_rounds * goals.later_rounds)
    advantages: list[float] = []
    for seat in range(race.seats):
        gain = goals.stage * (stage_after[seat] - stage_before[seat]) + prizes[seat]
        gain += goals.overall * (tour_after[seat] - tour_before[seat])
        variance = goals.stage * goals.stage * (0.03 + stage_before[seat] * (1 - stage_before[seat]))
        variance += goals.overall * decided_today * (0.01 + tour_before[seat] * (1 - tour_before[seat]))
        advantages.append(gain * math.sqrt((round_.left + 3) / variance))
    return advantages
