"""From the finish to the stage result: E19 to E22, E34 and E43."""

from __future__ import annotations

from typing import Final

from maillot.engine.core.results import FINISHER, Arrival, Placing, StageResult
from maillot.engine.core.shapes import RiderGap
from maillot.engine.etapa import shapes
from maillot.engine.etapa.route import Route
from maillot.engine.etapa.rules import Rules

OUTSIDE_LIMIT: Final = "outside_limit"


class DiceResult(StageResult):
    def __init__(self, route: Route, placings: list[Placing]) -> None:
        super().__init__(route, placings, route.winner_seconds)
        self.suspects: list[int] | None = None  # None when there was no doping control
        self.positive: list[int] = []

    def control(self) -> shapes.DopingControl | None:
        if self.suspects is None:
            return None
        return {"suspects": self.suspects[:], "positive": self.positive[:], "expelled": self.expelled[:]}

    def describe(
        self, index: int, counts: bool, struck: list[int], general: list[RiderGap]
    ) -> shapes.ResultView:
        return {**super().describe(index, counts, struck, general), "corners": [], "doping": self.control()}


def road_gaps(route: Route, finishers: list[Arrival]) -> list[int]:
    """E21: so much for each round, and a little for each split within it. `finishers` are in order."""
    rules = route.rules
    gaps: list[int] = []
    splits = 0
    for index, arrival in enumerate(finishers):
        ahead = finishers[index - 1]
        if index == 0 or ahead.round != arrival.round:
            splits = 0
        elif ahead.beyond - arrival.beyond > rules.split_fields:
            splits += 1
        rounds = arrival.round - finishers[0].round
        gaps.append(rounds * route.round_cost + min(splits * rules.split_seconds, rules.most_split_seconds))
    return gaps


def _protected_gap(arrival: Arrival, gap: int, gaps: dict[int, int]) -> int:
    """E19: the median time of those beside him at his mishap in the zone, if that beats his own."""
    for companions in arrival.companions:
        times = sorted([gaps[rider] for rider in companions if rider in gaps and rider != arrival.rider])
        if times:
            gap = min(gap, (times[(len(times) - 1) // 2] + times[len(times) // 2]) // 2)
    return gap


def score_road(route: Route, arrivals: list[Arrival], passings: list[list[int]]) -> DiceResult:
    """`arrivals` are in the order of crossing the line; those who are out left injured."""
    # E20: the sort is stable, so of two equally far beyond the line the first to move stays ahead.
    finishers = sorted(
        [each for each in arrivals if not each.out], key=lambda each: (each.round, -each.beyond)
    )
    gaps = {each.rider: gap for each, gap in zip(finishers, road_gaps(route, finishers), strict=True)}
    placings: list[Placing] = []
    for arrival in finishers + [each for each in arrivals if each.out]:
        if arrival.out:
            placing = Placing(arrival.rider, -1, -1, "injured", False)
        else:
            own = gaps[arrival.rider]
            gap = own if route.summit_finish else _protected_gap(arrival, own, gaps)
            in_time = gap <= route.limit  # E22
            late = arrival.round - finishers[0].round
            placing = Placing(arrival.rider, late, gap, FINISHER if in_time else OUTSIDE_LIMIT, in_time)
            placing.protected = gap < own
        placing.cards = arrival.cards
        placings.append(placing)
    result = DiceResult(route, placings)
    result.rounds = finishers[0].round if finishers else 0
    result.award(passings, route.rules.finish_points)
    return result


def trial_score(rules: Rules, throws: int, beyond: int) -> int:
    """E43: the lower the better."""
    return throws * rules.throw_seconds - min(beyond, rules.most_beyond)


def score_trial(route: Route, arrivals: list[Arrival]) -> DiceResult:
    """`arrivals` are in starting order, and of equal times the one set first stays ahead."""
    scores = {each.rider: trial_score(route.rules, each.round, each.beyond) for each in arrivals}
    order = sorted(arrivals, key=lambda each: scores[each.rider])
    best = order[0]
    placings = [
        Placing(
            each.rider,
            max(0, each.round - best.round),
            scores[each.rider] - scores[best.rider],
            FINISHER,
            True,
        )
        for each in order
    ]
    result = DiceResult(route, placings)
    result.rounds = best.round
    return result
