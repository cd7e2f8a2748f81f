"""A stage's board under a rule set."""

from __future__ import annotations

from typing import Final

from maillot.engine.aqlt import shapes
from maillot.engine.aqlt.rules import SLOPES, Rules, Trump
from maillot.engine.core.course import Course

# Where in the deck, from slowest to fastest, the moves of a rider in a bunch tend to come from.
_USUAL_PERCENTILES: Final = (20, 45, 65, 80, 92)


def _usual_moves(rules: Rules, slope: int) -> list[int]:
    moves = sorted([card.pace(slope) + card.bonus for card in rules.deck if not card.is_event])
    return [max(1, moves[len(moves) * percentile // 100]) for percentile in _USUAL_PERCENTILES]


class Board(Course):
    def __init__(self, stage: shapes.Stage, rules: Rules) -> None:
        super().__init__(stage, SLOPES, [rules.widths[section["terrain"]] for section in stage["road"]])
        self.rules = rules
        self.reach = rules.reach
        self._great_escape: int = stage.get("great_escape") or 0
        big_climbs = 0
        for climb in self.climbs:
            big = climb.length >= rules.big_climb_length
            big_climbs += big
            points = rules.big_climb_points if big else rules.small_climb_points
            self.add_summit(climb, "A30", points, "1" if big else "2", climb.length)
        self.kind = self.kind or ("mountain" if big_climbs else "flat")
        self.mountain = self.kind == "mountain"
        usual = {slope: _usual_moves(rules, slope) for slope in SLOPES.values()}
        self.set_pace([usual[slope] for slope in self.slope], rules.two_turns / 2)
        means = {slope: round(rules.mean_move(slope)) for slope in usual}
        self.usual_draw = [means[slope] for slope in self.slope]
        self.turns_on = {slope: self.rounds_on([each == slope for each in self.slope]) for slope in usual}

    def worth(self, trump: Trump) -> int:
        """A16: a stage may state what the Great Escape is worth on it."""
        return self._great_escape if trump.escape and self._great_escape else trump.value

    def describe(self) -> shapes.CourseView:
        worths = [self.worth(trump) for trump in self.rules.trumps if trump.escape]
        return {**super().describe(), "great_escape": worths[0] if worths else None}
