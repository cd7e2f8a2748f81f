"""From a clean profile to each game's board."""

import pytest

from maillot.routes.importer import import_route
from tests.routes.importing import climbs, course_of, refusal, shape
from tests.routes.roads import HILL_AND_COL, Sign, fit, gpx, road, tcx

ROAD = road(HILL_AND_COL, step=100)


def terrains(course):
    return [(section["length"], section["terrain"]) for section in course["road"]]


def test_etapa_has_a_field_a_kilometre_graded_by_gradient():
    course = course_of(gpx(road([(10, 0), (2, 4), (2, 6), (2, 9), (2, 12), (6, -7), (6, -1)])))
    grades = [(2, "easy"), (2, "normal"), (2, "hard"), (2, "extra")]
    assert terrains(course) == [(10, "flat"), *grades, (6, "downhill"), (6, "flat")]


def test_a_time_trial_has_five_fields_a_kilometre():
    course = course_of(gpx(road([(6, 0), (4, 6), (10, 0)])), trial=True)
    assert (course["kind"], course["length"], course["km"], climbs(course)) == ("trial", 100, 20, [(50, 20)])


@pytest.mark.parametrize("foot", [10, 10.3, 10.8])
def test_a_short_wall_keeps_its_gradient_wherever_the_kilometres_fall(foot):
    course = course_of(gpx(road([(foot, 0), (0.4, 13), (0.8, -6), (10, 0)], step=20)))
    assert [terrain for _, terrain in terrains(course) if terrain not in ("flat", "downhill")] == ["extra"]


def test_two_walls_close_together_stay_two():
    course = course_of(gpx(road([(10, 0), *[(0.5, 10), (0.6, -8)] * 2, (10, 0)])))
    assert [length for _, length in climbs(course)] == [1, 1]


@pytest.mark.parametrize("game", ["etapa", "aqlt"])
def test_a_col_with_a_dip_counts_once(game):
    course = course_of(gpx(road([(10, 0), (9, 7), (2, -4), (8, 7), (10, -7)])), game)
    assert len(course["summits"]) == 1
    assert sum("dip" in section for section in course["road"]) == 1


def test_two_cols_with_a_valley_between_count_twice():
    assert shape(gpx(road([(9, 7), (6, -6), (12, 7), (10, -7)]))) == (37, [(9, 9), (27, 12)])


@pytest.mark.parametrize("game", ["etapa", "aqlt"])
@pytest.mark.parametrize(("run_in", "on_the_summit"), [(0.7, True), (4, False)])
def test_a_few_level_metres_do_not_undo_a_summit_finish(game, run_in, on_the_summit):
    assert course_of(gpx(road([(30, 0), (10, 8), (run_in, 0)])), game)["summit_finish"] == on_the_summit


def test_a_false_flat_is_no_climb():
    assert shape(gpx(road([(40, 1.5), (40, -1.5)], step=200))) == (80, [])


def test_the_short_board_keeps_the_main_climbs_in_their_order():
    bumps = [(4, 0), (0.8, 6), (0.8, -6)] * 6
    stretches = [*bumps, (5, 6), (5, -6), *bumps, (16, 8), (16, -8), *bumps, (11, 7), (11, -7), (30, 0)]
    course = course_of(gpx(road(stretches, step=100)), "aqlt")
    hill, giant, col = (length for _, length in climbs(course))
    assert course["length"] == 65
    assert hill < 8 <= col < giant
    assert course["notes"] == ["Lesser climbs with no room on the board: 18."]


def test_the_real_profile_peaks_over_the_summit_of_a_stretched_board():
    outline = import_route(gpx(ROAD), "", "aqlt").outline
    peak = max(outline, key=lambda point: point[1])
    assert peak == pytest.approx((course_of(gpx(ROAD), "aqlt")["summits"][-1]["at"], 1100), rel=0.01)


