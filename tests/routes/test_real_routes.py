"""Real files, which are not ours to ship. The figures are those of the README beside them."""

from functools import cache
from pathlib import Path

import pytest

from maillot.routes.reading import read_route
from maillot.routes.trace import measure
from tests.routes.importing import course_of, refusal

FOLDER = Path(__file__).parents[3] / "shared" / "routes"
pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason="the real routes of ../shared/routes are absent")

# Each file's km, and the km of its main summits.
STAGES = {
    "tdf2026-s06": (186.1, [118, 147.7, 186]),
    "tdf2026-s19": (129.2, [5.4, 25.9, 100.1, 128.5]),
    "tdf2026-s07": (175.0, []),
    "tdf2026-s16": (26.0, [9.4]),
    "flanders": (247.8, [154.7, 196.9, 231.1, 234.6]),
    "roubaix2026": (146.9, []),
    "climb-stelvio": (22.2, [22.2]),
    "climb-ventoux": (89.0, [21.0, 63.2]),
    "old-la-honda.gpx": (48.3, []),
    "old-la-honda-course": (48.3, []),
    "roubaix-sectors": (146.7, []),
    "some-elevations": (195.7, []),
}
FLEMISH = ["Muur van Geraardsbergen", "Koppenberg", "Oude Kwaremont", "Paterberg"]


def content(name):
    (path,) = FOLDER.rglob(f"{name}*")
    return path.read_bytes()


@cache
def course(name, game="etapa", trial=False):
    return course_of(content(name), game, trial)


def summit_near(name, km):
    return min(course(name)["summits"], key=lambda summit: abs(summit["at"] - km))


@pytest.mark.parametrize("name", STAGES)
def test_length_is_within_1_per_cent_and_summits_within_2_km(name):
    km, summits = STAGES[name]
    assert course(name)["km"] == pytest.approx(km, rel=0.01)
    assert [summit_near(name, at)["at"] for at in summits] == pytest.approx(summits, abs=2)


@pytest.mark.parametrize("name", STAGES)
def test_the_short_board_keeps_the_main_climbs_in_order(name):
    main = [summit_near(name, at)["name"] for at in STAGES[name][1]]
    short = course(name, "aqlt")
    assert 64 <= short["length"] <= 68
    assert [summit["name"] for summit in short["summits"] if summit["name"] in main] == main


@pytest.mark.parametrize(
    ("name", "km", "length"),
    [
        ("tdf2026-s06", 118, 12),
        ("tdf2026-s06", 147.7, 16.7),
        ("tdf2026-s06", 186, 18.7),
        ("tdf2026-s19", 25.9, 7.4),
        ("tdf2026-s19", 128.5, 13.4),
        ("tdf2026-s16", 9.4, 9.4),
        ("climb-stelvio", 22.2, 20.3),
        ("climb-ventoux", 21, 21),
        ("climb-ventoux", 63.2, 21),
    ],
)
def test_a_long_col_is_one_climb(name, km, length):
    assert summit_near(name, km)["length"] == pytest.approx(length, abs=2)


@pytest.mark.parametrize("name", ["tdf2026-s06", "tdf2026-s19", "climb-stelvio"])
def test_summit_finishes(name):
    assert course(name)["summit_finish"]
    assert course(name, "aqlt")["summit_finish"]


@pytest.mark.parametrize("name", ["tdf2026-s07", "roubaix2026"])
def test_a_flat_stage_gets_no_mountain(name):
    assert course(name)["kind"] == course(name, "aqlt")["kind"] == "flat"
    assert not any(summit["points"] for summit in course(name)["summits"])


def test_the_flemish_hills_are_kept_named_and_steep():
    assert [summit_near("flanders", at)["name"] for at in STAGES["flanders"][1]] == FLEMISH
    terrain = {section.get("summit"): section["terrain"] for section in course("flanders")["road"]}
    assert terrain["Koppenberg"] == terrain["Paterberg"] == "extra"


def test_the_time_trial():
    trial = course("tdf2026-s16", trial=True)
    assert (trial["length"], [summit["at"] for summit in trial["summits"]]) == (130, [47])


def test_the_same_road_in_two_formats():
    assert course("old-la-honda.gpx")["winner_seconds"] == course("old-la-honda-course")["winner_seconds"]


def test_course_points_lay_the_cobbles():
    roubaix = course("roubaix-sectors")
    assert roubaix["notes"] == ["Cobbled sectors, from the waypoints: 19."]
    assert 28 <= sum(section["length"] for section in roubaix["road"] if section.get("cobbles")) <= 35


@pytest.mark.parametrize(
    ("name", "km"),
    [
        ("tdf2025-s06", 206.6),
        ("route-only", 7.2),
        ("multi-track", 14.9),
        ("bom-route-and-track", 4.4),
        ("gpx10-plain", 2.7),
        ("two-segments", 0.09),
        ("course-with-coursepoints", 0.208),
    ],
)
def test_odd_files_are_measured_rightly(name, km):
    assert measure(read_route(content(name), name)).length / 1000 == pytest.approx(km, rel=0.01, abs=0.005)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("tdf2025-s06", "no heights"),
        ("all-elevations-zero", "no heights"),
        ("bom-route-and-track", "no heights"),
        ("bom-waypoint-only", "no road"),
        ("route-only", "import it as a time trial"),
        ("gpx10-plain", "too short"),
        ("two-segments", "too short"),
        ("course-with-coursepoints", "too short"),
    ],
)
def test_files_that_make_no_stage_say_why(name, cause):
    assert cause in refusal(content(name))
