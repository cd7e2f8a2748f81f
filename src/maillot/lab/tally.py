"""Adds races up as they come in, keeping none of them."""

from collections import Counter, defaultdict
from hashlib import sha256

from maillot.engine import COMPILED
from maillot.engine.core.data import Data
from maillot.lab.figures import SHARES, StageFigures
from maillot.lab.racing import Plan, Race, Thinking
from maillot.lab.statistics import Sample, win_share

Samples = dict[str, Sample]  # by figure


class Tally:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.courses = plan.laid_out.courses
        self.races = 0
        self.rider_moves = 0
        self.bot_wins: Counter[int] = Counter()
        self.seat_wins: Counter[int] = Counter()
        self.stages = [_no_samples() for _ in self.courses]
        self.teams_expelled = Sample()
        self._thinking = [Thinking() for _ in plan.entrants]
        self._worker_seconds: defaultdict[str, float] = defaultdict(float)
        self._digest = sha256()

    def add(self, race: Race) -> None:
        """Races must be added in the order of their numbers, which the digest depends on."""
        seating = self.plan.seating(race.number)
        self.races += 1
        self.rider_moves += race.rider_moves
        self._digest.update(race.digest)
        self._worker_seconds[race.worker] += race.seconds
        if race.winner is not None:
            self.seat_wins[race.winner] += 1
            self.bot_wins[seating[race.winner]] += 1
        for seat, thinking in enumerate(race.thinking):
            self._thinking[seating[seat]].decisions += thinking.decisions
            self._thinking[seating[seat]].seconds += thinking.seconds
        if race.teams_expelled is not None:
            self.teams_expelled.add(race.teams_expelled)
        # A tour with nobody left ends before its last stage.
        for samples, figures in zip(self.stages, race.stages, strict=False):
            for sample, value in zip(samples.values(), figures or (), strict=False):
                sample.add(value)

    def road_stages(self) -> list[int]:
        """The stages that figures for a whole race cover: all but time trials, unless there is no other."""
        everything = list(range(len(self.courses)))
        return [index for index in everything if self.courses[index].kind != "trial"] or everything

    def overall(self) -> Samples:
        pooled = _no_samples()
        for index in self.road_stages():
            for figure, sample in self.stages[index].items():
                pooled[figure].counts.update(sample.counts)
        return pooled

    def summary(self) -> Data:
        """Plain data, as docs/simulator.md describes it."""
        setup = self.plan.setup
        return {
            "game": setup["game"],
            "title": setup["title"],
            "options": setup["options"],
            "seed": self.plan.seed,
            "races": self.races,
            "compiled": COMPILED,
            "rider_moves": self.rider_moves,
            "seconds": max(self._worker_seconds.values(), default=0.0),
            "digest": self._digest.hexdigest(),
            "bots": [self._bot(index) for index in range(len(self.plan.entrants))],
            "seats": [
                {"seat": seat, **win_share(self.seat_wins[seat], self.races)}
                for seat in range(len(self.plan.entrants))
            ],
            "no_winner": self.races - self.seat_wins.total(),
            "teams_expelled": self.teams_expelled.mean if self.teams_expelled.size else None,
            "stages": [
                {"name": course.name, "kind": course.kind, **_figures(samples)}
                for course, samples in zip(self.courses, self.stages, strict=True)
            ],
            "overall": _figures(self.overall()),
        }

    def _bot(self, index: int) -> Data:
        thinking = self._thinking[index]
        return {
            "name": self.plan.entrants[index].name,
            **win_share(self.bot_wins[index], self.races),
            "ms_per_decision": 1000 * thinking.seconds / max(thinking.decisions, 1),
        }


def _no_samples() -> Samples:
    return {figure: Sample() for figure in StageFigures._fields}


def _figures(samples: Samples) -> Data:
    return {
        figure: sample.mean if figure in SHARES else sample.histogram() for figure, sample in samples.items()
    }
