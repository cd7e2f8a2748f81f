"""The rules of the road that the games share: C1 to C8."""

from __future__ import annotations

from typing import TYPE_CHECKING

from maillot.engine.core.chance import Chance
from maillot.engine.core.course import Course, Mark
from maillot.engine.core.events import NOBODY, Log
from maillot.engine.core.race import Race
from maillot.engine.core.riders import CLOSED, FINISHED, OPEN, OUT, RIDING, TEAM, Rider
from maillot.engine.core.setup import Stakes
from maillot.engine.core.shapes import Facts

if TYPE_CHECKING:
    from mypy_extensions import i64


class RoadRace(Race):
    """A stage in which everybody rides together, once each in every round."""

    def __init__(self, course: Course, riders: list[Rider], stakes: Stakes, chance: Chance, log: Log) -> None:
        super().__init__(course, riders, stakes, chance, log)
        self.crowd = [0] * (course.length + 1)
        self.order: list[Rider] = []
        self.turn: i64 = 0  # how many of `order` have had their turn
        self.arrivals: i64 = 0
        self.wheel: Rider | None = None  # the wheel on offer to the mover
        self.finishers: list[int] = []
        self.placed = 0  # how many finishers have been told their place
        self.dropped: list[int] = []  # riders who left the stage, the last to leave first
        self.passings: list[list[int]] = [[] for _ in course.marks]

    def take_road(self, other: RoadRace) -> None:
        self.take_progress(other)
        self.crowd = other.crowd.copy()
        self.order = [self.riders[rider.id] for rider in other.order]
        self.turn = other.turn
        self.arrivals = other.arrivals
        self.wheel = None if other.wheel is None else self.riders[other.wheel.id]
        self.finishers = other.finishers.copy()
        self.placed = other.placed
        self.dropped = other.dropped.copy()
        self.passings = [passing.copy() for passing in other.passings]

    # What each game decides for itself.

    def begin_round(self) -> None:
        raise NotImplementedError

    def begin_turn(self) -> None:
        raise NotImplementedError

    def end_round(self) -> None:
        raise NotImplementedError

    # The round.

    def proceed(self) -> None:
        if self.turn == len(self.order):
            self._next_round()
            return
        rider = self.order[self.turn]
        self.turn += 1
        if not rider.moved:
            self.mover = rider
            self.rider_moves += 1
            self.chance.begin_turn(self.round, rider.id)
            self.begin_turn()

    def _next_round(self) -> None:
        """C1: line the riders up from front to back."""
        if self.round:
            self.end_round()
        order = self.order
        riding: i64 = 0
        for index in range(len(order)):
            rider = order[index]
            if rider.status != RIDING:
                continue
            rider.began = rider.space
            rider.moved = False
            rider.advanced = 0
            # Insertion sort: the order changes little from round to round.
            place = riding
            while place and rider.is_ahead_of(order[place - 1]):
                order[place] = order[place - 1]
                place -= 1
            order[place] = rider
            riding += 1
        while len(order) > riding:
            order.pop()
        self.turn = 0
        self.over = not riding
        if riding:
            self.round += 1
            self.chance.begin_turn(self.round, NOBODY)
            self.begin_round()

    # Moving.

    def line_up(self, id: int, space: int) -> None:
        rider = self.riders[id]
        rider.status = RIDING
        rider.began = space
        self._occupy(rider, space)
        self.order.append(rider)
        self.turn = len(self.order)

    def has_room(self, space: i64) -> bool:
        """C3, C5: only the road between the start and the finish has a width."""
        return space > self.course.length or self.crowd[space] < self.course.width[space]

    def landing(self, distance: i64) -> i64:
        """C4, C5: where the mover would end, after dropping back from full spaces."""
        start = self.mover.space
        space = start + distance
        while space > start and not self.has_room(space):
            space -= 1
        return space

    def longest_wheel(self, reach: i64, longest_of_rivals: i64) -> Rider | None:
        """C7: the longest move open to the mover. Of equal ones, he takes the one that rivals cannot."""
        rider = self.mover
        best: Rider | None = None
        longest: i64 = 0
        for index in range(self.turn - 2, -1, -1):
            other = self.order[index]
            if other.began - rider.space > reach:
                break
            if other.advanced < longest or not other.advanced or other.open_to == CLOSED:
                continue
            if other.seat != rider.seat and (other.open_to != OPEN or other.advanced > longest_of_rivals):
                continue
            if best is None or other.advanced > longest or other.open_to < best.open_to:
                best = other
                longest = other.advanced
        return best

    def followers(self, reach: int) -> int:
        """How many riders yet to move are near enough to take the mover's wheel."""
        last = self.turn
        while last < len(self.order) and self.mover.space - self.order[last].space <= reach:
            last += 1
        return last - self.turn

    def move(self, distance: i64, open_to: i64, how: str, rule: str, shelter: i64 = 0) -> None:
        """End the mover's turn `distance` further on, or as near as there is room."""
        rider = self.mover
        start = rider.space
        landing = self.landing(distance)
        space = landing + shelter
        rider.moved = True
        rider.advanced = space - start
        rider.open_to = open_to
        if space != start:
            self.put(rider, space)
        if self.log.on:
            facts = self.move_facts(start, how)
            if landing < start + distance:
                facts["blocked"] = start + distance - landing
                rule = "C4"
            if shelter:
                facts["shelter"] = shelter
            if open_to == TEAM:
                facts["escape"] = True
            self.log.add("move", rule, rider.id, facts)
        if space >= rider.next_mark_at:
            self._pass_marks(rider)
        if space > self.course.length:
            rider.status = FINISHED
            rider.last_round = self.round
            self.finishers.append(rider.id)

    def move_facts(self, start: int, how: str) -> Facts:
        facts: Facts = {"from": start, "to": self.mover.space, "lane": self.lane(self.mover), "how": how}
        if how == "wheel" and self.wheel is not None:
            facts["wheel"] = self.wheel.id
        return facts

    def stay(self, rider: Rider, why: str, rule: str) -> None:
        rider.moved = True
        if self.log.on:
            self.log.add("stay", rule, rider.id, {"why": why})

    def put(self, rider: Rider, space: i64) -> None:
        self._count(rider.space, -1)
        self._occupy(rider, space)

    def _count(self, space: i64, change: i64) -> None:
        self.crowd[space] = self.crowd[space] + change  # `+=` on a list item compiles to a slow call

    def _occupy(self, rider: Rider, space: i64) -> None:
        if space <= self.course.length:
            self._count(space, 1)
        self.arrivals += 1
        rider.arrived = self.arrivals
        rider.space = space

    def drop_out(self, rider: Rider, why: str, rule: str) -> None:
        self._count(rider.space, -1)
        rider.status = OUT
        rider.last_round = self.round
        self.dropped.insert(0, rider.id)
        if self.log.on:
            self.log.add("out", rule, rider.id, {"why": why})

    def lane(self, rider: Rider) -> int:
        """C2: 0 is the racing line."""
        if rider.arrived == self.arrivals and rider.status == RIDING and rider.space <= self.course.length:
            return self.crowd[rider.space] - 1  # the last to arrive anywhere
        lane = 0
        for other in self.riders:
            if other.space == rider.space and other.arrived < rider.arrived and other.status == rider.status:
                lane += 1
        return lane

    # Summits, sprints and the line.

    def _pass_marks(self, rider: Rider) -> None:
        """C8: riders rank as they reach a mark, unless it is at the finish."""
        marks = self.course.marks
        while rider.next_mark < len(marks):
            mark = marks[rider.next_mark]
            if mark.at > rider.space or mark.at == self.course.length:
                rider.next_mark_at = mark.at
                return
            passing = self.passings[rider.next_mark]
            self._announce_mark(mark, rider.id, len(passing))
            passing.append(rider.id)
            rider.next_mark += 1

    def _announce_mark(self, mark: Mark, rider: int, rank: int) -> None:
        if self.log.on and (rank == 0 or mark.worth(rank)):
            facts: Facts = {"name": mark.name, "at": mark.at, "place": rank + 1, "points": mark.worth(rank)}
            self.log.add(mark.kind, mark.rule, rider, facts)

    def announce_finishers(self, rule: str) -> None:
        """Tell the new finishers their places, once these can no longer change."""
        if self.log.on:
            for rank in range(self.placed, len(self.finishers)):
                rider = self.finishers[rank]
                self.log.add("finish", rule, rider, {"place": rank + 1, "late": self.late(rider)})
                for mark in self.course.marks:
                    if mark.at == self.course.length:
                        self._announce_mark(mark, rider, rank)
        self.placed = len(self.finishers)

    def late(self, finisher: int) -> int:
        return self.riders[finisher].last_round - self.riders[self.finishers[0]].last_round
