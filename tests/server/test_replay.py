import asyncio
import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from maillot.files import catalogue
from maillot.server.tables import history, outgoing
from tests.server.players import TWO_DAYS, refusal, seats
from tests.server.running import running_services


@pytest.fixture
def ridden(anna):
    """A finished tour of two stages."""
    place = anna.create(tour=TWO_DAYS, seats=[{"player": "human", "name": "=1+1"}, {"player": "random"}])
    place.finish_stage()
    place.post("next")
    place.finish_stage()
    return place


@pytest.mark.parametrize("game", catalogue.games())
def test_every_moment_is_what_the_table_showed_then(anna, game):
    place = anna.create(game=game, tour=TWO_DAYS, order="always")
    shown = []
    while (seen := place.settled())["table"]["status"] != "over":
        if seen["table"]["paused"]:
            place.post("next")
        else:
            shown.append(seen)
            place.move()
    for then in [*shown[::7], seen]:
        moment = place.get(f"/moments/{then['played']}")
        assert all(moment[part] == then[part] for part in ("view", "course", "standings", "lines"))


def test_steps_lead_from_one_moment_to_the_next_across_a_finish(ridden):
    second = ridden.get("/moments/0")["stage_starts"][1]
    steps = ridden.get("/steps", since=second - 2, count=4)["steps"]
    assert [step["played"] for step in steps] == list(range(second - 1, second + 3))
    assert [step["view"] for step in steps] == [ridden.get(f"/moments/{s['played']}")["view"] for s in steps]
    assert ["course" in step for step in steps] == [False, True, False, False]
    assert steps[1]["course"] == ridden.get("/stages/1/course")

    played = ridden.get()["played"]
    assert ridden.get("/steps", since=played)["steps"] == []
    assert refusal(ridden.try_get(f"/moments/{played + 1}")) == (404, "not_found")


def test_a_downloaded_record_uploads_as_the_same_game(ridden, ben):
    download = ridden.try_get("/record")
    assert download.headers["content-disposition"].startswith("attachment")
    table = ben.http.post("/api/records", content=download.content).json()
    assert (table["status"], table["practice"], table["mine"]) == ("over", True, [0])
    assert ben.at(table["id"]).get("/standings") == ridden.get("/standings")


def test_an_unfinished_record_waits_and_then_goes_on(ridden, ben):
    record = ridden.get("/record")
    del record["moves"][20:]
    place = ben.at(ben.http.post("/api/records", json=record).json()["id"])
    assert (place.settled()["played"], place.get()["table"]["paused"]) == (20, True)
    place.post("next")
    assert place.finish_stage()["view"]["stage"] == 1


def test_a_record_that_breaks_says_at_which_action(ridden, ben):
    record = ridden.get("/record")
    record["moves"][14] = ["teleport"]
    for content, said in ((json.dumps(record), "action 15"), ("{", "line 1"), ("", "empty")):
        response = ben.http.post("/api/records", content=content)
        assert refusal(response) == (422, "bad_input")
        assert said in response.json()["error"]["message"]
    assert ben.games() == {}


def test_a_record_with_too_many_actions_is_refused(ridden, tmp_path, meet):
    with running_services(tmp_path, record_actions=20) as services:
        response = meet(services).http.post("/api/records", json=ridden.get("/record"))
    assert refusal(response) == (422, "bad_input")
    assert "the server takes 20" in response.json()["error"]["message"]


def test_other_tables_move_while_a_record_is_replayed(ridden, monkeypatch):
    record = ridden.get("/record")
    monkeypatch.setattr(history, "SLICE_SECONDS", -1)  # every action uses up a slice

    async def turns_for_others():
        replaying = asyncio.create_task(history.rebuild(record))
        turns = 0
        while not replaying.done():
            await asyncio.sleep(0)
            turns += 1
        assert outgoing.standings(replaying.result()) == ridden.get("/standings")
        return turns

    with ThreadPoolExecutor(1) as thread:  # the browser tests may have left a loop running in this one
        assert thread.submit(asyncio.run, turns_for_others()).result() >= len(record["moves"])


def test_anyone_plays_on_from_a_moment_without_touching_the_game(ridden, ben):
    record = ridden.get("/record")
    table = ben.at(ridden.id).post("play-on", move=15)
    assert (table["practice"], table["mine"], table["seats"][1]["bot"]) == (True, [0], "random")
    branch = ben.at(table["id"])
    branch.finish_stage()
    assert branch.get("/record")["moves"][:15] == record["moves"][:15]
    assert ridden.get("/record") == record
    assert ridden.post("play-on", move=0, seats=seats("human", "human"))["mine"] == [0, 1]
    assert refusal(ridden.try_post("play-on", move=0, seats=seats("human"))) == (422, "bad_input")


def test_results_export_as_csv_in_which_a_name_stays_text(ridden):
    rows = list(csv.DictReader(io.StringIO(ridden.try_get("/results.csv").content.decode("utf-8-sig"))))
    standings = ridden.get("/standings")
    leader = standings["riders"][standings["classifications"][0]["rows"][0]["rider"]]
    assert (rows[0]["place"], rows[0]["rider"]) == ("1", leader["name"])
    assert [row["place"] for row in rows if row["stage"] == "2"] == [str(place) for place in range(1, 11)]
    assert {row["team"] for row in rows} == {"'=1+1", standings["teams"][1]}


def test_the_standings_after_a_stage_stay_what_they_were(anna):
    place = anna.create(tour=TWO_DAYS)
    first = place.finish_stage()["standings"]
    assert refusal(place.try_get("/standings", stage=1)) == (404, "not_found")
    place.post("next")
    last = place.finish_stage()["standings"]
    assert [place.get("/standings", stage=stage) for stage in (0, 1)] == [first, last]
    assert (first["over"], len(first["stages"]), last["over"]) == (False, 1, True)


def test_whoever_opens_a_record_chooses_who_rides_what(ridden, ben):
    record = ridden.get("/record")
    del record["moves"][20:]
    opened = ben.at(ben.http.post("/api/records", json=record).json()["id"])
    table = opened.post("play-on", move=20, seats=seats("amateur", "human"))
    assert (table["mine"], table["seats"][0]["bot"], opened.get()["played"]) == ([1], "amateur", 20)
