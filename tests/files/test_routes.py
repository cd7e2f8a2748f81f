"""The server's routes for the house-rules editor and the score keeper."""

from pathlib import Path

import httpx
import pytest

from tests.scores.books import played_book
from tests.server.running import running_server

SAMPLES = Path(__file__).parents[1] / "fixtures" / "formats" / "v1"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with (
        running_server(tmp_path_factory.mktemp("data")) as url,
        httpx.Client(base_url=f"{url}/api", timeout=60, trust_env=False) as client,
    ):
        yield client


def test_house_rules_come_back_as_their_differences(client):
    rules = {"timing": {"two_turns": "30", "team_riders": 3}}
    verdict = client.post("/house-rules/check", json={"game": "aqlt", "rules": rules}).json()
    assert verdict["changes"] == {"game": "aqlt", "timing": {"two_turns": 30}}
    assert verdict["text"] == 'game = "aqlt"\n\n[timing]\ntwo_turns = 30\n'


def test_a_faulty_rules_file_comes_back_as_typed_with_its_lines(client):
    verdict = client.post("/house-rules/aqlt/import", content="# é\r\nwidht = 3".encode("cp1252")).json()
    assert verdict["typed"] == "# é\nwidht = 3"
    assert (verdict["faults"][0]["place"], verdict["faults"][0]["line"]) == ("widht", 2)


def test_house_rules_are_raced_against_the_default(client):
    slow = {"terrain": {"flat": {"move": -2}}}
    raced = client.post(
        "/house-rules/compare", json={"game": "etapa", "rules": slow, "stage": "kemmel", "races": 3}
    ).json()
    rounds = {name: figures["stages"][0]["winner_rounds"]["mean"] for name, figures in raced.items()}
    assert rounds["house"] > rounds["default"]


def test_a_page_stops_at_the_first_stage_that_is_not_finished(client):
    book, standings = played_book()
    sheets = [sheet.model_dump(exclude_unset=True) for sheet in book.sheets]
    contents = {"setup": book.setup, "sheets": sheets}
    last = client.post("/score/page", json={**contents, "stage": 99}).json()
    assert (last["stage"], last["after"]["winner"]) == (4, standings["winner"])

    sheets[1]["corners"][0] = None
    page = client.post("/score/page", json={**contents, "stage": 4}).json()
    assert (page["stage"], page["after"]) == (1, None)
    assert "give its corner seconds" in page["faults"][0]


def test_an_unfinished_book_goes_out_and_comes_back(client):
    book = client.post(
        "/score/books", json={"game": "etapa", "tour": "week", "teams": [{}, {"name": "=B"}]}
    ).json()
    book["sheets"] = [
        {"arrivals": [{"rider": 4, "round": 20, "with": [1, 3]}], "white": [0], "sprints": [[2]]}
    ]
    exported = client.post("/score/export", json=book)
    back = client.post("/score/import", content=exported.content).json()
    assert back["setup"] == book["setup"]
    sheet = back["sheets"][0]
    assert (sheet["arrivals"][0]["with"], sheet["white"], sheet["sprints"][0]) == ([1, 3], [0], [2])


def test_a_rider_who_does_not_exist_is_refused(client):
    book = client.post("/score/books", json={"game": "aqlt", "tour": "tour"}).json()
    refused = client.post("/score/export", json={**book, "sheets": [{"summits": [[20]]}]})
    assert refused.status_code == 422
    assert "from 0 to 19" in refused.json()["error"]["message"]


def test_an_uploaded_sheet_cannot_name_a_file(client):
    sheet = (SAMPLES / "score-etapa.csv").read_text(encoding="utf-8")
    refused = client.post("/score/import", content=sheet.replace("stage.toml", str(SAMPLES / "stage.toml")))
    assert refused.status_code == 422
    assert "cannot be a path here" in refused.json()["error"]["message"]
