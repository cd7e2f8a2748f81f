"""The designer's side of the server."""

import json
import tomllib
from pathlib import Path

import httpx
import pytest

from maillot.files import catalogue
from tests.routes.roads import HILL_AND_COL, gpx, road
from tests.server.running import running_server

STAGE = {
    "game": "etapa",
    "name": "<b>Wall</b>",
    "road": [
        {"length": 10, "terrain": "flat"},
        {"length": 2, "terrain": "hard", "summit": "Wall"},
        {"length": 8, "terrain": "flat"},
    ],
}


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with (
        running_server(tmp_path_factory.mktemp("data")) as url,
        httpx.Client(base_url=f"{url}/api/workshop", timeout=90, trust_env=False) as client,
    ):
        yield client


def check(api, **changes):
    return api.post("/check", json={"stage": STAGE | changes}).json()


def test_a_sound_draft_gets_its_course(api):
    verdict = check(api)
    assert verdict["faults"] == []
    assert verdict["course"]["winner_seconds"] == 18 * 72 + 2 * 180


def test_all_faults_come_at_once_and_the_board_is_still_drawn(api):
    sections = [
        {"length": 10, "terrain": "flat", "summit": "No"},
        {"length": 5, "terrain": "flat", "width": 9},
    ]
    verdict = check(api, name="", zone=3, road=sections)
    assert {fault["place"] for fault in verdict["faults"]} == {
        "name",
        "zone",
        "road[0].summit",
        "road[1].width",
    }
    assert verdict["course"]["length"] == 15


@pytest.mark.parametrize("sections", [None, 3, [], [[]], [{"length": 2, "terrain": "flat"}], [{"x": 1}]])
def test_a_road_that_cannot_be_drawn_has_faults_and_no_course(api, sections):
    verdict = check(api, road=sections)
    assert verdict["faults"]
    assert verdict["course"] is None


def test_a_built_in_stage_is_a_sound_start(api):
    stage = api.get("/stages/aqlt/alps").json()
    assert stage["road"] == catalogue.stage("aqlt", "alps")["road"]
    assert api.get("/stages/aqlt/rules").status_code == 422


def test_a_test_ride_tells_how_the_stage_plays(api):
    report = api.post("/test-ride", json={"stage": STAGE}).json()
    assert report["races"] == sum(races for _, races in report["stages"][0]["winner_rounds"]["counts"]) == 300


def test_a_test_ride_takes_options_and_house_rules(api):
    def ride(**variant):
        return api.post("/test-ride", json={"stage": STAGE, **variant})

    usual = ride().json()["stages"][0]
    quick = ride(rules={"terrain": {"flat": {"move": 6}}}).json()["stages"][0]
    assert quick["winner_rounds"]["mean"] < usual["winner_rounds"]["mean"]
    assert ride(options={"level": "advanced"}).json()["stages"][0] != usual
    assert ride(options={"levle": "advanced"}).status_code == 422


def test_a_route_becomes_a_stage_with_its_real_profile(api):
    answer = api.post("/route/import?game=etapa&trial=true", content=gpx(road(HILL_AND_COL, 200))).json()
    assert (answer["stage"]["kind"], answer["km"], answer["outline"][-1]) == ("trial", 70, [350, 300])


def test_a_refusal_names_the_file(api):
    answer = api.post("/route/import?game=aqlt&name=ride.fit", content=b"")
    assert (answer.status_code, answer.json()["error"]["message"]) == (422, "ride.fit: the file is empty")


@pytest.mark.parametrize(
    ("what", "table"),
    [
        ("stage", STAGE),
        ("tour", {"game": "etapa", "name": "Two", "format": "tour", "stages": [STAGE, STAGE]}),
    ],
)
def test_an_export_comes_back_the_same(api, what, table):
    toml = api.post(f"/{what}/export", json={what: table}).json()["toml"]
    assert tomllib.loads(toml)["name"] == table["name"]
    assert api.post("/toml/import", content=toml.encode("utf-16")).json() == {what: table}


def test_an_uploaded_tour_opens_no_path(api, tmp_path):
    stage = tmp_path / "stage.toml"
    stage.write_text(api.post("/stage/export", json={"stage": STAGE}).json()["toml"])
    answer = api.post("/toml/import", content=f"game = 'etapa'\nname = 'Tour'\nstages = ['{stage}']")
    assert "cannot be a path" in answer.json()["error"]["message"]


