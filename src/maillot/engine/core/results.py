"""What is written down at the end of a stage. A race and the score keeper both score through these."""

from __future__ import annotations

from typing import Final

from maillot.engine.core.course import Course, points_for
from maillot.engine.core.shapes import Passing, PlacingView, ResultView, RiderGap

FINISHER: Final = "finished"
DISQUALIFIED: Final = "disqualified"


class Arrival:
    """How one rider's stage ended, before any scoring."""

    def __init__(self, rider: int, round_: int, beyond: int = 0, out: bool = False, cards: int = 0) -> None:
        self.rider = rider
        self.round = round_
        self.beyond = beyond
        self.out = out
        self.cards = cards
        self.companions: list[list[int]] = []  # who rode beside him at each mishap near the finish


class Placing:
    def __init__(self, rider: int, late: int, gap: int, status: str, classified: bool) -> None:
        self.rider = rider
        self.late = late
        self.gap = gap
        self.status = status
        self.classified = classified  # false when he gets no place and leaves the tour
        self.points = 0
        self.mountain_points = 0
        self.cards = 0
        self.protected = False


class StageResult:
    """Placings are in order, with those who are not classified last."""

    def __init__(self, course: Course, placings: list[Placing], winner_seconds: int) -> None:
        self.course = course
        self.placings = placings
        self.winner_seconds = winner_seconds  # 0 in a game that only counts gaps
        self.rounds = 0
        self.passings: list[list[int]] = [[] for _ in course.marks]
        self.expelled: list[int] = []  # struck from the whole game by the jury

    def award(self, passings: list[list[int]], finish_points: list[int]) -> None:
        """Hand out the points of the finish, the summits and the sprints (C8)."""
        by_rider = {placing.rider: placing for placing in self.placings}
        finishers = [placing.rider for placing in self.placings if placing.status == FINISHER]
        for rank, rider in enumerate(finishers):
            by_rider[rider].points += points_for(finish_points, rank)
        for index, mark in enumerate(self.course.marks):
            order = finishers if mark.at == self.course.length else passings[index]
            self.passings[index] = order[: len(mark.points)]
            for rank, rider in enumerate(self.passings[index]):
                if mark.kind == "summit":
                    by_rider[rider].mountain_points += mark.points[rank]
                else:
                    by_rider[rider].points += mark.points[rank]

    def classified(self, struck: list[int]) -> list[Placing]:
        """The placings that stand, closed up over the riders struck from the result."""
        return [placing for placing in self.placings if placing.classified and placing.rider not in struck]

    def describe(self, index: int, counts: bool, struck: list[int], general: list[RiderGap]) -> ResultView:
        standing = self.classified(struck)
        best = min([placing.gap for placing in standing], default=0)
        rows = [self._row(placing, rank + 1, best) for rank, placing in enumerate(standing)]
        for placing in self.placings:
            if placing.rider in struck:
                row = self._row(placing, None, best)
                rows.append(
                    {
                        **row,
                        "status": DISQUALIFIED,
                        "points": 0,
                        "mountain_points": 0,
                        "seconds": None,
                        "gap": None,
                    }
                )
            elif not placing.classified:
                rows.append(self._row(placing, None, best))
        return {
            "index": index,
            "counts": counts,
            "name": self.course.name,
            "kind": self.course.kind,
            "rounds": self.rounds,
            "placings": rows,
            "summits": self._marks("summit", struck),
            "sprints": self._marks("sprint", struck),
            "general": general,
        }

    def _row(self, placing: Placing, place: int | None, best: int) -> PlacingView:
        timed = placing.gap >= 0
        return {
            "place": place,
            "rider": placing.rider,
            "late": placing.late if placing.late >= 0 else None,
            "seconds": self.winner_seconds + placing.gap if timed else None,
            "gap": placing.gap - best if timed else None,
            "points": placing.points,
            "mountain_points": placing.mountain_points,
            "cards": placing.cards,
            "status": placing.status,
            "protected": placing.protected,
        }

    def _marks(self, kind: str, struck: list[int]) -> list[Passing]:
        rows: list[Passing] = []
        for mark, order in zip(self.course.marks, self.passings, strict=True):
            if mark.kind == kind:
                ranks = [rank for rank, rider in enumerate(order) if rider not in struck]
                riders = [order[rank] for rank in ranks]
                rows.append({"name": mark.name, "riders": riders, "points": [mark.points[r] for r in ranks]})
        return rows