@pytest.mark.parametrize("write", [gpx, tcx, fit])
def test_waypoints_name_the_road_in_any_order(write):
    signs = [
        Sign(70, "Amont"),
        Sign(50.1, "Col Vert", "summit"),
        Sign(40, "Pied"),
        Sign(10, "Moulin", "sprint"),
        Sign(30, "Turn here", "left"),
        Sign(33, "WPT 004"),
        Sign(22.6, "Côte Rouge"),
        Sign(62, "Far away", east=0.05),
        Sign(0, "Aval"),
    ]
    course = course_of(write(ROAD, signs=signs))
    names = {key: [mark["name"] for mark in course[key]] for key in ("summits", "places", "sprints")}
    assert names == {"summits": ["Côte Rouge", "Col Vert"], "places": ["Pied"], "sprints": ["Moulin"]}
    assert (course["start"], course["finish"]) == ("Aval", "Amont")
    assert course["notes"] == ["Waypoints off the route, left out: 1."]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Sprint de Moulin", "Moulin"),
        ("Sprint intermédiaire d'Aval", "Aval"),
        ("Intermediate sprint: Moulin", "Moulin"),
        ("Sprint - Moulin", "Moulin"),
        ("Sprint 2", "Sprint 2"),
        ("Sprint du Moulin", "Sprint du Moulin"),
        ("Sprint", "Sprint"),
    ],
)
def test_a_sprint_is_named_after_its_place(written, name):
    assert [mark["name"] for mark in course_of(gpx(ROAD, signs=[Sign(10, written)]))["sprints"]] == [name]


def test_the_length_is_rounded_once():
    imported = import_route(b"km,height\n0,100\n74.4496,100", "ride.csv", "etapa")
    assert imported.km == 74.4
    assert "74.4 km" in imported.stage["about"]


def test_a_climb_ridden_twice_is_named_twice():
    out = road([(5, 0), (5, 7), (5, -7)])
    course = course_of(gpx(out + out[::-1], signs=[Sign(10, "Col Vert")]))
    assert [summit["name"] for summit in course["summits"]] == ["Col Vert", "Col Vert"]


def test_a_waypoint_can_make_a_small_rise_a_climb():
    fixes = road([(10, 0), (0.4, 6), (10, 0)])
    assert shape(gpx(fixes))[1] == []
    assert shape(gpx(fixes, signs=[Sign(10.2, "Bosje", "climb")]))[1] == [(10, 1)]


SECTORS = [
    Sign(10, "3-4*-Wood", "danger"),
    Sign(13, "END S3"),
    Sign(20, "Mill lane", "Kasseistrook", "Length: 2000m"),
    Sign(30, "Pavé du Moulin"),
    Sign(35, "Pavel's house"),
]


def test_cobbles_run_to_their_end_or_for_their_stated_length():
    course = course_of(gpx(road([(40, 0)]), signs=SECTORS))
    cobbled = [range(part["from"], part["to"] + 1) for part in course["road"] if part.get("cobbles")]
    assert [space for spaces in cobbled for space in spaces] == [11, 12, 13, 21, 22, 31]


def test_a_game_without_cobbles_narrows_the_road():
    course = course_of(gpx(road([(65, 0)]), signs=SECTORS), "aqlt")
    assert sum(section["length"] for section in course["road"] if section["width"] == 2) == 6


@pytest.mark.parametrize(
    ("km", "game", "trial", "message"),
    [
        (
            7,
            "etapa",
            False,
            "7.00 km long and needs 9.5 km; choose a longer one, or import it as a time trial",
        ),
        (0.5, "etapa", True, "too short for a stage: it is 500 m long and needs 1.9 km"),
        (3, "aqlt", False, "too short for a stage"),
        (450, "etapa", True, "the most is 400 km; cut it into several stages"),
        (20, "aqlt", True, "A Qui Le Tour? has no time trials"),
    ],
)
def test_a_road_that_makes_no_stage_says_what_can_be_done(km, game, trial, message):
    assert message in refusal(gpx(road([(km, 0)], step=500)), game, trial)
