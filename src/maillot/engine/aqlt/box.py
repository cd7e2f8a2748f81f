"""A Qui Le Tour? as the registry offers it."""

from __future__ import annotations

from typing import cast

from maillot.engine.aqlt import faults, shapes, timing
from maillot.engine.aqlt.advisor import CardAdvisor
from maillot.engine.aqlt.board import Board
from maillot.engine.aqlt.rules import SLOPES, TRUMP_DEFAULTS, Rules
from maillot.engine.aqlt.tabletop import CardTabletop
from maillot.engine.aqlt.tactics import CardTactics
from maillot.engine.aqlt.tour import CardTour, new_race
from maillot.engine.core.box import Box, Option
from maillot.engine.core.chance import GameChance
from maillot.engine.core.course import Course
from maillot.engine.core.data import Flaw
from maillot.engine.core.events import Log
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import GameSetup, Options, RuleSet, Stage
from maillot.engine.core.standings import Standings


class AqltBox(Box):
    def __init__(self) -> None:
        super().__init__()
        self.id = "aqlt"
        self.title = "A Qui Le Tour?"
        self.space_word = "space"
        self.round_word = "turn"
        self.team_counts = (2, 3, 4)
        self.default_teams = 4
        self.team_sizes = (4, 5, 6)
        self.default_team_size = 5
        self.terrains = SLOPES
        self.kinds = ("flat", "mountain")
        self.stage_keys = ("great_escape",)
        self.options = (
            Option("broom_wagon", False, (False, True)),
            Option("timing", "example", timing.TIMINGS),
        )
        self.row_defaults = {"deck": {"seconds": []}, "trumps": TRUMP_DEFAULTS}
        self.tactics = CardTactics()
        self.tabletop = CardTabletop()
        self.advisor = CardAdvisor()
        self.shapes = shapes.EXTENSIONS

    def rule_faults(self, rules: RuleSet) -> list[Flaw]:
        return faults.rule_faults(cast(shapes.RuleSet, rules))

    def courses(self, stages: list[Stage], rules: RuleSet, options: Options) -> list[Course]:
        in_play = Rules(cast(shapes.RuleSet, rules), options)
        return [Board(cast(shapes.Stage, stage), in_play) for stage in stages]

    def new_tour(self, setup: Setup, chance: GameChance, log: Log) -> CardTour:
        book = Standings(setup, [])
        return CardTour(book, new_race(book, chance, log), chance)

    def action_ids(self, setup: GameSetup) -> list[str]:
        trumps = [
            trump.action.id for trump in Rules(cast(shapes.RuleSet, setup["rules"]), setup["options"]).trumps
        ]
        return ["wheel", "draw", "ride", *trumps, *[f"place:{n}" for n in range(Setup(setup, []).riders)]]
