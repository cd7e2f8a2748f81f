"""What real devices and maps do to heights and positions must not reach the board."""

import random

import pytest

from tests.routes.importing import HILL_AND_COL_SHAPE, course_of, refusal, shape
from tests.routes.roads import HILL_AND_COL, gpx, road

ROAD = road(HILL_AND_COL)


def with_heights(change, fixes=ROAD):
    return gpx([fix._replace(height=change(fix.metres / 1000, fix.height)) for fix in fixes])


SPOILT = {
    "missing": lambda km, height: height if km % 1 == 0 else None,
    "nan": lambda km, height: "nan" if 44 < km < 46 or km > 69 else height,
    "empty": lambda km, height: "" if km < 3 else height,
    "leading zeros": lambda km, height: 0 if km < 2 else height,
    "trailing zeros": lambda km, height: 0 if km > 68 else height,
    "zeros on the col": lambda km, height: 0 if 44 < km < 47 else height,
    "a device's own blank": lambda km, height: -32768 if 5 < km < 8 else height,
    "lone spikes": lambda km, height: height + 300 * (km in (5, 30, 45)),
    "a cliff beside the road": lambda km, height: height + 120 * (10 < km < 10.4),
    "a tunnel": lambda km, height: height + max(0, 400 - 400 * abs(km - 33)),
    "a tunnel on the col": lambda km, height: height + 150 * (43 < km < 45),
    "a viaduct": lambda km, height: height - 200 * (8 < km < 10),
    "an altimeter set right": lambda km, height: height + 150 * (km > 8),
}


@pytest.mark.parametrize("fault", SPOILT)
def test_bad_heights_leave_the_stage_as_it_was(fault):
    assert shape(with_heights(SPOILT[fault])) == HILL_AND_COL_SHAPE


@pytest.mark.parametrize(("step", "noise"), [(10, 15), (50, 8), (100, 5)])
def test_noise_invents_no_climb_and_hides_none(step, noise):
    chance = random.Random(step)
    noisy = with_heights(lambda _, height: height + chance.gauss(0, noise), road(HILL_AND_COL, step))
    assert [summit["at"] for summit in course_of(noisy)["summits"]] == [23, 50]


def test_a_road_may_really_start_at_sea_level():
    assert shape(gpx(road([(10, 0), (5, 6), (5, -6), (10, 0)], height=0))) == (30, [(15, 5)])


def test_repeated_points_lost_fixes_and_strays_add_no_road():
    fixes = [ROAD[0]._replace(latitude=0, longitude=0)]
    for index, fix in enumerate(ROAD):
        fixes += [fix, fix]
        if index % 100 == 50:
            fixes += [
                fix._replace(latitude=0, longitude=0),
                fix._replace(longitude=6),
                fix._replace(latitude=91),
            ]
    assert shape(gpx(fixes)) == HILL_AND_COL_SHAPE


def test_a_first_fix_in_another_town_adds_no_road():
    assert shape(gpx([ROAD[0]._replace(longitude=6), *ROAD])) == HILL_AND_COL_SHAPE


def test_the_turn_of_a_sparse_ride_out_and_back_is_no_stray():
    out = road([(10, 0)], step=2000)
    assert shape(gpx(out + out[-2::-1])) == (20, [])


def test_a_long_stretch_without_heights_is_told():
    course = course_of(with_heights(lambda km, height: None if 26 < km < 40 else height))
    assert course["notes"] == ["Road without heights, taken as an even slope: 14 km."]


@pytest.mark.parametrize("height", [None, 0, "nan"])
def test_a_route_without_heights_says_what_to_do(height):
    message = refusal(with_heights(lambda *_: height))
    assert "has no heights" in message
    assert "route planner that adds elevation" in message
