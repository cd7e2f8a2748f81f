"""The bots that look ahead: short rollouts by club riders, ended by the fitted outlook."""

from __future__ import annotations

from typing import Final, NamedTuple, cast

from maillot.engine.bots.common_luck import imagine, next_sample
from maillot.engine.bots.odds import chances_after
from maillot.engine.bots.outlook import Outlook
from maillot.engine.bots.paired import difference
from maillot.engine.bots.simple import Bot
from maillot.engine.core.actions import Action
from maillot.engine.core.events import NOBODY
from maillot.engine.core.generator import Generator
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Tactics
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of

_TRUST: Final = 0.5  # standard errors by which a candidate must beat the club's move to replace it


def roll_out(tactics: Tactics, outlook: Outlook, race: RoadRace, last_round: int) -> list[float]:
    """Ride `race` on as club riders would, and return each team's chance of what is at stake."""
    while not race.over:
        if not race.finishers:
            if race.round > last_round:
                return outlook.chances(race)
        elif not race.stakes.for_time:
            winner = tactics.sure_winner(race)
            if winner != NOBODY:
                return [1.0 if seat == race.riders[winner].seat else 0.0 for seat in range(race.seats)]
        race.act(tactics.club_move(race))
    return chances_after(race.result(), race.stakes, outlook.spread, race.team_size)


class Effort(NamedTuple):
    rollouts: int  # the most for one decision
    horizon: int  # whole rounds ridden after the present one
    first_batch: int
    tolerance: float  # a difference in chances too small to look into
    caution: float  # standard errors by which a candidate must fall short before it is dropped


class _Candidate:
    def __init__(self, action: Action) -> None:
        self.action = action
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
        usual = tactics.club_move(race)
        if not isinstance(race, RoadRace) or race.round == 0:
            return usual
        if not race.stakes.for_time and tactics.sure_winner(race) != NOBODY:
            return usual
        others = [each for each in race.options if each is not usual and tactics.worth_searching(race, each)]
        return self._search(tactics, race, [_Candidate(action) for action in [usual, *others]])

    def _search(self, tactics: Tactics, race: RoadRace, candidates: list[_Candidate]) -> Action:
        """Sample in growing batches, dropping each candidate once it is unlikely to beat the best."""
        outlook = Outlook(tactics, race)
        last_round = race.round + self._effort.horizon
        usual = best = candidates[0]
        batch = self._effort.first_batch
        left = self._effort.rollouts
        sample = self._generator.word()
        while len(candidates) > 1 and batch:
            for _ in range(batch):
                sample = next_sample(sample)
                for candidate in candidates:
                    twin = cast(RoadRace, imagine(race, candidate.action, sample))
                    value = roll_out(tactics, outlook, twin, last_round)[race.mover.seat]
                    candidate.values.append(value)
                    candidate.total += value
            left -= batch * len(candidates)
            best = max(candidates, key=lambda candidate: candidate.total)
            if usual in candidates and not self._clearly_better(best, usual):
                best = usual
            candidates = [each for each in candidates if each is best or self._could_beat(each, best)]
            batch = max(0, min(len(best.values) // 2 + 1, left // len(candidates)))
        return best.action

    def _clearly_better(self, candidate: _Candidate, other: _Candidate) -> bool:
        gain = difference(candidate.values, other.values)
        return gain.value > _TRUST * gain.error

    def _could_beat(self, candidate: _Candidate, other: _Candidate) -> bool:
        gain = difference(candidate.values, other.values)
        return gain.value + self._effort.caution * gain.error > self._effort.tolerance
