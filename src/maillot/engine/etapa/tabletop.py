"""Etapa on a real table."""

from __future__ import annotations

from typing import cast

from maillot.engine.core.chance import DIE_FACES
from maillot.engine.core.course import Course
from maillot.engine.core.results import Arrival, StageResult
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import StandingsView
from maillot.engine.core.standings import Standings
from maillot.engine.core.tabletop import Honours, Line, Sheet, Tabletop
from maillot.engine.etapa import doping, jerseys, timing
from maillot.engine.etapa.route import Route
from maillot.engine.etapa.tour import describe_standings


class DiceTabletop(Tabletop):
    def entries(self, setup: Setup, stage: int) -> dict[str, int]:
        route = cast(Route, setup.courses[stage])
        entries = {"beyond": 0, "sprints": 0, "keeps": 0}
        if setup.is_stage_race and stage == setup.openers:  # E1
            entries["white"] = 0
        if not route.trial:
            entries["out"] = 0
            # E2, E30: at most his team's whole hand, and the card of his jersey.
            entries["cards"] = max([len(hand) for hand in route.rules.hands]) + 1
            if not route.summit_finish and route.zone <= route.length:  # E19
                entries["with"] = 0
        return entries

    def result(self, course: Course, sheet: Sheet) -> StageResult:
        route = cast(Route, course)
        arrivals = [_arrival(line) for line in sheet.lines]
        if route.trial:
            return timing.score_trial(route, arrivals)
        result = timing.score_road(route, arrivals, sheet.passings)
        doping.control(result, route.rules.doping)
        return result

    def standings(self, book: Standings, sheets: list[Sheet]) -> StandingsView:
        return describe_standings(book, _named(sheets))

    def honours(self, book: Standings, sheets: list[Sheet]) -> Honours:
        keeps = sheets[-1].words["keeps"] if sheets else ""
        return Honours(jerseys.hand_out(book, _named(sheets), keeps), jerseys.must_choose(book))

    def run_off(self, course: Course) -> int:
        """E20, E43: as far as the longest move can carry a rider, or as far as a time trial counts."""
        route = cast(Route, course)
        rules = route.rules
        if route.trial:
            return rules.most_beyond
        card = max([0, *[card.value for card in [*rules.cards, *rules.jersey_cards.values()]]])
        wind = max([0, *[max(0, sky.wind) + max(0, sky.heat) for sky in rules.weather_pack]])
        furthest = max([field + ground.move for field, ground in enumerate(route.ground)])
        return max(1, furthest + DIE_FACES + card + wind - route.length)


def _arrival(line: Line) -> Arrival:
    arrival = Arrival(line.rider, line.round, line.numbers["beyond"], line.out, line.numbers["cards"])
    if line.riders["with"]:
        arrival.companions.append(line.riders["with"])
    return arrival


def _named(sheets: list[Sheet]) -> list[int]:
    return [rider for sheet in sheets for rider in sheet.lists["white"]]
