"""A stage's fields under a rule set: its length, time, climbs, zone and time checks."""

from __future__ import annotations

from bisect import bisect_right
from typing import TYPE_CHECKING, Final

from maillot.engine.core.course import NO_LIMIT, Course, Mark, unnamed
from maillot.engine.etapa import shapes
from maillot.engine.etapa.ground import SLOPES, Ground
from maillot.engine.etapa.rules import Rules

if TYPE_CHECKING:
    from mypy_extensions import i64

_LONE_DICE: Final = [1, 2, 3, 4, 5, 6]
_BUNCH_DICE: Final = [3, 4, 5, 5, 6, 6]  # in a bunch, a rider can often take a better wheel


class Route(Course):
    def __init__(self, stage: shapes.Stage, rules: Rules) -> None:
        grounds = [
            rules.ground(section["terrain"], bool(section.get("cobbles"))) for section in stage["road"]
        ]
        super().__init__(stage, SLOPES, [ground.width for ground in grounds])
        self.rules = rules
        self.ground: list[Ground] = [grounds[0]]
        for section, ground in zip(self.sections, grounds, strict=True):
            self.ground += [ground] * section["length"]
        self.reach = max([ground.reach for ground in grounds])
        self.trial = self.kind == "trial"
        hardest = self._mark_climbs()
        self.kind = self.kind or self._usual_kind(hardest)
        for section in self.named("sprint"):
            self.add_mark(Mark("sprint", "E34", section["to"], section["sprint"], rules.sprint_points))
        # E18: the first field of the protective zone.
        self.zone: int = self.length - min(stage.get("zone") or rules.zone, self.length // 2) + 1
        self.limit = 0 if self.trial else rules.limit_minutes[self.kind] * 60
        self.checks = self._time_checks() if self.trial else []
        passed = [at + 1 for at, _ in self.checks]
        self.checks_behind = [bisect_right(passed, field) for field in range(self.length + 1)]
        self.plans: dict[bool, object] = {}  # where the bots keep their solutions of a time trial
        self.winner_seconds = self.seconds_to(self.length)
        self._next_wall = _next_true([ground.wall for ground in self.ground])
        self.next_stop = _next_true([self._stops_a_trial_move(field) for field in range(self.length + 1)])
        # E21: what a rider loses for each round that he is late.
        self.round_cost = rules.round_seconds + (rules.mountain_seconds if self.kind == "mountain" else 0)
        self.set_pace([self._usual_moves(field) for field in range(self.length + 1)], float(self.round_cost))
        self.card_rounds = self.rounds_on([ground.top_card > 0 for ground in self.ground])
        self.lonely_rounds = self.rounds_on([not ground.draft_rivals for ground in self.ground])

    def _usual_moves(self, field: int) -> list[int]:
        ground = self.ground[field]
        best_wheel = ground.longest_of_rivals - ground.move if ground.draft_rivals else 0
        dice = [max(own, min(wheel, best_wheel)) for own, wheel in zip(_LONE_DICE, _BUNCH_DICE, strict=True)]
        return [self.thrown_distance(field, max(1, die + ground.move)) for die in dice]

    def _mark_climbs(self) -> int:
        """E35: a climb scores by its difficulty. Returns the greatest."""
        hardest = 0
        for climb in self.climbs:
            difficulty = sum([self.ground[field].difficulty for field in range(climb.foot, climb.summit + 1)])
            if self.trial:
                difficulty = round(difficulty / self.rules.fields_per_km)
            hardest = max(hardest, difficulty)
            scales = self.rules.climb_points
            ranks = [rank for rank, row in enumerate(scales) if difficulty >= row["difficulty"]]
            if ranks:
                points = [] if self.trial else scales[ranks[0]]["points"]
                self.add_summit(climb, "E35", points, str(ranks[0]) if ranks[0] else "HC", difficulty)
            elif climb.name:
                self.add_summit(climb, "E35", [], "", difficulty)
        return hardest

    def _usual_kind(self, hardest: int) -> str:
        if hardest >= self.rules.mountain_difficulty:
            return "mountain"
        if sum([ground.cobbled for ground in self.ground[1:]]) >= self.rules.cobbled_fields:
            return "cobbled"
        return "hilly" if any(mark.points for mark in self.marks) else "flat"

    def _time_checks(self) -> list[tuple[int, str]]:
        """E36, E37: the checks that the stage marks, or else evenly spaced ones."""
        marked = [(section["to"], section["check"]) for section in self.named("check")]
        legs = max(2, round(self.length / self.rules.check_spacing))
        return marked or [(self.length * leg // legs, unnamed("check", leg)) for leg in range(1, legs)]

    def _stops_a_trial_move(self, field: int) -> bool:
        """E37: under some rule sets, the foot of a climb and the start of cobbles do."""
        here, before = self.ground[field], self.ground[max(0, field - 1)]
        harder = (here.slope > 0 >= before.slope) or (here.cobbled and not before.cobbled)
        return harder and self.rules.stop_at_harder_road

    def seconds_to(self, field: int) -> int:
        """E16, E43: the best time to the end of `field`."""
        seconds = sum([ground.seconds for ground in self.ground[1 : field + 1]])
        return round(seconds / self.rules.fields_per_km) if self.trial else seconds

    def thrown_distance(self, start: i64, points: i64) -> i64:
        """E6: how far `points` go. From easier road, each field of a wall costs more."""
        if self.ground[start].wall or start + points < self._next_wall[start]:
            return points
        field = start
        while True:
            points -= self.rules.wall_cost if field < self.length and self.ground[field + 1].wall else 1
            if points < 0:
                return max(1, field - start)
            field += 1

    def describe(self) -> shapes.CourseView:
        km: int | float = round(self.length / self.rules.fields_per_km, 1) if self.trial else self.length
        return {
            **super().describe(),
            "checks": [{"at": at, "name": name} for at, name in self.checks],
            "km": km,
            "winner_seconds": self.winner_seconds,
            "speed": round(km * 3600 / max(1, self.winner_seconds), 1),
            "zone": None if self.trial or self.zone > self.length else self.zone,
            "limit": None if self.trial else self.limit,
        }


def _next_true(flags: list[bool]) -> list[int]:
    """For each field, the next one beyond it whose flag is set, or one out of any move's reach."""
    ahead = [len(flags) + NO_LIMIT] * len(flags)
    for field in range(len(flags) - 2, -1, -1):
        ahead[field] = field + 1 if flags[field + 1] else ahead[field + 1]
    return ahead
