"""The kinds of file that people bring. Most hold one road: 40 km, with a col that tops out at km 21."""

from pathlib import Path

import pytest

from tests.routes.importing import climbs, course_of

SAMPLES = Path(__file__).parent / "samples"
REAL = Path(__file__).parents[3] / "shared" / "routes"


def sample(name, game="etapa"):
    return course_of((SAMPLES / name).read_bytes(), game)


@pytest.mark.parametrize(
    ("name", "summit", "note"),
    [
        ("race-furniture.gpx", "Climb at km 21", None),
        ("cues-untyped.gpx", "Climb at km 21", None),
        ("climb-with-pave-in-its-name.gpx", "Côte du Pavé Vert", None),
        ("ten-letter-names.tcx", "Col de la Fougere", None),
        ("first-fix-stale.gpx", "Climb at km 21", "far from the road, left out: 1"),
        ("one-second-times.gpx", "Climb at km 21", None),
        ("segments-repeat.gpx", "Climb at km 21", "holds twice, counted once: 38.8 km"),
        ("two-variants.gpx", "Climb at km 21", "and not Short course"),
        ("gps-lost.fit", "Climb at km 21", "the file's own distance: 28.1 km"),
        ("cut-short.fit", "Climb at km 21", "unfinished"),
        ("zero-checksum.fit", "Climb at km 21", "not closed properly"),
        ("export-original.zip", "Climb at km 21", None),
        ("route.kmz", "Climb at km 21", None),
        ("profile-czech.csv", "Col Vert", None),
    ],
)
def test_the_road_comes_out_of_each(name, summit, note):
    course = sample(name)
    assert (course["length"], climbs(course), course["summits"][0]["name"]) == (40, [(21, 6)], summit)
    assert [note in each for each in course["notes"]] == [True] * bool(note)
    assert course["places"] == []
    assert not any(section.get("cobbles") for section in course["road"])
    assert (course["start"], course["finish"]) == (
        ("Aval", "Amont") if name.endswith("csv") else (None, None)
    )


def test_a_name_cut_short_is_taken_whole_from_the_notes():
    assert [sprint["name"] for sprint in sample("ten-letter-names.tcx")["sprints"]] == ["Moulinet"]


def test_garmins_extension_holds_the_real_line():
    course = sample("basecamp-rpt.gpx")
    assert (course["length"], climbs(course)) == (40, [(20, 5)])  # its heights are 5 km apart


def test_a_summits_waypoint_outranks_a_nearer_cue():
    course = sample("summit-waypoint-on-eased-top.gpx")
    assert ([top["name"] for top in course["summits"]], course["summit_finish"]) == (["Alpe Verte"], True)


def test_a_transfer_is_neither_road_nor_a_climb():
    course = sample("pause-transfer.gpx")
    assert (course["length"], course["summits"]) == (40, [])
    assert course["notes"] == ["Gaps in the recording, not counted as road: 12.0 km."]


@pytest.mark.parametrize("game", ["etapa", "aqlt"])
def test_the_wall_is_the_same_and_scores_on_every_lap(game):
    walls = [{**top, "at": None} for top in sample("laps.gpx", game)["summits"]]
    assert walls == [walls[0]] * 8
    assert walls[0]["name"] == "Mur Vert"
    assert walls[0]["points"]


def test_a_col_tops_out_where_the_road_stops_rising():
    assert climbs(sample("long-easy-top.csv")) == [(29, 9)]


@pytest.mark.parametrize("game", ["etapa", "aqlt"])
def test_a_drag_to_the_line_is_no_summit_finish(game):
    course = sample("uphill-drag-finish.csv", game)
    assert (course["summit_finish"], course["kind"]) == (False, "flat")


def test_a_kind_follows_from_the_climbing():
    assert sample("sprint-day-one-bump.csv")["kind"] == "flat"
    assert sample("hilly-day-without-big-col.csv", "aqlt")["kind"] == "mountain"


@pytest.mark.skipif(
    not REAL.is_dir(), reason="the real routes are other people's, and lie outside the project"
)
@pytest.mark.parametrize(
    ("name", "km", "kind", "tops"),
    [
        ("tdf2026-s06-tourmalet-gavarnie.gpx", 186, "mountain", {118, 148, 186}),
        ("tdf2026-s19-summit-alpe-dhuez.gpx", 129, "mountain", {5, 26, 100, 129}),
        ("tdf2026-s07-flat-bordeaux.gpx", 175, "flat", set()),
        ("climb-ventoux-two-tracks.gpx", 89, "mountain", {21, 63}),
        ("odd/roubaix-sectors-course.fit", 147, "cobbled", set()),
    ],
)
def test_real_roads_are_as_their_organisers_have_them(name, km, kind, tops):
    course = course_of((REAL / name).read_bytes())
    assert (course["length"], course["kind"]) == (km, kind)
    assert tops <= {at for at, _ in climbs(course)}
