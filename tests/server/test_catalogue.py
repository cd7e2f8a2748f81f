from copy import deepcopy

import pytest

from maillot.files import catalogue
from maillot.files.toml_text import dumps
from maillot.story.rulebook import rulebook
from tests.server.players import SHORT, refusal


def test_the_catalogue_lists_every_game_with_its_courses_and_tours(anna):
    listed = anna.http.get("/api/catalogue").json()
    assert "club" in [bot["name"] for bot in listed["bots"]]
    assert not listed["reachable"]
    assert [game["id"] for game in listed["games"]] == catalogue.games()
    for game in listed["games"]:
        stages = {stage["id"]: stage for stage in game["stages"]}
        assert stages[game["quick"]]["length"] >= 10
        usual = next(tour for tour in game["tours"] if tour["id"] == game["tour"])
        assert all(stages[stage["id"]]["name"] == stage["name"] for stage in usual["stages"])


@pytest.mark.parametrize("game", catalogue.games())
def test_a_game_alone_makes_its_quick_race_and_guided_makes_its_first(anna, game):
    for guided, stage in ((False, "quick"), (True, "first")):
        table = anna.http.post("/api/tables", json={"game": game, "guided": guided}).json()
        assert table["title"] == catalogue.stage(game, catalogue.settings(game)[stage])["name"]
        assert (table["mine"], table["guided"]) == ([0], guided)
        assert anna.at(table["id"]).settled()["turn"]["mine"]


def test_a_course_is_described_for_a_stage_given_in_full(anna):
    course = anna.http.post("/api/games/etapa/course", json={"stage": SHORT}).json()
    assert (course["length"], course["winner_seconds"]) == (16, 16 * 72)


def test_a_table_has_the_rulebook_of_its_own_rule_set(anna):
    rules = catalogue.default_rules("aqlt")
    rules["broom_wagon"]["delay"] = 17
    place = anna.create(rules=rules)
    assert (
        place.get("/rulebook") == rulebook("aqlt", rules) != anna.http.get("/api/games/aqlt/rulebook").json()
    )
    assert len(place.get("/lessons")) == len(anna.http.get("/api/games/aqlt/lessons").json()) > 0


def test_no_path_that_a_client_names_is_opened(anna, tmp_path):
    stage, tour = tmp_path / "stage.toml", tmp_path / "tour.toml"
    stage.write_text(dumps({"game": "aqlt", **SHORT}))
    tour.write_text(dumps({"game": "aqlt", "name": "Mine", "stages": ["alps"]}))
    for table in (
        {"stage": str(stage)},
        {"stage": "../stages/alps"},
        {"tour": str(tour)},
        {"tour": {"name": "Mine", "stages": [str(stage)]}},
        {"rules": str(stage)},
    ):
        assert refusal(anna.try_create(**table)) == (422, "bad_input")


def test_no_bot_that_a_client_names_is_imported(anna, tmp_path):
    (tmp_path / "mine.py").write_text(f"open({str(tmp_path / 'imported')!r}, 'w')")
    response = anna.try_create("human", f"{tmp_path / 'mine.py'}:Mine")
    assert refusal(response) == (422, "bad_input")
    assert not (tmp_path / "imported").exists()


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ({"stage": "alpes"}, 'did you mean "alps"'),
        ({"seats": [{"player": "human"}]}, "2, 3 or 4 teams"),
        ({"seats": [{"player": "human"}, {"player": "open"}]}, "only an online table"),
        ({"seats": [{"player": "human", "name": "x" * 61}, {"player": "club"}]}, "seats[0].name"),
        ({"stage": {"name": "Short", "road": [{"length": 12, "terrain": "mud"}]}}, "road[0].terrain"),
        ({"options": {"timming": "prose"}}, "timing"),
        ({"stage": "alps", "tour": "tour"}, "not both"),
        ({"clock": 1}, "clock"),
        ({"seed": 1}, "seed"),
    ],
)
def test_a_bad_table_is_refused_with_the_place_and_the_cause(anna, table, said):
    response = anna.try_create(**table)
    assert refusal(response) == (422, "bad_input")
    assert said in response.json()["error"]["message"]
    assert anna.games() == {}


def test_a_route_that_names_no_edition_answers_for_the_first(anna):
    for path in ("/api/games/aqlt/rulebook", "/api/house-rules/aqlt"):
        usual, first, second = (
            anna.http.get(f"{path}{query}").json() for query in ("", "?edition=1", "?edition=2")
        )
        assert usual == first != second
        assert refusal(anna.http.get(f"{path}?edition=9")) == (422, "bad_input")


def test_the_catalogue_has_the_boards_of_every_edition(anna):
    for game in anna.http.get("/api/catalogue").json()["games"]:
        assert [edition["number"] for edition in game["editions"]] == catalogue.editions(game["id"])
        for edition in game["editions"]:
            boards = {stage.pop("id"): stage for stage in deepcopy(game["stages"] + edition["stages"])}
            for stage, board in boards.items():
                asked = {"stage": stage, "options": {"edition": edition["number"]}}
                assert anna.http.post(f"/api/games/{game['id']}/course", json=asked).json() == board


@pytest.mark.parametrize(("text", "edition"), [("", 2), ("[moving]\nreach = 1", 2), ("edition = 1", 1)])
def test_typed_rules_stay_in_the_editors_edition_unless_they_state_one(anna, text, edition):
    verdict = anna.http.post("/api/house-rules/aqlt/check-text", json={"text": text, "edition": 2}).json()
    assert verdict["edition"] == verdict["changes"]["edition"] == edition
    assert verdict["rules"]["moving"]["mates_follow_attacks"] == (edition == 2)


@pytest.mark.parametrize("content", [b"", b" \r\n", b"\xef\xbb\xbf"])
def test_an_empty_file_is_a_fault_but_an_empty_table_is_not(anna, content):
    headers = {"content-type": "application/octet-stream"}
    verdict = anna.http.post("/api/house-rules/aqlt/import", content=content, headers=headers).json()
    assert "empty" in verdict["faults"][0]["cause"]
    assert anna.http.post("/api/house-rules/check", json={"game": "aqlt", "rules": {}}).json()["faults"] == []
