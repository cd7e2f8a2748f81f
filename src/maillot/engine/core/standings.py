"""The classifications after some stages. A `Standings` never changes, so forks share it."""

from __future__ import annotations

from maillot.engine.core.results import DISQUALIFIED, StageResult
from maillot.engine.core.setup import Setup, Stakes


class Tally:
    """One rider's totals."""

    def __init__(self, rider: int) -> None:
        self.rider = rider
        self.seconds = 0
        self.placings = 0
        self.last_place = 0
        self.points = 0
        self.mountain_points = 0
        self.wins = 0
        self.out = ""


class Standings:
    def __init__(self, setup: Setup, results: list[StageResult]) -> None:
        self.setup = setup
        self.results = results
        self.counted = max(0, len(results) - setup.openers)
        self.tallies = [Tally(rider) for rider in range(setup.riders)]
        self.gaps_by_stage: list[list[tuple[int, int]]] = []
        self._struck = [
            rider
            for stage, result in enumerate(results)
            if not setup.stands_alone(stage)
            for rider in result.expelled
        ]
        for rider in self._struck:
            self.tallies[rider].out = DISQUALIFIED
        for stage in range(len(results)):
            if stage >= setup.openers:
                self._count(stage)
            general = [] if setup.stands_alone(stage) else self.general()
            self.gaps_by_stage.append([(each.rider, each.seconds - general[0].seconds) for each in general])

    def struck(self, stage: int) -> list[int]:
        """The riders whose results in `stage` are cancelled."""
        return self.results[stage].expelled if self.setup.stands_alone(stage) else self._struck

    def _count(self, stage: int) -> None:
        result = self.results[stage]
        struck = self.struck(stage)
        standing = result.classified(struck)
        for placing in result.placings:
            if not placing.classified or placing.rider in struck:
                tally = self.tallies[placing.rider]
                tally.last_place = self.setup.riders
                tally.placings += tally.last_place
                if not self.setup.classics:
                    tally.out = tally.out or placing.status
        for rank, placing in enumerate(standing):
            tally = self.tallies[placing.rider]
            tally.seconds += result.winner_seconds + placing.gap
            tally.last_place = rank + 1
            tally.placings += tally.last_place
            tally.wins += rank == 0
            tally.mountain_points += placing.mountain_points
            tally.points += self._points(result, placing.rider, placing.points)

    def _points(self, result: StageResult, rider: int, points: int) -> int:
        """A series of classics counts finish points alone."""
        if self.setup.classics:
            for mark, order in zip(result.course.marks, result.passings, strict=True):
                if mark.kind == "sprint" and rider in order:
                    points -= mark.points[order.index(rider)]
        return points

    def general(self) -> list[Tally]:
        """The riders still in the game, best first."""
        if not self.counted:
            return []
        riders = [tally for tally in self.tallies if not tally.out]
        if self.setup.classics:
            return sorted(riders, key=lambda tally: (-tally.points, tally.placings, tally.last_place))
        return sorted(riders, key=lambda tally: (tally.seconds, tally.placings, tally.last_place))

    def by_points(self) -> list[Tally]:
        return sorted([tally for tally in self.general() if tally.points], key=lambda tally: -tally.points)

    def by_mountain_points(self) -> list[Tally]:
        scorers = [tally for tally in self.general() if tally.mountain_points]
        return sorted(scorers, key=lambda tally: -tally.mountain_points)

    def leader(self) -> int | None:
        """The rider who would win the game if it ended now."""
        general = self.by_points() if self.setup.classics else self.general()
        return general[0].rider if general else None

    def start_order(self) -> list[int]:
        """By bib, one from each team in turn, until there is a general classification."""
        setup = self.setup
        if self.counted and not setup.classics:
            return [tally.rider for tally in self.general()]
        return [seat * setup.team_size + n for n in range(setup.team_size) for seat in range(setup.seats)]

    @property
    def complete(self) -> bool:
        return len(self.results) == len(self.setup.courses) or not self.start_order()

    def stakes(self) -> Stakes:
        stage = len(self.results)
        gaps = [0] * self.setup.riders
        for rider, gap in self.gaps_by_stage[-1] if stage else []:
            gaps[rider] = gap
        for_time = self.setup.is_stage_race and not self.setup.stands_alone(stage)
        stakes = Stakes(gaps, self.setup.courses[stage + 1 :], for_time)
        if for_time and stage:
            for tally in self.tallies:
                if tally.out:
                    stakes.gone.append(tally.rider)
                else:
                    stakes.points[tally.rider] = tally.points
                    stakes.mountain_points[tally.rider] = tally.mountain_points
        return stakes
