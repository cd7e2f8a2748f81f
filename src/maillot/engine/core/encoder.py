"""What a game tells the bots' networks, beyond what they see of any road.

A feature is a whole number, and counts only between 0 and 255. Rounds are in units of 1 / ROUND.
"""

from __future__ import annotations

from typing import Final

from maillot.engine.core.actions import Action
from maillot.engine.core.course import Course
from maillot.engine.core.riders import Rider
from maillot.engine.core.road_race import RoadRace

ROUND: Final = 32
YES: Final = 64  # a flag that is set
EVEN: Final = 128  # the zero of a feature with a sign

# The kinds of move.
FOLLOWS: Final = 0
GAMBLES: Final = 1  # a draw or a throw, still to come
RIDES: Final = 2
PLAYS: Final = 3  # a card from the team's hand
PLAYS_FREE: Final = 4  # a card that is good for nothing else: a remedy, or the rider's own
SLOWS: Final = 5

# Its kind; the spaces it is worth; where it lands; the card's value; the moves that it closes to rivals.
Move = tuple[int, int, int, int, int]


class Encoder:
    """Changing any feature means training again."""

    def candidates(self, race: RoadRace, usual: Action) -> list[Action]:
        """The options worth weighing, in order. The first is always among them, and so is `usual`."""
        return race.options

    def move(self, race: RoadRace, action: Action) -> Move:
        raise NotImplementedError

    def reach(self, course: Course, space: int) -> int:
        """How far ahead a rider on `space` can find a wheel."""
        raise NotImplementedError

    def hand_value(self, race: RoadRace, seat: int) -> int:
        """The spaces that a team's cards add up to."""
        raise NotImplementedError

    def top_card(self, race: RoadRace, rider: Rider) -> int:
        """The value of the best card that he could play where he is."""
        raise NotImplementedError

    def reserve(self, race: RoadRace, rider: Rider) -> float:
        """The rounds that he could still gain with cards."""
        raise NotImplementedError

    def road_features(self, course: Course, space: int) -> list[int]:
        raise NotImplementedError

    def rider_features(self, race: RoadRace, rider: Rider) -> list[int]:
        raise NotImplementedError

    def decision_features(self, race: RoadRace) -> list[int]:
        raise NotImplementedError
