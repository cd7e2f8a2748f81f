"""The bots that look ahead: short rollouts against club riders, ended by the fitted outlook."""

from __future__ import annotations

import math
from typing import Final, NamedTuple, cast

from maillot.engine.bots.common_luck import imagine, next_sample
from maillot.engine.bots.instinct import Instinct
from maillot.engine.bots.odds import chances_after
from maillot.engine.bots.outlook import Outlook
from maillot.engine.bots.paired import difference
from maillot.engine.bots.simple import Bot
from maillot.engine.core.actions import Action
from maillot.engine.core.events import NOBODY
from maillot.engine.core.generator import Generator
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of

_TRUST: Final = 0.5  # standard errors by which a candidate must beat the first thought to replace it
_HUNCH_WEIGHT: Final = 3.0  # a point of hunch counts as much as a rollout so many deviations better
_UNTHINKABLE: Final = 4.0  # points of hunch behind the first thought


def roll_out(instinct: Instinct, seat: int, outlook: Outlook, race: RoadRace, last_round: int) -> list[float]:
    """Ride on, `seat` by instinct and the rest as the club. Returns each team's chance of the stakes."""
    tactics = instinct.tactics
    while not race.over:
        if not race.finishers:
            if race.round > last_round:
                return outlook.chances(race)
        elif not race.stakes.for_time:
            winner = tactics.sure_winner(race)
            if winner != NOBODY:
                return [1.0 if team == race.riders[winner].seat else 0.0 for team in range(race.seats)]
        race.act(instinct.move(race) if race.mover.seat == seat else tactics.club_move(race))
    return chances_after(race.result(), race.stakes, outlook.spread, race.team_size)


class Effort(NamedTuple):
    rollouts: int  # the most for an ordinary decision
    horizon: int  # whole rounds ridden after the present one
    first_batch: int
    tolerance: float  # a difference in chances too small to look into
    caution: float  # standard errors by which a candidate must fall short before it is dropped


def _scaled(effort: Effort, attention: float) -> Effort:
    rollouts, first_batch = round(effort.rollouts * attention), round(effort.first_batch * attention)
    horizon = math.ceil(effort.horizon * attention)
    return Effort(rollouts, horizon, first_batch, effort.tolerance, effort.caution)


class _Candidate:
    def __init__(self, action: Action, hunch: float) -> None:
        self.action = action
        self.hunch = hunch
        self.values: list[float] = []
        self.total = 0.0


class SearchBot(Bot):
    """Its effort is counted in rollouts, never in time, so a seed gives the same game on any machine."""

    def __init__(self, seed: int, effort: Effort) -> None:
        self._generator = Generator(seed)
        self._effort = effort

    def choose(self, tour: Tour) -> Action:
        race = tour.race
        tactics = box_of(tour).tactics
        if not isinstance(race, RoadRace) or race.round == 0:
            return tactics.club_move(race)
        if not race.stakes.for_time and tactics.sure_winner(race) != NOBODY:
            return tactics.club_move(race)
        instinct = Instinct(tactics, race.stakes.for_time)
        return self._search(instinct, race, _candidates(instinct, race))

    def _search(self, instinct: Instinct, race: RoadRace, candidates: list[_Candidate]) -> Action:
        """Sample in growing batches, dropping each candidate once it is unlikely to beat the best."""
        outlook = Outlook(instinct.tactics, race)
        effort = _scaled(self._effort, instinct.tactics.attention(race))
        seat = race.mover.seat
        last_round = race.round + effort.horizon
        first = best = candidates[0]
        batch = effort.first_batch
        left = effort.rollouts
        sample = self._generator.word()
        while len(candidates) > 1 and batch:
            for _ in range(batch):
                sample = next_sample(sample)
                for candidate in candidates:
                    twin = cast(RoadRace, imagine(race, candidate.action, sample))
                    value = roll_out(instinct, seat, outlook, twin, last_round)[seat]
                    candidate.values.append(value)
                    candidate.total += value
            left -= batch * len(candidates)
            best = max(candidates, key=lambda candidate: candidate.total)
            if first in candidates and not self._clearly_better(best, first):
                best = first
            candidates = [each for each in candidates if each is best or self._could_beat(each, best)]
            batch = max(0, min(len(best.values) // 2 + 1, left // len(candidates)))
        return best.action

    def _clearly_better(self, candidate: _Candidate, other: _Candidate) -> bool:
        gain, error = _gain(candidate, other)
        return gain > _TRUST * error

    def _could_beat(self, candidate: _Candidate, other: _Candidate) -> bool:
        gain, error = _gain(candidate, other)
        return gain + self._effort.caution * error > self._effort.tolerance


def _candidates(instinct: Instinct, race: RoadRace) -> list[_Candidate]:
    """The first thought, then the others worth rollouts. The club's is one, since it reads any house rule."""
    tactics = instinct.tactics
    usual = tactics.club_move(race)
    hunches = instinct.hunches(race)
    first = _Candidate(instinct.move(race), max(hunches))
    return [first] + [
        _Candidate(action, hunch)
        for action, hunch in zip(race.options, hunches, strict=True)
        if action is not first.action
        and (
            action is usual or (hunch > first.hunch - _UNTHINKABLE and tactics.worth_searching(race, action))
        )
    ]


def _gain(candidate: _Candidate, other: _Candidate) -> tuple[float, float]:
    """With its standard error. The hunches count for less as the rollouts mount up."""
    gain = difference(candidate.values, other.values)
    lean = _HUNCH_WEIGHT * (candidate.hunch - other.hunch) * gain.error / math.sqrt(gain.count)
    return gain.value + lean, gain.error
