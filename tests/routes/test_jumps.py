"""A jump is never road, and road is never taken for a jump."""

import math
import re
import struct
from datetime import UTC, datetime

import pytest

from tests.routes.importing import HILL_AND_COL_SHAPE, climbs, course_of, shape
from tests.routes.roads import (
    HILL_AND_COL,
    METRES_A_DEGREE,
    Fix,
    fit,
    gpx,
    gpx_document,
    gpx_points,
    road,
    tcx,
)

ROAD = road(HILL_AND_COL, step=100)
FLAT = road([(40, 0)], step=100)


def moved(fixes, km, higher=0):
    east = km * 1000 / METRES_A_DEGREE / math.cos(math.radians(40))
    return [fix._replace(longitude=fix.longitude + east, height=fix.height + higher) for fix in fixes]


def timed(*segments):
    """Each segment is a list of fixes with their seconds."""

    def point(fix, seconds):
        time = datetime.fromtimestamp(1.7e9 + seconds, UTC).isoformat()
        values = f"<ele>{fix.height}</ele><time>{time}</time>"
        return f'<trkpt lat="{fix.latitude}" lon="{fix.longitude}">{values}</trkpt>'

    parts = ("".join(point(*each) for each in segment) for segment in segments)
    return gpx_document(f"<trk><trkseg>{'</trkseg><trkseg>'.join(parts)}</trkseg></trk>").encode()


def ridden(fixes, late=0):
    return [(fix, fix.metres / 8 + late) for fix in fixes]


def loop(km, laps=1, step=100):
    """A round circuit with one wall."""
    radius = km * 1000 / math.tau / METRES_A_DEGREE
    fixes = []
    for metres in range(0, round(km * laps * 1000) + 1, step):
        angle, along = metres / km / 1000 * math.tau, metres % (km * 1000)
        east = radius * (1 - math.cos(angle)) / math.cos(math.radians(40))
        height = 100 + max(0, 90 - 0.075 * abs(along - 4200))
        fixes.append(Fix(metres, round(height, 1), 40 + radius * math.sin(angle), 5 + east))
    return fixes


@pytest.mark.parametrize("km", [0.9, 3, 300])
@pytest.mark.parametrize("count", [1, 5])
@pytest.mark.parametrize("at", [0, 300, len(ROAD)])
def test_stale_and_stray_fixes_add_no_road(km, count, at):
    strays = moved([ROAD[min(at, len(ROAD) - 1)]] * count, km, 200)
    course = course_of(gpx(ROAD[:at] + strays + ROAD[at:]))
    assert (course["length"], climbs(course)) == HILL_AND_COL_SHAPE
    assert course["notes"] == [f"Positions far from the road, left out: {count}."]


@pytest.mark.parametrize(("km", "minutes"), [(1, 20), (1, 3), (3, 60), (4, 2), (60, 45)])
def test_a_pause_that_ends_elsewhere_is_a_gap(km, minutes):
    course = course_of(timed(ridden(FLAT[:201]) + ridden(moved(FLAT[200:], km, 100), minutes * 60)))
    assert (course["length"], course["summits"]) == (40, [])
    assert "Gaps in the recording" in course["notes"][0]


@pytest.mark.parametrize("write", [tcx, fit])
def test_the_files_own_distance_shows_a_jump(write):
    assert shape(write(FLAT[:201] + moved(FLAT[200:], 2))) == (40, [])


def test_a_tunnel_a_long_straight_and_a_long_lunch_are_road():
    sparse = FLAT[:100] + FLAT[130:]
    assert shape(timed(ridden(sparse))) == (40, [])
    assert shape(timed([(fix, second) for second, fix in enumerate(sparse)])) == (40, [])
    assert shape(timed(ridden(FLAT[:200]) + ridden(FLAT[200:], 7200))) == (40, [])
    assert course_of(gpx(sparse))["notes"] == [
        "Long straight lines without a point, counted as road: 3.1 km."
    ]


@pytest.mark.parametrize(
    "tracks",
    [[ROAD, ROAD], [ROAD + ROAD], [ROAD[:400], ROAD[350:]], [ROAD, ROAD[400:501]], [ROAD[:200], ROAD]],
    ids=["twice", "twice in one segment", "overlapping", "a climb on its own", "growing"],
)
def test_road_that_a_file_holds_twice_counts_once(tracks):
    course = course_of(gpx(*tracks))
    assert (course["length"], climbs(course)) == HILL_AND_COL_SHAPE
    assert "holds twice" in course["notes"][0]


def test_a_copy_of_a_loop_counts_once_but_laps_all_count():
    lap = loop(12)
    assert shape(gpx(lap, lap))[0] == shape(timed(ridden(lap), ridden(lap)))[0] == 12
    assert shape(timed(ridden(lap), ridden(lap, 1500)))[0] == shape(tcx(lap, lap))[0] == 24
    assert shape(gpx(lap, lap, lap))[0] == 36


def test_the_way_back_after_a_gap_is_no_repeat():
    assert shape(gpx(FLAT, FLAT[-11::-1]))[0] == 79


def test_of_two_loops_from_one_start_the_longer_variant_is_taken():
    both = gpx(loop(12), loop(13)).replace(b"Test road", b"Short", 1)
    assert shape(both)[0] == 13


