"""Etapa as the registry offers it."""

from __future__ import annotations

from typing import Final, cast

from maillot.engine.core.box import Box, Option
from maillot.engine.core.chance import DIE_FACES, GameChance
from maillot.engine.core.course import Course
from maillot.engine.core.data import Data, Fault, Flaw, SheetError
from maillot.engine.core.events import Log
from maillot.engine.core.results import StageResult
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import GameSetup, Options, RuleSet, Stage
from maillot.engine.core.sheets import Sheet
from maillot.engine.core.standings import Standings
from maillot.engine.etapa import doping, faults, jerseys, shapes, timing
from maillot.engine.etapa.advisor import DiceAdvisor
from maillot.engine.etapa.ground import LEVELS, SLOPES
from maillot.engine.etapa.route import Route
from maillot.engine.etapa.rules import Rules
from maillot.engine.etapa.tabletop import DiceTabletop
from maillot.engine.etapa.tactics import DiceTactics
from maillot.engine.etapa.tour import DiceTour, describe_standings, new_race

_OFF_OR_ON: Final = (False, True)
_OPTIONS: Final = (
    Option("level", "beginner", LEVELS),
    Option("doping", "team", doping.SETTINGS),
    Option("weather", False, _OFF_OR_ON),
    Option("worlds", False, _OFF_OR_ON),
    Option("road_champion", 0, ()),
    Option("trial_champion", 0, ()),
    Option("downhill_times", "corrected", ("corrected", "as-printed")),
)


class EtapaBox(Box):
    def __init__(self) -> None:
        self.id = "etapa"
        self.title = "Etapa"
        self.space_word = "field"
        self.round_word = "round"
        self.team_counts = (2, 3, 4, 5)
        self.default_teams = 5
        self.team_sizes = (doping.TEAM_SIZE,)
        self.default_team_size = doping.TEAM_SIZE
        self.terrains = SLOPES
        self.kinds = ("flat", "hilly", "mountain", "cobbled", "trial")
        self.section_keys = ("cobbles", "sprint", "check")
        self.stage_keys = ("zone",)
        self.sheet_keys = ("beyond", "cards", "out", "with", "sprints", "keeps", "white")
        self.options = _OPTIONS
        self.row_defaults = {}
        self.tactics = DiceTactics()
        self.tabletop = DiceTabletop()
        self.advisor = DiceAdvisor()
        self.shapes = shapes.EXTENSIONS

    def rule_faults(self, rules: RuleSet) -> list[Flaw]:
        return faults.rule_faults(cast(shapes.RuleSet, rules))

    def stage_faults(self, stage: Stage) -> list[Flaw]:
        return super().stage_faults(stage) + faults.stage_faults(cast(shapes.Stage, stage))

    def setup_faults(self, setup: GameSetup) -> list[Flaw]:
        field = Setup(setup, [])
        return faults.champion_faults(setup["options"], [field.bib(rider) for rider in range(field.riders)])

    def courses(self, stages: list[Stage], rules: RuleSet, options: Options) -> list[Course]:
        in_play = Rules(cast(shapes.RuleSet, rules), options)
        return [Route(cast(shapes.Stage, stage), in_play) for stage in stages]

    def new_tour(self, setup: Setup, chance: GameChance, log: Log) -> DiceTour:
        book = Standings(setup, [])
        return DiceTour(book, new_race(book, chance, log), chance)

    def action_ids(self, setup: GameSetup) -> list[str]:
        rules = Rules(cast(shapes.RuleSet, setup["rules"]), setup["options"])
        longest = max([ground.move for ground in [*rules.tarmac.values(), *rules.cobbles.values()]])
        longest += DIE_FACES + max([0, *[max(0, sky.wind) + max(0, sky.heat) for sky in rules.weather_pack]])
        riders = range(Setup(setup, []).riders)
        return [
            *["wheel", "throw", "ride", "jersey-card", "wear:green", "wear:polka_dot"],
            *dict.fromkeys([card.action.id for card in rules.cards + rules.trial_cards]),
            *[f"return:{card.id}" for card in rules.trial_cards],
            *[f"slow:{distance}" for distance in range(longest)],
            *[f"{kind}:{rider}" for kind in ("serve", "white") for rider in riders],
        ]

    def score(self, setup: GameSetup, sheets: list[Data]) -> Data:
        book = Standings(self.set_up(setup), [])
        named: list[int] = []
        keeps = ""
        for entries in sheets:
            sheet = Sheet(book, entries)
            book = Standings(book.setup, [*book.results, _score_sheet(sheet)])
            named = named + (entries.get("white") or [])
            keeps = entries.get("keeps") or ""
            if len({book.setup.seat_of(rider) for rider in named}) < len(named):
                raise SheetError(
                    [Fault(f"{sheet.place}.white", "a team names one rider for the white jersey")]
                )
        worn = jerseys.hand_out(book, named, keeps)
        return {
            **describe_standings(book, named),
            "jerseys": [{"rider": rider, "jersey": jersey} for rider, jersey in worn.items()],
            "jersey_choice": jerseys.must_choose(book),
        }


def _score_sheet(sheet: Sheet) -> StageResult:
    route = cast(Route, sheet.course)
    if not route.trial:
        result = timing.score_road(route, sheet.arrivals, sheet.passings)
        doping.control(result, route.rules.doping)
        return result
    if any(arrival.out for arrival in sheet.arrivals):
        raise SheetError(
            [Fault(f"{sheet.place}.arrivals", "a time trial has no mishaps, so nobody can be out")]
        )
    return timing.score_trial(route, sheet.arrivals)
