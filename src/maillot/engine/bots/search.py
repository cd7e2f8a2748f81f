"""The bots that look ahead: the policy proposes, and rollouts under common luck decide."""

from __future__ import annotations

import math
from typing import Final, NamedTuple, cast

from maillot.engine.bots.common_luck import imagine, next_sample
from maillot.engine.bots.model import Model
from maillot.engine.bots.network import Networks
from maillot.engine.bots.paired import difference
from maillot.engine.bots.policy import model_for
from maillot.engine.bots.rollout import Riding, everyone, mean_reward
from maillot.engine.bots.simple import Bot
from maillot.engine.core.actions import Action
from maillot.engine.core.generator import Generator
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of

_OVERHEAD: Final = 20  # rider moves that copying a race and valuing it are charged as
_DEVIATIONS: Final = 0.3  # of a rollout, that a unit of the policy's log odds stands for


class Effort(NamedTuple):
    moves: int  # the most rider moves for one decision
    nearest: int  # whole rounds ridden after the present one, before a rollout is first valued
    horizon: int  # and before it ends
    first_batch: int
    margin: float  # log odds behind the policy's choice, beyond which an option is not looked into
    tolerance: float  # nor is a smaller difference in the chance of a stage
    caution: float = 2.0  # standard errors by which an option must fall short before it is dropped
    trust: float = 40.0  # the rollouts that the policy's opinion counts as
    learnt_rivals: int = 1  # in how many rollouts of four the rivals ride by the policy, not as amateurs


def _scaled(effort: Effort, scale: float) -> Effort:
    """About `scale` times the rollouts: their number grows with the square of caution over tolerance."""
    root = math.sqrt(math.sqrt(scale))
    return Effort(
        round(effort.moves * scale),
        effort.nearest,
        effort.horizon,
        max(1, round(effort.first_batch * scale)),
        effort.margin,
        effort.tolerance / root,
        effort.caution * root,
        effort.trust,
        effort.learnt_rivals,
    )


class _Candidate:
    def __init__(self, action: Action, score: float) -> None:
        self.action = action
        self.score = score
        self.values: list[float] = []


class SearchBot(Bot):
    """Its effort is counted in rider moves, never in time, so a seed gives the same game on any machine."""

    def __init__(
        self, seed: int, effort: Effort, networks: Networks | None = None, first_edition: Effort | None = None
    ) -> None:
        self._generator = Generator(seed)
        self._effort = effort
        self._first_edition = effort if first_edition is None else first_edition
        self._networks = networks  # others than the game's own
        self.moves_ridden = 0

    def choose(self, tour: Tour) -> Action:
        model = model_for(tour, self._networks)
        if model is None:
            return box_of(tour).tactics.amateur_move(tour.race)
        race = cast(RoadRace, tour.race)
        effort = self._first_edition if race.course.edition == 1 else self._effort
        candidates = _candidates(model, race, effort.margin)
        if len(candidates) == 1:
            return candidates[0].action
        return self._search(model, race, candidates, _scaled(effort, model.tactics.search_scale))

    def _search(self, model: Model, race: RoadRace, candidates: list[_Candidate], effort: Effort) -> Action:
        """Sample in growing batches, dropping each candidate once it is unlikely to beat the best."""
        seat = race.mover.seat
        among_clubs = everyone(model, race)
        among_amateurs = Riding(
            model.tactics, [model if each == seat else None for each in range(race.seats)]
        )
        tolerance = effort.tolerance * model.goals.stake(seat)
        first, last = race.round + effort.nearest, race.round + effort.horizon
        best = candidates[0]
        budget = self.moves_ridden + effort.moves
        sample = self._generator.word()
        batch = effort.first_batch
        while len(candidates) > 1 and self.moves_ridden < budget:
            for _ in range(batch):
                sample = next_sample(sample)
                riding = among_clubs if len(best.values) % 4 < effort.learnt_rivals else among_amateurs
                for each in candidates:
                    twin = cast(RoadRace, imagine(race, each.action, sample))
                    each.values.append(mean_reward(model, twin, riding, seat, first, last))
                    self.moves_ridden += twin.rider_moves - race.rider_moves + _OVERHEAD
                if self.moves_ridden >= budget:
                    break
            for each in candidates:
                if each is not best and _gain(each, best, effort.trust)[0] > 0:
                    best = each
            candidates = [
                each for each in candidates if each is best or _hope(each, best, effort) > tolerance
            ]
            batch = len(best.values) // 2 + 1
        return best.action


def _candidates(model: Model, race: RoadRace, margin: float) -> list[_Candidate]:
    """The policy's choice first. The amateur's is always tried, since it reads any house rule."""
    scored = model.score(race)
    usual = model.tactics.amateur_move(race)
    every = [_Candidate(action, scored.log_odds(index)) for index, action in enumerate(scored.options)]
    every.sort(key=lambda each: -each.score)
    return [each for each in every if every[0].score - each.score < margin or each.action is usual]


def _gain(candidate: _Candidate, other: _Candidate, trust: float) -> tuple[float, float]:
    """What the rollouts and the policy together say, with its standard error."""
    measured = difference(candidate.values, other.values)
    deviation = measured.error * math.sqrt(measured.count)
    guess = _DEVIATIONS * deviation * max(-2.0, min(2.0, candidate.score - other.score))
    count = measured.count + trust
    return (measured.count * measured.value + trust * guess) / count, deviation / math.sqrt(count)


def _hope(candidate: _Candidate, other: _Candidate, effort: Effort) -> float:
    gain, error = _gain(candidate, other, effort.trust)
    return gain + effort.caution * error
