"""A stage's board under a rule set."""

from __future__ import annotations

from typing import Final

from maillot.engine.aqlt.rules import SLOPES, Rules, Trump
from maillot.engine.core.course import Course
from maillot.engine.core.data import Data

_BUNCH_GAIN: Final = 1.18  # how much faster than its average card a bunch rides, by taking wheels


class Board(Course):
    def __init__(self, stage: Data, rules: Rules) -> None:
        super().__init__(stage, SLOPES, [rules.widths[section["terrain"]] for section in stage["road"]])
        self.rules = rules
        self._great_escape: int = stage.get("great_escape") or 0
        big_climbs = 0
        for climb in self.climbs:
            big = climb.length >= rules.big_climb_length
            big_climbs += big
            points = rules.big_climb_points if big else rules.small_climb_points
            self.add_summit(climb, "A30", points, "1" if big else "2", climb.length)
        self.kind = self.kind or ("mountain" if big_climbs else "flat")
        self.mountain = self.kind == "mountain"
        speeds = {slope: rules.mean_move(slope) * _BUNCH_GAIN for slope in SLOPES.values()}
        self.set_pace([speeds[slope] for slope in self.slope], rules.two_turns / 2)

    def worth(self, trump: Trump) -> int:
        """A16: a stage may state what the Great Escape is worth on it."""
        return self._great_escape if trump.escape and self._great_escape else trump.value

    def describe(self) -> Data:
        worths = [self.worth(trump) for trump in self.rules.trumps if trump.escape]
        return {**super().describe(), "great_escape": worths[0] if worths else None}
