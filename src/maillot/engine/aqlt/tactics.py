"""How the bots ride A Qui Le Tour?"""

from __future__ import annotations

from typing import Final, cast

from maillot.engine.aqlt.board import Board
from maillot.engine.aqlt.club import Club
from maillot.engine.aqlt.race import CardRace
from maillot.engine.aqlt.sizing_up import describe_options
from maillot.engine.core.actions import RIDE, WHEEL, Action
from maillot.engine.core.course import Course
from maillot.engine.core.race import Race
from maillot.engine.core.riders import Rider
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.tactics import Habits, Tactics, Weights, lag_in_team

_MOUNTAIN_SPREAD: Final = 22.0
_FLAT_SPREAD: Final = 12.0
_DOMESTIQUE_LAG: Final = 0.7  # turns behind his team's best
_FINALE: Final = 3.0  # turns from the line


class CardTactics(Tactics):
    def __init__(self, habits: Habits, weights: Weights) -> None:
        super().__init__(habits, weights)
        self._for_stage = Club(habits["stage"])
        self._for_tour = Club(habits["tour"])

    def club_move(self, race: Race) -> Action:
        return (self._for_tour if race.stakes.for_time else self._for_stage).move(cast(CardRace, race))

    def worth_searching(self, race: RoadRace, action: Action) -> bool:
        return action.kind != "trump" or cast(CardRace, race).card.is_event or _in_contention(race)

    def attention(self, race: RoadRace) -> float:
        """A rollout spent on a trump gains far more than one spent on a wheel."""
        if race.options[0] is not WHEEL:
            return 1.75
        return 0.5 if _in_contention(race) else 0.0

    def calls_for_instinct(self, race: RoadRace, usual: Action) -> bool:
        if race.options[0] is WHEEL:
            return True
        if race.options[0] is not RIDE or cast(CardRace, race).card.is_event:
            return False
        return usual is not RIDE or _in_contention(race)

    def describe_options(self, race: RoadRace) -> list[list[float]]:
        return describe_options(cast(CardRace, race))

    def reserve(self, race: RoadRace, rider: Rider) -> float:
        cards = cast(CardRace, race)
        board = cards.board
        space = rider.began
        left = board.rounds_left(space)
        turns = left
        gain = 0.0
        for trump in cards.hands[rider.seat]:
            if not trump.is_remedy and turns > 0:
                chance = min(1.0, turns, left if trump.anywhere else board.turns_on[trump.slope][space])
                worth = board.worth(trump) * left / (board.length + 2 - space)
                gain += chance * worth
                turns -= chance * (1 + worth)
        return gain

    def describe(self, race: RoadRace, rider: Rider, features: list[float]) -> None:
        cards = cast(CardRace, race)
        board = cards.board
        remedies = 0
        spaces = 0
        for trump in cards.hands[rider.seat]:
            remedies += trump.is_remedy
            spaces += board.worth(trump)
        left = board.rounds_left(rider.began)
        features.append(remedies / 3)
        features.append(spaces / 10)
        features.append((len(cards.hands[rider.seat]) - remedies) / 4)
        features.append(board.turns_on[1][rider.began] / left)
        features.append(float(board.slope[rider.began]))

    def spread(self, course: Course) -> float:
        return _MOUNTAIN_SPREAD if cast(Board, course).mountain else _FLAT_SPREAD


def _in_contention(race: RoadRace) -> bool:
    rider = race.mover
    return race.course.rounds_left(rider.space) < _FINALE or lag_in_team(race, rider) < _DOMESTIQUE_LAG
