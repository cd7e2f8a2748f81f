"""The entries of a game on a real table, and what the engine's own scoring makes of them."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from typing_extensions import TypedDict

from maillot.engine.core.box import Box
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import GameSetup, StandingsView
from maillot.engine.core.standings import Standings
from maillot.engine.core.tabletop import Sheet
from maillot.engine.registry import BOXES
from maillot.files.errors import BadInput
from maillot.files.rulesets import edition_of
from maillot.files.scores.checks import Slip, slips
from maillot.files.scores.entries import StageEntries
from maillot.files.scores.form import Form, form_of
from maillot.files.scores.stage import Stage
from maillot.i18n import lazy


class Wearer(TypedDict):
    rider: int
    jersey: str


class Wearers(TypedDict):
    jerseys: list[Wearer]  # for the next stage
    jersey_choice: int | None  # a rider who may choose between two


class Reckoning(NamedTuple):
    """A book, scored for as long as it is sound."""

    stages: list[Stage]  # those that were scored
    books: list[Standings]  # before the first of them, and after each
    slips: list[Slip]  # of the stage after them

    def after(self, count: int | None) -> tuple[Standings, list[Sheet]]:
        sheets = [stage.sheet() for stage in self.stages[:count]]
        return self.books[len(sheets)], sheets


@dataclass
class ScoreBook:
    setup: GameSetup
    sheets: list[StageEntries] = field(default_factory=list)

    def __post_init__(self) -> None:
        check_game(self.box)

    @property
    def box(self) -> Box:
        return BOXES[self.setup["game"]]

    @property
    def form(self) -> Form:
        return form_of(self.box.id)

    @property
    def edition(self) -> int:
        return edition_of(self.setup["rules"])

    @cached_property
    def laid_out(self) -> Setup:
        return self.box.set_up(self.setup)

    @property
    def ridden(self) -> int:
        """The stages up to the last one that is begun."""
        return max((index + 1 for index, sheet in enumerate(self.sheets) if sheet.is_begun), default=0)

    def stage(self, index: int) -> Stage:
        return Stage(self.laid_out, index, self.sheets[index] if index < len(self.sheets) else StageEntries())

    def reckon(self, count: int) -> Reckoning:
        """Scores that many stages, or up to the first that is at fault."""
        stages: list[Stage] = []
        books = [Standings(self.laid_out, [])]
        for stage in map(self.stage, range(count)):
            if found := slips(stage, books[-1], stages):
                return Reckoning(stages, books, found)
            result = self.box.tabletop.result(stage.course, stage.sheet())
            stages.append(stage)
            books.append(Standings(self.laid_out, [*books[-1].results, result]))
        return Reckoning(stages, books, [])

    def standings(self, reckoning: Reckoning, count: int | None = None) -> StandingsView:
        """After that many of the stages that were scored, or all of them."""
        return self.box.tabletop.standings(*reckoning.after(count))

    def honours(self, reckoning: Reckoning, count: int | None = None) -> Wearers:
        jerseys, chooser = self.box.tabletop.honours(*reckoning.after(count))
        return {
            "jerseys": [{"rider": rider, "jersey": kind} for rider, kind in jerseys.items()],
            "jersey_choice": chooser,
        }


def check_game(box: Box) -> None:
    if not form_of(box.id).rounds:
        raise BadInput.at("", "game", lazy("{game} has no score sheet", game=box.title))
