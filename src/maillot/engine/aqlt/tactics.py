"""How the bots ride A Qui Le Tour?"""

from __future__ import annotations

from typing import Final, cast

from maillot.engine.aqlt.amateur import Amateur
from maillot.engine.aqlt.board import Board
from maillot.engine.aqlt.features import CardEncoder
from maillot.engine.aqlt.habits import HABITS
from maillot.engine.aqlt.race import CardRace
from maillot.engine.core.actions import Action
from maillot.engine.core.course import Course
from maillot.engine.core.race import Race
from maillot.engine.core.tactics import Tactics

_MOUNTAIN_SPREAD: Final = 1.1  # in turns
_FLAT_SPREAD: Final = 0.6


class CardTactics(Tactics):
    def __init__(self) -> None:
        super().__init__(CardEncoder(), search_scale=0.55)
        self._for_stage = Amateur(HABITS["stage"])
        self._for_tour = Amateur(HABITS["tour"])

    def amateur_move(self, race: Race) -> Action:
        return (self._for_tour if race.stakes.for_time else self._for_stage).move(cast(CardRace, race))

    def spread(self, course: Course) -> float:
        return (_MOUNTAIN_SPREAD if cast(Board, course).mountain else _FLAT_SPREAD) * course.round_seconds
