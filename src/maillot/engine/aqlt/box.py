"""A Qui Le Tour? as the registry offers it."""

from __future__ import annotations

from typing import cast

from maillot.engine.aqlt import faults, shapes, timing
from maillot.engine.aqlt.advisor import CardAdvisor
from maillot.engine.aqlt.board import Board
from maillot.engine.aqlt.rules import SLOPES, TRUMP_DEFAULTS, Rules
from maillot.engine.aqlt.tabletop import CardTabletop
from maillot.engine.aqlt.tactics import CardTactics
from maillot.engine.aqlt.tour import CardTour, describe_standings, new_race, yellow_jersey
from maillot.engine.core.box import Box, Option
from maillot.engine.core.chance import GameChance
from maillot.engine.core.course import Course
from maillot.engine.core.data import Data, Fault, Flaw, SheetError
from maillot.engine.core.events import Log
from maillot.engine.core.results import Arrival, StageResult
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import GameSetup, Options, RuleSet, Stage
from maillot.engine.core.sheets import Sheet
from maillot.engine.core.standings import Standings


class AqltBox(Box):
    def __init__(self) -> None:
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
        self.section_keys = ()
        self.stage_keys = ("great_escape",)
        self.sheet_keys = ("out", "corners")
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

    def score(self, setup: GameSetup, sheets: list[Data]) -> Data:
        book = Standings(self.set_up(setup), [])
        for entries in sheets:
            book = Standings(book.setup, [*book.results, _score_sheet(Sheet(book, entries))])
        leader = yellow_jersey(book)
        jerseys = [] if leader is None else [{"rider": leader, "jersey": "yellow"}]
        return {**describe_standings(book), "jerseys": jerseys, "jersey_choice": None}

    def action_ids(self, setup: GameSetup) -> list[str]:
        trumps = [
            trump.action.id for trump in Rules(cast(shapes.RuleSet, setup["rules"]), setup["options"]).trumps
        ]
        return ["wheel", "draw", "ride", *trumps, *[f"place:{n}" for n in range(Setup(setup, []).riders)]]

    def corner_drawers(self, setup: GameSetup, stage: int, arrivals: list[Data]) -> list[int]:
        finishers = [Arrival(row["rider"], row.get("round") or 0) for row in arrivals if not row.get("out")]
        return timing.corner_drawers(cast(Board, self.set_up(setup).courses[stage]), finishers)


def _score_sheet(sheet: Sheet) -> StageResult:
    board = cast(Board, sheet.course)
    caught = sum([arrival.out for arrival in sheet.arrivals])
    if caught == len(sheet.arrivals):
        raise SheetError([Fault(f"{sheet.place}.arrivals", "somebody must finish the stage")])
    if caught and not board.rules.broom_wagon:
        cause = "a rider is in the broom wagon, but the option broom_wagon is off"
        raise SheetError([Fault(f"{sheet.place}.arrivals", cause)])
    needed = len(timing.corner_drawers(board, sheet.arrivals))
    if len(sheet.corners) != needed:
        cause = timing.wrong_cards(needed, len(sheet.corners))
        raise SheetError([Fault(f"{sheet.place}.corners", cause)])
    return timing.score(board, sheet.arrivals, sheet.passings, sheet.corners)
