"""All that the rest of Maillot knows about a game. A new game is one more `Box` in the registry."""

from __future__ import annotations

from typing import NamedTuple

from maillot.engine.core.advisor import Advisor
from maillot.engine.core.chance import GameChance
from maillot.engine.core.checks import climb_faults
from maillot.engine.core.course import Course
from maillot.engine.core.data import Flaw
from maillot.engine.core.events import Log
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import CourseView, GameSetup, Options, RuleSet, Stage
from maillot.engine.core.tabletop import Tabletop
from maillot.engine.core.tactics import Tactics
from maillot.engine.core.tour import Tour


class Option(NamedTuple):
    """Something agreed before a game. One without `choices` takes a rider's bib, or 0 for nobody."""

    name: str
    default: str | bool | int
    choices: tuple[str | bool, ...]

    @property
    def label(self) -> str:
        return self.name

    @property
    def help(self) -> str:
        return ""


class Box:
    id: str
    title: str
    space_word: str
    round_word: str
    team_counts: tuple[int, ...]
    default_teams: int
    team_sizes: tuple[int, ...]
    default_team_size: int
    terrains: dict[str, int]  # each name's slope: 0 level, -1 down, 1 to 4 up
    kinds: tuple[str, ...]
    section_keys: tuple[str, ...]  # optional keys that only this game's sections have
    stage_keys: tuple[str, ...]
    options: tuple[Option, ...]
    row_defaults: dict[str, dict[str, object]]  # the keys that a row may omit, by list in the rule set
    tactics: Tactics
    advisor: Advisor
    tabletop: Tabletop
    shapes: list[object]  # its subclasses of the core's shapes

    def __init__(self) -> None:
        """What a game may leave as it is."""
        self.section_keys = ()
        self.stage_keys = ()
        self.options = ()
        self.row_defaults = {}
        self.advisor = Advisor()
        self.tabletop = Tabletop()
        self.shapes = []

    def rule_faults(self, rules: RuleSet) -> list[Flaw]:
        """What is wrong with a rule set whose keys and types are right."""
        raise NotImplementedError

    def stage_faults(self, stage: Stage) -> list[Flaw]:
        """What is wrong with a stage whose keys and types are right."""
        return climb_faults(stage["road"], self.terrains)

    def setup_faults(self, setup: GameSetup) -> list[Flaw]:
        return []

    def courses(self, stages: list[Stage], rules: RuleSet, options: Options) -> list[Course]:
        raise NotImplementedError

    def new_tour(self, setup: Setup, chance: GameChance, log: Log) -> Tour:
        raise NotImplementedError

    def action_ids(self, setup: GameSetup) -> list[str]:
        """Every action that this set-up could ever offer, in a fixed order."""
        raise NotImplementedError

    def describe(self, stage: Stage, rules: RuleSet, options: Options) -> CourseView:
        usual: Options = {option.name: option.default for option in self.options}
        return self._laid_out([stage], rules, {**usual, **options})[0].describe()

    def set_up(self, setup: GameSetup) -> Setup:
        return Setup(setup, self._laid_out(setup["stages"], setup["rules"], setup["options"]))

    def _laid_out(self, stages: list[Stage], rules: RuleSet, options: Options) -> list[Course]:
        courses = self.courses(stages, rules, options)
        for course in courses:
            course.edition = int(options.get("edition", rules.get("edition", 1)))
        return courses
