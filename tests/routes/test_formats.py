"""One road reads the same in every format, however the file was saved."""

import gzip
import re

import pytest

from maillot.files import limits
from tests.routes.importing import HILL_AND_COL_SHAPE, course_of, refusal, shape
from tests.routes.roads import HILL_AND_COL, WRITERS, fit, gpx, gpx_document, gpx_points, road, tcx

ROAD = road(HILL_AND_COL, step=100)
GPX = gpx(ROAD, name="Côte d’Or").decode()


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("kind", WRITERS)
def test_every_format_gives_the_same_stage(kind, pack):
    assert shape(pack(WRITERS[kind](ROAD))) == HILL_AND_COL_SHAPE


SAVED = {
    "byte-order mark": GPX.encode("utf-8-sig"),
    "UTF-16": GPX.encode("utf-16"),
    "UTF-16 without a mark": GPX.encode("utf-16-be"),
    "Windows, but said to be UTF-8": GPX.replace("\n", "\r\n").encode("cp1252"),
    "the encoding that it declares": GPX.replace("UTF-8", "mac-roman").encode("mac-roman"),
    "blanks before the declaration": f"\n\n \t{GPX}".encode(),
    "no namespace": re.sub(' xmlns="[^"]*"', "", GPX).encode(),
    "prefixes": re.sub(r"<(/?)(\w)", r"<\1g:\2", GPX).replace("xmlns", "xmlns:g").encode(),
    "undeclared prefixes": re.sub(r"<(/?)(\w)", r"<\1g:\2", GPX).encode(),
    "decimal commas": re.sub(r"(\d)\.(\d)", r"\1,\2", GPX).encode(),
    "a document type": GPX.replace("<gpx", "<!DOCTYPE gpx>\n<gpx").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_xml_reads_the_same_however_it_was_saved(way):
    course = course_of(SAVED[way])
    assert course | {"notes": []} == course_of(GPX.encode())
    assert ["Windows-1252" in note for note in course["notes"]] == [True] * ("Windows" in way)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Hills & dales", "Hills & dales"),
        ("<![CDATA[<b>Hills</b> & dales]]>", "Hills & dales"),
        ("Hills&nbsp;and\u202e\x85 dales", "Hills and dales"),
        ("کوه\u200cها", "کوه\u200cها"),
        ("山" * 80, "山" * 60),
        ("", "My road"),
    ],
)
def test_the_name_is_made_fit_for_a_stage(written, name):
    assert course_of(gpx(ROAD, name=written))["name"] == name


def test_a_route_without_a_track_is_a_road():
    assert shape(gpx_document(f"<rte>{gpx_points(ROAD, 'rtept')}</rte>").encode()) == HILL_AND_COL_SHAPE


@pytest.mark.parametrize("track", [ROAD, [fix._replace(height=None) for fix in ROAD]])
def test_a_route_and_a_track_of_one_road_count_once(track):
    both = f"<rte>{gpx_points(ROAD[::5], 'rtept')}</rte><trk><trkseg>{gpx_points(track)}</trkseg></trk>"
    assert shape(gpx_document(both).encode()) == HILL_AND_COL_SHAPE


def test_an_indoor_ride_has_only_distances():
    assert shape(tcx(ROAD, indoors=True)) == HILL_AND_COL_SHAPE


@pytest.mark.parametrize("write", [gpx, tcx, fit])
def test_a_gap_is_neither_road_nor_a_climb(write):
    higher = [fix._replace(height=fix.height + 400) for fix in ROAD[350:]]
    course = course_of(write([], ROAD[:301], higher))
    assert (course["length"], [summit["at"] for summit in course["summits"]]) == (65, [23, 45])
    assert "not counted as road: 5.0 km" in course["notes"][0]


def test_laps_of_one_ride_join_without_loss():
    laps = [ROAD[start : start + 10] for start in range(0, len(ROAD), 10)]
    assert shape(tcx(*laps)) == HILL_AND_COL_SHAPE


@pytest.mark.parametrize("entity", ['"ha ha ha"', 'SYSTEM "file:///no/such/file"'])
def test_entities_are_never_expanded(entity):
    document = GPX.replace("<gpx", f"<!DOCTYPE gpx [<!ENTITY e {entity}>]>\n<gpx").replace("Côte", "&e;")
    assert "entities, which are never expanded" in refusal(document.encode())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "the file is empty"),
        (gpx(ROAD)[:3000], r"line \d+: the XML is damaged or cut short"),
        (fit(ROAD)[:300], "the FIT file is damaged or cut short"),
        (gzip.compress(gpx(ROAD))[:900], "the gzip file is damaged"),
        (b"<html><body>Please log in</body></html>", 'XML that starts with "html"'),
        (b"<gpx>" + b"<a>" * 500, "nested more deeply"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"Dear diary", "this is not a route"),
        (gpx_document('<wpt lat="1" lon="2"/>').encode(), "no road in this file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_route_is_refused_with_its_cause(content, message):
    assert re.match(f"my road.gpx: .*{message}", refusal(content))


def test_the_size_limit_holds_after_decompression():
    assert "limit of 50 MB" in refusal(gzip.compress(bytes(limits.FILE_BYTES + 1), compresslevel=1))
