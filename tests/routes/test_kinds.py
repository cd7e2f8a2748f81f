"""A stage's kind, on invented roads of the shapes that organisers draw."""

import pytest

from tests.routes.importing import climbs, course_of
from tests.routes.roads import csv, road


def hill(km, gradient):
    return [(km, gradient), (km, -gradient)]


DAYS = {
    "two small hills, the last 20 km out": (
        [(80, 0), *hill(2, 5), (70, 0), *hill(2.5, 4), (18, 0)],
        "flat",
        "flat",
    ),
    "a long easy col at half-way": ([(90, 0), *hill(10, 5), (65, 0)], "flat", "flat"),
    "cols in the first hour": ([(15, 0), *hill(3.5, 7), *hill(4, 5), (140, 0)], "flat", "flat"),
    "a wall on a finishing circuit": ([(140, 0), *[*hill(1.6, 9), (8, 0)] * 3], "hilly", "flat"),
    "a finish on a wall": ([(170, 0), (1.3, 9.5)], "hilly", "flat"),
    "hills all day": ([*[*hill(3, 5), (2, 0)] * 18, (45, 0)], "hilly", "flat"),
    "one col, 30 km out": ([(160, 0), *hill(9, 7), (21, 0)], "hilly", "mountain"),
    "a flat day that ends on a mountain": ([(160, 0), (11, 7)], "mountain", "mountain"),
    "three cols and a valley to finish": ([(30, 0), *hill(14, 7) * 3, (40, 0)], "mountain", "mountain"),
}


@pytest.mark.parametrize("day", DAYS)
def test_the_kind_follows_from_how_much_climbing_there_is_and_how_late(day):
    stretches, *kinds = DAYS[day]
    assert [course_of(csv(road(stretches, step=100)), game)["kind"] for game in ("etapa", "aqlt")] == kinds


@pytest.mark.parametrize("game", ["etapa", "aqlt"])
@pytest.mark.parametrize(
    ("finish", "on_a_summit"),
    [
        ([(1.5, 4)], False),
        ([(0.6, 7)], False),
        ([(1.3, 9.5)], True),
        ([(8, 7), (3, 1.2)], True),
        ([(3, 8), (0.4, -6)], False),
    ],
)
def test_only_a_real_climb_makes_a_summit_finish(game, finish, on_a_summit):
    assert course_of(csv(road([(60, 0), *finish], step=100)), game)["summit_finish"] == on_a_summit


def test_a_col_goes_on_over_a_false_flat_but_a_wall_does_not():
    assert climbs(course_of(csv(road([(10, 0), (6, 7), (5, 1.5), (3, 6), (10, -5)])))) == [(24, 14)]
    assert climbs(course_of(csv(road([(10, 0), (1, 10), (8, 1.5), (10, -2)])))) == [(11, 1)]
