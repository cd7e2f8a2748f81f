"""Etapa as the registry offers it."""

from __future__ import annotations

from typing import Final, cast

from maillot.engine.core.box import Box, Option
from maillot.engine.core.chance import DIE_FACES, GameChance
from maillot.engine.core.course import Course
from maillot.engine.core.data import Flaw
from maillot.engine.core.events import Log
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import GameSetup, Options, RuleSet, Stage
from maillot.engine.core.standings import Standings
from maillot.engine.etapa import doping, faults, shapes
from maillot.engine.etapa.advisor import DiceAdvisor
from maillot.engine.etapa.ground import LEVELS, SLOPES
from maillot.engine.etapa.route import Route
from maillot.engine.etapa.rules import Rules
from maillot.engine.etapa.tabletop import DiceTabletop
from maillot.engine.etapa.tactics import DiceTactics
from maillot.engine.etapa.tour import DiceTour, new_race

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
        super().__init__()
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
        self.options = _OPTIONS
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
