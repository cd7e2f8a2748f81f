"""Doping control after a road stage: E23 to E25."""

from __future__ import annotations

from typing import Final

from maillot.engine.etapa.timing import OUTSIDE_LIMIT, DiceResult

SETTINGS: Final = ("team", "rider", "off")
TEAM_SIZE: Final = 3


def suspects(cards_by_rider: dict[int, int]) -> list[int]:
    """E23: all who played the most cards, if anybody played one."""
    most = max(cards_by_rider.values(), default=0)
    return sorted([rider for rider, cards in cards_by_rider.items() if most and cards == most])


def _team_of(rider: int) -> list[int]:
    first = rider - rider % TEAM_SIZE
    return list(range(first, first + TEAM_SIZE))


def control(result: DiceResult, setting: str) -> None:
    """E24, E25: a suspect is positive if a team-mate missed the time limit."""
    if setting == "off":
        return
    late = [placing.rider for placing in result.placings if placing.status == OUTSIDE_LIMIT]
    tested = suspects({placing.rider: placing.cards for placing in result.placings})
    result.suspects = tested
    result.positive = [
        rider for rider in tested if any(mate != rider and mate in late for mate in _team_of(rider))
    ]
    if setting == "team":
        result.expelled = sorted({mate for rider in result.positive for mate in _team_of(rider)})
    else:
        result.expelled = result.positive.copy()
