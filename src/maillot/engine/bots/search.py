"""The bots that look ahead: the policy proposes, and rollouts under common luck decide."""

from __future__ import annotations

import math
from typing import Final, cast

from maillot.engine.bots.common_luck import imagine, next_sample
from maillot.engine.bots.model import Model
from maillot.engine.bots.paired import difference
from maillot.engine.bots.policy import model_for
from maillot.engine.bots.rollout import EVERYONE, reward
from maillot.engine.bots.simple import Bot
from maillot.engine.core.actions import Action
from maillot.engine.core.generator import Generator
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of

_OVERHEAD: Final = 20  # rider moves that copying a race and valuing it are charged as


class Effort:
    def __init__(
        self,
        moves: int,
        horizon: int,
        first_batch: int,
        unlikely: float,
        tolerance: float,
        caution: float = 1.5,
        prior: float = 0.002,
        doubt: float = 0.015,
        learnt_rivals: int = 1,
    ) -> None:
        self.moves = moves  # the most rider moves for one decision
        self.horizon = horizon  # whole rounds ridden after the present one
        self.first_batch = first_batch
        self.unlikely = unlikely  # an option that the policy gives less than this is not looked into
        self.tolerance = tolerance  # nor is a difference in reward smaller than this
        self.caution = caution  # standard errors by which an option must fall short before it is dropped
        self.prior = prior  # the reward that each unit of the policy's log odds is taken to be worth
        self.doubt = doubt  # and the standard error of that guess
        self.learnt_rivals = learnt_rivals  # in how many rollouts of four the rivals ride by the policy


class _Candidate:
    def __init__(self, action: Action, probability: float, score: float) -> None:
        self.action = action
        self.probability = probability
        self.score = score
        self.values: list[float] = []


class SearchBot(Bot):
    """Its effort is counted in rider moves, never in time, so a seed gives the same game on any machine."""

    def __init__(self, seed: int, effort: Effort) -> None:
        self._generator = Generator(seed)
        self._effort = effort
        self.moves_ridden = 0

    def choose(self, tour: Tour) -> Action:
        model = model_for(tour)
        if model is None:
            return box_of(tour).tactics.club_move(tour.race)
        return self.search(model, cast(RoadRace, tour.race))

    def search(self, model: Model, race: RoadRace) -> Action:
        """Sample in growing batches, dropping each candidate once it is unlikely to beat the best."""
        effort = self._effort
        candidates = self._candidates(model, race)
        scale = _stakes(model, race) if len(candidates) > 1 else 1.0
        best = candidates[0]
        budget = self.moves_ridden + effort.moves
        sample = self._generator.word()
        batch = effort.first_batch
        while len(candidates) > 1 and self.moves_ridden < budget:
            for _ in range(batch):
                sample = next_sample(sample)
                self._sample(model, race, candidates, sample)
                if self.moves_ridden >= budget:
                    break
            for each in candidates:
                if each is not best and self._gain(each, best, scale)[0] > 0:
                    best = each
            candidates = [each for each in candidates if each is best or self._could_beat(each, best, scale)]
            batch = len(best.values) // 2 + 1
        return best.action

    def _candidates(self, model: Model, race: RoadRace) -> list[_Candidate]:
        """The policy's choice first. The amateur's is always tried, since it reads any house rule."""
        scored = model.score(race)
        usual = model.tactics.club_move(race)
        every = [
            _Candidate(scored.options[index], probability, scored.log_odds(index))
            for index, probability in enumerate(scored.probabilities())
        ]
        every.sort(key=lambda each: -each.score)
        return [each for each in every if each.probability >= self._effort.unlikely or each.action is usual]

    def _sample(self, model: Model, race: RoadRace, candidates: list[_Candidate], sample: int) -> None:
        seat = race.mover.seat
        learnt = EVERYONE if len(candidates[0].values) % 4 < self._effort.learnt_rivals else 1 << seat
        for candidate in candidates:
            twin = cast(RoadRace, imagine(race, candidate.action, sample))
            candidate.values.append(reward(model, twin, seat, race.round + self._effort.horizon, learnt))
            self.moves_ridden += twin.rider_moves - race.rider_moves + _OVERHEAD

    def _gain(self, candidate: _Candidate, other: _Candidate, scale: float) -> tuple[float, float]:
        """What the rollouts and the policy together say, with its standard error."""
        measured = difference(candidate.values, other.values)
        guess = scale * self._effort.prior * (candidate.score - other.score)
        doubt = scale * self._effort.doubt
        # Rollouts that all end alike prove less than they seem to.
        noise = measured.error * measured.error + (0.2 * scale / measured.count) ** 2
        trust = doubt * doubt / (doubt * doubt + noise)
        return trust * measured.value + (1 - trust) * guess, math.sqrt(trust * noise)

    def _could_beat(self, candidate: _Candidate, other: _Candidate, scale: float) -> bool:
        gain, error = self._gain(candidate, other, scale)
        return gain + self._effort.caution * error > self._effort.tolerance * scale


def _stakes(model: Model, race: RoadRace) -> float:
    """How large a difference in reward can be, against that of a single stage."""
    goals = model.goals
    if not race.stakes.for_time:
        return 1.0
    chance = goals.team_chances[race.mover.seat]
    decided_today = 1 / (1 + 2 * goals.later_rounds * goals.later_rounds)
    return goals.stage + math.sqrt(decided_today * 5 * chance * (1 - chance))
