"""No input ends in a traceback, and every road that is long enough makes a sound stage."""

import contextlib

from hypothesis import given, settings
from hypothesis import strategies as st

from maillot.files.errors import BadInput
from maillot.routes.importer import import_route
from tests.routes.importing import course_of
from tests.routes.roads import Sign, csv, fit, fix_at, gpx, road, tcx, with_fit_checksum

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=120)

ROAD = road([(6, 0), (4, 8), (4, -8)], step=1000)
SIGNS = [Sign(10, "Col", "summit"), Sign(3, "Pavé 2*")]
SAMPLES = [gpx(ROAD, signs=SIGNS), tcx(ROAD, signs=SIGNS), csv(ROAD)]
ODDITIES = [b"", b"nan", b"-", b"1e99", b"9" * 30, b",", b";", b'"', b"\n", b"<", b"&", b"\xff", b"\0", b"0"]

ways = st.sampled_from([("etapa", False), ("etapa", True), ("aqlt", False)])
damage = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 6), st.sampled_from(ODDITIES)), max_size=4)
signs = st.builds(
    Sign,
    st.floats(0, 40),
    st.sampled_from(["", "Col", "END", "Sprint", "Pavé", "Top End"]),
    st.sampled_from(["generic", "summit"]),
    st.sampled_from(["", "1500 m"]),
    st.just(0),
)
stretches = st.lists(st.tuples(st.floats(0.2, 4), st.integers(-22, 22)), max_size=20)


def is_stage_or_refusal(content, way):
    with contextlib.suppress(BadInput):
        assert import_route(content, "file", way[0], trial=way[1]).stage["road"]


@seeded
@given(st.binary(max_size=200) | st.text("0123456789.,;-e \n\tkm", max_size=80).map(str.encode), ways)
def test_any_bytes(content, way):
    is_stage_or_refusal(content, way)


@seeded
@given(st.sampled_from(SAMPLES), damage, ways)
def test_damaged_text(content, cuts, way):
    for share, length, oddity in cuts:
        at = int(share * len(content))
        content = content[:at] + oddity + content[at + length :]
    is_stage_or_refusal(content, way)


@seeded
@given(st.lists(st.tuples(st.integers(12, 380), st.integers(0, 255)), max_size=4), ways)
def test_a_damaged_fit_file_with_a_true_checksum(changes, way):
    content = bytearray(fit(ROAD, signs=SIGNS)[:-2])
    for at, byte in changes:
        content[at] = byte
    is_stage_or_refusal(with_fit_checksum(bytes(content)), way)


@seeded
@given(
    st.lists(
        st.lists(st.builds(fix_at, st.floats(0, 9000), st.none() | st.floats()), max_size=6), max_size=3
    ),
    ways,
)
def test_any_points(tracks, way):
    is_stage_or_refusal(gpx(*tracks), way)


@seeded
@given(stretches, st.integers(0, 20), st.lists(signs, max_size=8), ways)
def test_any_road_makes_a_stage_of_its_length(hills, flat_at, waypoints, way):
    fixes = road([*hills[:flat_at], (10, 0), *hills[flat_at:]], step=200, height=3000)
    course = course_of(gpx(fixes, signs=waypoints), *way)
    if "km" in course:
        assert abs(course["km"] - fixes[-1].metres / 1000) <= 0.5
    else:
        assert 65 <= course["length"] <= 72