def test_printed_pages_keep_names_as_text(api):
    answer = api.post("/print", data={"stage": json.dumps(STAGE), "paper": "letter"})
    assert "&lt;b&gt;Wall" in answer.text
    assert "<b>Wall" not in answer.text


@pytest.mark.parametrize("form", [{}, {"stage": "[" * 5000}, {"stage": json.dumps(STAGE), "paper": "a0"}])
def test_a_bad_print_order_is_refused(api, form):
    assert api.post("/print", data=form).status_code == 422


def test_a_games_own_keys_reach_the_designer(api):
    assert check(api, zone=25, road=[{"length": 90, "terrain": "flat"}])["course"]["zone"] == 66
    toml = api.post("/stage/export", json={"stage": STAGE | {"zone": 25}}).json()["toml"]
    assert api.post("/toml/import", content=toml).json()["stage"]["zone"] == 25


@pytest.mark.parametrize("edition", [1, 2])
def test_the_edition_is_the_one_asked_for(api, edition):
    stage = api.get("/stages/etapa/plains", params={"edition": edition}).json()
    assert stage["road"] == catalogue.stage("etapa", "plains", edition)["road"]
    course = api.post("/check", json={"stage": stage, "edition": edition}).json()["course"]
    assert course["limit"] == catalogue.default_rules("etapa", edition)["time_limit"]["flat"] * 60
    report = api.post("/test-ride", json={"stage": STAGE, "options": {"edition": edition}}).json()
    assert report["edition"] == edition
    assert 0 <= report["stages"][0]["shape"]["bunch_finish"] <= 1


def test_an_unknown_edition_is_refused(api):
    assert "edition" in api.post("/check", json={"stage": STAGE, "edition": 9}).json()["error"]["message"]


@pytest.mark.parametrize("key", ["stage", "options", "rules"])
def test_a_test_ride_nested_without_end_is_refused_with_its_cause(api, key):
    deep = (Path(__file__).parent / "samples" / "deep-test-ride.json").read_text()
    if key != "stage":
        deep = f'{{"stage": {json.dumps(STAGE)}, "{key}": {{"x": {"[" * 900}{"]" * 900}}}}}'
    answer = api.post("/test-ride", content=deep, headers={"content-type": "application/json"})
    assert answer.status_code == 422
    assert answer.json()["error"]["message"]


def test_what_was_assumed_of_a_file_is_told(api):
    toml = api.post("/stage/export", json={"stage": STAGE | {"name": "Côte de l’Été"}}).json()["toml"]
    (warning,) = api.post("/toml/import", content=toml.encode("cp1252")).json()["warnings"]
    assert "Windows-1252" in warning


def race_steps(api, files):
    answer = api.post("/race/import?game=etapa", files=[("files", file) for file in files.items()])
    return [json.loads(line) for line in answer.text.splitlines()]


def test_a_race_comes_with_its_progress(api):
    files = {"10.gpx": gpx(road(HILL_AND_COL, 500)), "2.gpx": gpx(road([(20, 0)], 500)), "3.gpx": b""}
    *steps, last = race_steps(api, files)
    assert [(step["done"], step["file"]) for step in steps] == [(0, "2.gpx"), (1, "3.gpx"), (2, "10.gpx")]
    assert [stage["kind"] for stage in last["race"]["tour"]["stages"]] == ["trial", "mountain"]
    assert [real["km"] for real in last["race"]["roads"]] == [20, 70]
    assert last["race"]["refused"] == ["3.gpx: the file is empty"]


def test_a_race_without_a_good_file_says_why(api):
    assert race_steps(api, {"1.gpx": b""})[-1]["error"] == "1.gpx: the file is empty"
    assert "no route here" in race_steps(api, {"a.png": b"x", "b.png": b"y"})[0]["error"]["message"]


def test_the_print_follows_the_rules_in_play(api):
    def pages(**form):
        return api.post("/print", data={"stage": json.dumps(STAGE), **form}).text

    assert pages(rules='{"terrain": {"flat": {"move": 6}}}') != pages() != pages(options='{"edition": 2}')
