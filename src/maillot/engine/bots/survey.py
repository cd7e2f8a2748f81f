"""What the networks see of a road, worked out once for each of its spaces."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from maillot.engine.core.course import Course
from maillot.engine.core.encoder import ROUND, YES, Encoder

if TYPE_CHECKING:
    from mypy_extensions import i64

_BEYOND: Final = 64  # spaces past the line that are told apart
_HORIZON: Final = 8.0  # rounds, past which a climb is simply far away


class Survey:
    def __init__(self, course: Course, encoder: Encoder) -> None:
        spaces = range(course.length + 1)
        self._last: i64 = course.length + _BEYOND
        self._left = [round(course.rounds_left(space) * ROUND) for space in range(self._last + 1)]
        self.reach = [encoder.reach(course, space) for space in spaces]
        changes = _changes_of_slope(course)
        # The few features of a rider's space that the value network sees, and all of them for the policy.
        self.brief = [_brief(course, space) for space in spaces]
        self.full = [
            self.brief[space] + _detail(course, space, changes[space]) + encoder.road_features(course, space)
            for space in spaces
        ]

    def left(self, space: i64) -> i64:
        """The rounds still to ride from `space`, in units of 1 / ROUND."""
        return self._left[space if space < self._last else self._last]


def survey_of(course: Course, encoder: Encoder) -> Survey:
    if course.survey is None:
        course.survey = Survey(course, encoder)
    return cast(Survey, course.survey)


def _changes_of_slope(course: Course) -> list[int]:
    """From each space, the next where a climb begins or ends."""
    changes = [course.length + 1] * (course.length + 1)
    for space in range(course.length - 1, -1, -1):
        same = (course.slope[space] > 0) == (course.slope[space + 1] > 0)
        changes[space] = changes[space + 1] if same else space + 1
    return changes


def _brief(course: Course, space: int) -> list[int]:
    uphill = course.rounds_uphill

    def climbing_within(rounds: int) -> float:
        return uphill[space] - uphill[min(course.length + 1, space + round(rounds * course.pace(space)))]

    return [
        255 - min(255, (course.length - space) * 8),
        YES * (course.slope[space] > 0),
        YES * (course.slope[space] < 0),
        round(climbing_within(1) * 48),
        round(climbing_within(3) * 24),
    ]


def _detail(course: Course, space: int, change: int) -> list[int]:
    left = course.rounds_left(space)
    pace = course.pace(space)
    until_change = _HORIZON - min(_HORIZON, left - course.rounds_left(change))
    climbing = course.slope[space] > 0
    return [
        min(255, round(left * ROUND)),
        min(255, round(left * 8)),
        round(255 / (1 + left)),
        round(pace * 12),
        round(until_change * 16) if climbing else 0,
        round(until_change * 16) if not climbing and change <= course.length else 0,
        round(course.rounds_uphill[space] * 12),
        min(4, *course.width[space : space + 2 + round(pace)]) * 16,
        YES * course.summit_finish,
    ]
