"""The standing order "ask me when it matters"."""

from __future__ import annotations

from typing import Final

from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.race import Race
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import lag_in_team
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of

_MOST_PROMPTS: Final = 30
_KEPT_FOR_THE_FINISH: Final = 16
_LEADER_PROMPTS: Final = 20
_LEADER_LAG: Final = 0.2


def routine(tour: Tour, asked: int) -> Action | None:
    """The action to take for a player who has had `asked` prompts this stage, or None to ask him.

    He is asked whenever the club would spend a card, and now and then for his best-placed rider, more
    often as the line nears. What is done for him never spends a card.
    """
    race = tour.race
    usual = box_of(tour).tactics.club_move(race)
    spends = race.options[0] is RIDE and usual is not RIDE
    if race.question == "place":
        return usual
    if _matters(race, spends, asked):
        return None
    return RIDE if spends else usual


def _matters(race: Race, spends: bool, asked: int) -> bool:
    if not isinstance(race, RoadRace):
        # A time trial is not rationed: a rider who was never asked would carry his cards to the finish.
        return spends or race.question != "card"
    ridden = race.mover.space / race.course.length
    if spends or not (race.options[0] is RIDE or race.options[0] is WHEEL):
        return asked < _MOST_PROMPTS - _KEPT_FOR_THE_FINISH * (1 - ridden)
    if race.placed and not race.stakes.for_time:
        return False
    leads_team = lag_in_team(race, race.mover) < _LEADER_LAG
    return leads_team and asked < 1 + (_LEADER_PROMPTS - 1) * ridden * (1 + ridden) / 2
