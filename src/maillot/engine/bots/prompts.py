"""Which decisions are put to a player whose riders are on the default order."""

from __future__ import annotations

from typing import Final

from maillot.engine.bots.jobs import TeamPlan, can_follow
from maillot.engine.core.actions import WHEEL
from maillot.engine.core.advisor import Advisor, Move
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import lag_in_race, lag_in_team

USUAL_PROMPTS: Final = 30
MOST_PROMPTS: Final = 45
_KEPT_FOR_REMEDIES: Final = 7  # these are offered whatever the ration
_KEPT_FOR_THE_FINISH: Final = 24

_BAR: Final = 0.04  # the interest that earns a prompt while the stage is on course for the usual number
_BAR_DOUBLES: Final = 2.5  # with so many prompts more than that
_LOWEST_BAR: Final = 0.01  # a team with nothing to ride for is left in peace

# In the policy's log odds between the first option and the best of the others.
_CLOSE_WHEEL: Final = 0.5
_CLEAR_WHEEL: Final = 1.5  # there is one sensible answer
_CLOSE_CARD: Final = 1.0
_ANY_RIDER: Final = 0.4  # how much one who is nowhere overall matters, when he is well placed today


def has_room(asked: int, ridden: float, prompts: int = 1) -> bool:
    """Whether the ration allows so many more, with this share of the road behind."""
    return asked + prompts <= MOST_PROMPTS - _KEPT_FOR_REMEDIES - _KEPT_FOR_THE_FINISH * (1 - ridden)


def bar(asked: int, ridden: float) -> float:
    """It rises when the player has been asked more than usual so far, and sinks when less."""
    due = USUAL_PROMPTS * ridden * (2 + ridden) / 3
    return max(_LOWEST_BAR, float(_BAR * 2 ** min(10.0, (asked - due) / _BAR_DOUBLES)))


def is_foregone(moves: list[Move]) -> bool:
    """Whether one option is better in every way: a wheel that no luck beats, or that any luck does."""
    first = moves[0]
    if first.action is not WHEEL:
        return all(move.card > 0 and move.furthest <= first.furthest for move in moves[1:])
    own = moves[1]
    return first.furthest >= own.furthest + own.boost or first.furthest <= min(own.landings)


def openness(is_wheel: bool, edge: float) -> float:
    """From 0 to 1. `edge` is the policy's liking for leaving the wheel, or for its favourite card.

    A card that is nearly worth playing is asked about too, so that the question does not give the answer.
    """
    if not is_wheel:
        return 1 / (1 + (min(0.0, edge) / _CLOSE_CARD) ** 2)
    return 1 / (1 + (edge / _CLOSE_WHEEL) ** 2) if abs(edge) < _CLEAR_WHEEL else 0.0


def importance(advisor: Advisor, race: RoadRace, plan: TeamPlan) -> float:
    """From 0 to 1: how much of his team's hopes ride on the mover, or on a team-mate who can follow him."""
    mover = race.mover
    if race.placed and not race.stakes.for_time:
        return 0.0
    lag = lag_in_team(race, mover)
    for rider in race.order:
        if rider.seat == mover.seat and can_follow(advisor, race, rider):
            lag = min(lag, lag_in_team(race, rider))
    hopes = 1 / (1 + 2 * lag * lag)
    if race.stakes.for_time and _leads_today(race):
        hopes = max(hopes, _ANY_RIDER)
    if mover.id == plan.leader:
        hopes = max(hopes, 0.8)
    elif plan.leader >= 0:
        hopes *= 0.7
    behind = lag_in_race(race, mover)
    return hopes / (1 + behind * behind / 8)


def _leads_today(race: RoadRace) -> bool:
    """Whether the mover was the first of his team on the road as the round began."""
    return next(rider for rider in race.order if rider.seat == race.mover.seat) is race.mover
