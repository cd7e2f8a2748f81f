"""From the arrival board to the stage result: A22, A23 and A26 to A30."""

from __future__ import annotations

from bisect import bisect_left
from typing import Final

from maillot.engine.aqlt import shapes
from maillot.engine.aqlt.board import Board
from maillot.engine.core.results import FINISHER, Arrival, Placing, StageResult
from maillot.engine.core.shapes import RiderGap

TIMINGS: Final = ("example", "prose")


class CardResult(StageResult):
    def __init__(self, board: Board, placings: list[Placing], corners: list[int]) -> None:
        super().__init__(board, placings, 0)
        self.corners = corners

    def describe(
        self, index: int, counts: bool, struck: list[int], general: list[RiderGap]
    ) -> shapes.ResultView:
        return {
            **super().describe(index, counts, struck, general),
            "corners": self.corners[:],
            "doping": None,
        }


def drawing_turns(lates: list[int], mountain: bool, timing: str) -> list[int]:
    """A27, A28: the turns of delay that draw a card, in order. A flat group goes by its even turn."""
    if timing == "prose":
        return sorted({late for late in lates if mountain and late % 2})
    return sorted({late if mountain else late - late % 2 for late in lates} - {0})


def time_gaps(turns: list[int], mountain: bool, cards: list[int], timing: str, two_turns: int) -> list[int]:
    """A26 to A28: each finisher's seconds behind the winner, from his turn of arrival."""
    first = min(turns, default=0)
    lates = [turn - first for turn in turns]
    drawing = drawing_turns(lates, mountain, timing)
    if len(cards) < len(drawing):
        noun = "card" if len(drawing) == 1 else "cards"
        raise ValueError(
            f"these arrivals draw {len(drawing)} {noun}, but corner seconds are given for {len(cards)}"
        )
    gaps: list[int] = []
    for late in lates:
        gap = two_turns * (late // 2)
        for index, turn in enumerate(drawing):
            if turn == late or (turn < late and timing == "example"):
                gap += cards[index]
        gaps.append(gap)
    return gaps


def _in_order(arrivals: list[Arrival]) -> list[Arrival]:
    return sorted([arrival for arrival in arrivals if not arrival.out], key=lambda arrival: arrival.round)


def corner_drawers(board: Board, arrivals: list[Arrival]) -> list[int]:
    """The first rider of each group that draws a card."""
    finishers = _in_order(arrivals)
    lates = [arrival.round - finishers[0].round for arrival in finishers]
    turns = drawing_turns(lates, board.mountain, board.rules.timing)
    return [finishers[bisect_left(lates, turn)].rider for turn in turns]


def score(
    board: Board, arrivals: list[Arrival], passings: list[list[int]], corners: list[int]
) -> StageResult:
    """`arrivals` are in the order of crossing the line (A29); those who are out rode in the broom wagon."""
    rules = board.rules
    finishers = _in_order(arrivals)
    turns = [arrival.round for arrival in finishers]
    gaps = time_gaps(turns, board.mountain, corners, rules.timing, rules.two_turns)
    placings: list[Placing] = []
    for arrival, gap in zip(finishers, gaps, strict=True):
        capped = min(gap, rules.broom_seconds) if rules.broom_caps_losses else gap
        placings.append(Placing(arrival.rider, arrival.round - turns[0], capped, FINISHER, True))
    for arrival in arrivals:
        if arrival.out:
            placings.append(Placing(arrival.rider, -1, rules.broom_seconds, "broom_wagon", True))
    result = CardResult(board, placings, corners)
    result.rounds = turns[0]
    result.award(passings, rules.finish_points)
    return result