@pytest.mark.parametrize("game", ["etapa", "aqlt"])
@pytest.mark.parametrize("km", [7.33, 9.87, 12.51])
def test_a_hill_is_the_same_wherever_the_laps_fall(game, km):
    walls = course_of(gpx(loop(km, 10, step=70)), game)["summits"]
    assert [{**wall, "at": 0, "name": ""} for wall in walls] == [{**walls[0], "at": 0, "name": ""}] * 10


@pytest.mark.parametrize(("first", "stop"), [(0, 100), (300, 550), (600, 701)])
def test_where_positions_stop_the_files_distance_goes_on(first, stop):
    lost = [
        fix._replace(latitude=0, longitude=0) if first <= at < stop else fix for at, fix in enumerate(ROAD)
    ]
    frozen = [
        fix._replace(latitude=ROAD[first].latitude) if first <= at < stop else fix
        for at, fix in enumerate(ROAD)
    ]
    assert shape(tcx(lost)) == shape(fit(frozen)) == HILL_AND_COL_SHAPE


@pytest.mark.parametrize(("share", "km"), [(1.1, 40), (1.5, 60), (0.5, 40)])
def test_a_distance_that_disagrees_with_the_positions_is_told(share, km):
    course = course_of(tcx([fix._replace(metres=fix.metres * share) for fix in FLAT]))
    assert course["length"] == km
    assert f"own distance is {40 * share:.1f} km, but its positions make 40.0 km" in course["notes"][0]


def unclosed_fit(content):
    return content[:4] + struct.pack("<I", 0) + content[8:-2]


@pytest.mark.parametrize(
    "content",
    [unclosed_fit(fit(ROAD)), fit(ROAD)[:-9], gpx(ROAD)[:-40], gpx(ROAD)[:-40] + bytes(900), tcx(ROAD)[:-90]],
    ids=["FIT without its size", "FIT", "GPX", "GPX and blank blocks", "TCX"],
)
def test_an_unfinished_file_gives_what_it_has(content):
    course = course_of(content)
    assert (course["length"], climbs(course)) == HILL_AND_COL_SHAPE
    assert "unfinished" in course["notes"][0]


def test_a_tracking_apps_kml_is_read():
    coords = "".join(f"<gx:coord>{fix.longitude} {fix.latitude} {fix.height}</gx:coord>" for fix in ROAD)
    top = f"<Point><coordinates>5, {ROAD[500].latitude}</coordinates></Point><name>Col Vert</name>"
    kml = f"<kml><Placemark><gx:Track>{coords}</gx:Track></Placemark><Placemark>{top}</Placemark></kml>"
    course = course_of(kml.encode())
    assert (climbs(course), course["summits"][1]["name"]) == (HILL_AND_COL_SHAPE[1], "Col Vert")


def test_points_written_twice_and_text_after_the_end_do_no_harm():
    assert shape(re.sub(rb"<trkpt.*\n", rb"\g<0>\g<0>", gpx(ROAD)) + b"<b>Warning</b>") == HILL_AND_COL_SHAPE


def test_fixes_that_wander_off_beside_the_road_add_none():
    wandering = ROAD[:100] + moved(ROAD[100:110], 3) + ROAD[110:]
    assert shape(timed(ridden(wandering))) == HILL_AND_COL_SHAPE


def test_a_level_straight_of_any_length_is_road_if_the_clock_keeps_the_pace():
    assert shape(timed(ridden(FLAT[:100] + FLAT[180:]))) == (40, [])


def test_a_loop_that_is_written_twice_in_one_segment_counts_once():
    assert shape(timed(ridden(loop(12)) * 2))[0] == 12


def segments(*pieces):
    return gpx_document(f"<trk><trkseg>{'</trkseg><trkseg>'.join(map(gpx_points, pieces))}</trkseg></trk>")


@pytest.mark.parametrize(
    "content",
    [segments(ROAD[200:401], ROAD[600:], ROAD[:201], ROAD[600:399:-1]).encode(), timed(ridden(ROAD)[::-1])],
    ids=["a map's ways", "newest first"],
)
def test_a_road_that_is_out_of_order_is_put_in_order(content):
    course = course_of(content)
    assert (course["length"], climbs(course)) == HILL_AND_COL_SHAPE
    assert course["notes"] == ["The file's road was out of order, and was put in order."]


def test_a_loop_with_a_gap_in_it_keeps_its_start():
    lap = loop(12)
    assert shape(segments(lap[:80], lap[90:]).encode()) == (11, [(4, 1)])


def test_a_moments_position_and_height_may_be_separate_records():
    def moment(second, fix):
        time = f"<Time>{datetime.fromtimestamp(1.7e9 + 10 * second, UTC).isoformat()}</Time>"
        north = f"<LatitudeDegrees>{fix.latitude}</LatitudeDegrees>"
        place = f"<Position>{north}<LongitudeDegrees>5</LongitudeDegrees></Position>"
        height = f"<AltitudeMeters>{fix.height}</AltitudeMeters>"
        return "".join(f"<Trackpoint>{time}{part}</Trackpoint>" for part in ("", place, height))

    track = "".join(moment(*each) for each in enumerate(ROAD))
    course = course_of(f"<TrainingCenterDatabase><Track>{track}</Track></TrainingCenterDatabase>".encode())
    assert (course["length"], climbs(course), course["notes"]) == (*HILL_AND_COL_SHAPE, [])
