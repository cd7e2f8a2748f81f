"""Adds races up as they come in, keeping none of them."""

from collections import Counter, defaultdict
from hashlib import sha256
from typing import cast

from maillot.engine import COMPILED
from maillot.lab import shape
from maillot.lab.figures import balance_legend
from maillot.lab.measures import measures
from maillot.lab.racing import Plan, Race, Thinking
from maillot.lab.results import BotResult, Figures, Results
from maillot.lab.statistics import Sample, win_share
from maillot.story import telling

Samples = defaultdict[str, Sample]  # by figure


class Tally:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.courses = plan.laid_out.courses
        self.races = 0
        self.rider_moves = 0
        self.bot_wins: Counter[int] = Counter()
        self.seat_wins: Counter[int] = Counter()
        self.legend = shape.legend(plan.laid_out)
        self.stages: list[Samples] = [defaultdict(Sample) for _ in self.courses]
        self.incidents = {name: Sample() for name in shape.incidents(plan.laid_out)}  # in any stage of a race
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
            for figure, value in (figures.balance | figures.shape).items():
                samples[figure].add(value)
        for name, sample in self.incidents.items():
            sample.add(any(figures.shape[name] for figures in race.stages))

    def road_stages(self) -> list[int]:
        """The stages that figures for a whole race cover: those ridden together, if there are any."""
        everything = list(range(len(self.courses)))
        solo = measures(self.plan.setup["game"]).solo_kinds
        return [index for index in everything if self.courses[index].kind not in solo] or everything

    def pooled(self, stages: list[int]) -> Samples:
        pooled: Samples = defaultdict(Sample)
        for index in stages:
            for figure, sample in self.stages[index].items():
                pooled[figure].counts.update(sample.counts)
        return pooled

    def summary(self) -> Results:
        """Plain data, as docs/simulator.md describes it."""
        setup = self.plan.setup
        return {
            "game": setup["game"],
            "title": setup["title"],
            "edition": int(setup["options"].get("edition", 1)),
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
                {"name": telling.stage_name(setup, index), "kind": course.kind, **self._figures(samples)}
                for index, (course, samples) in enumerate(zip(self.courses, self.stages, strict=True))
            ],
            "overall": self._figures(self.pooled(self.road_stages())),
            "incidents": {name: sample.mean for name, sample in self.incidents.items()},
            "legend": self.legend,
        }

    def _figures(self, samples: Samples) -> Figures:
        balance = {
            each["id"]: samples[each["id"]].mean
            if each["unit"] == "share"
            else samples[each["id"]].histogram()
            for each in balance_legend()
        }
        means = {each["id"]: _mean(samples[each["id"]]) for each in self.legend}
        means["gap_against_flat"] = self._against_flat(means["median_gap"])
        return cast(Figures, {**balance, "shape": means})

    def _against_flat(self, gap: float | None) -> float | None:
        flat = [index for index, course in enumerate(self.courses) if course.kind == shape.FLAT]
        usual = self.pooled(flat)["median_gap"].mean
        return gap / usual if gap is not None and usual and len(flat) < len(self.courses) else None

    def _bot(self, index: int) -> BotResult:
        thinking = self._thinking[index]
        return {
            "name": self.plan.entrants[index].name,
            **win_share(self.bot_wins[index], self.races),
            "ms_per_decision": 1000 * thinking.seconds / max(thinking.decisions, 1),
        }


def _mean(sample: Sample) -> float | None:
    return sample.mean if sample.size else None
