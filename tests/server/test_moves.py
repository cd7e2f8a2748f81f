from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from maillot.files import catalogue
from maillot.files.records import replay
from maillot.server.tables.audience import LONGEST_QUEUE, RECONNECT, Watcher
from tests.server.players import TWO_DAYS, refusal


@pytest.mark.parametrize("game", catalogue.games())
def test_the_updates_tell_exactly_what_the_record_holds(anna, game):
    place = anna.create("human", "human", "club", game=game, tour=TWO_DAYS)
    begun = place.settled()["played"]
    with place.socket() as socket:
        socket.until("snapshot")
        while (seen := place.settled())["table"]["status"] != "over":
            place.post("next") if seen["table"]["paused"] else place.move()
        updates = socket.updates()

    assert updates[0]["since"] == begun
    assert all(before["played"] == after["since"] for before, after in pairwise(updates))
    happened = [[event.data() for event in events] for _, events in replay(place.get("/record"))]
    for update in updates:
        told = happened[update["since"] + 1 : update["played"] + 1]
        assert update["events"] == [event for events in told for event in events]
        assert all(line["event"] < len(update["events"]) for line in update["lines"])
    assert [len(update["standings"]["stages"]) for update in updates if "standings" in update] == [1, 2]
    assert updates[-1]["view"] == seen["view"]


def test_a_client_that_falls_far_behind_is_told_to_reconnect():
    watcher = Watcher("slow")
    for _ in range(2 * LONGEST_QUEUE):
        watcher.send({"type": "pong"})
    assert [watcher.queue.get_nowait() for _ in range(watcher.queue.qsize())][LONGEST_QUEUE:] == [RECONNECT]


def test_a_double_click_is_played_once(anna):
    place = anna.create(order="always")
    answer = place.next_answer()
    with ThreadPoolExecutor(4) as threads:
        replies = list(threads.map(lambda _: place.post("moves", **answer), range(4)))
    assert sorted(reply["repeated"] for reply in replies) == [False, True, True, True]
    assert len({reply["played"] for reply in replies}) == 1


def test_a_stale_move_is_refused(anna):
    place = anna.create(auto_place=False, order="always")
    turn = place.settled()["turn"]
    first, other = (choice["id"] for choice in turn["choices"][:2])
    place.post("moves", turn=turn["id"], action=first)
    before = place.settled()
    assert refusal(place.try_post("moves", turn=turn["id"], action=other)) == (409, "stale")
    assert place.get() == before


def test_an_illegal_move_names_the_choices_and_changes_nothing(anna):
    place = anna.create()
    before, answer = place.settled(), place.next_answer()
    response = place.try_post("moves", turn=answer["turn"], action="teleport")
    assert refusal(response) == (422, "bad_input")
    assert answer["action"] in response.json()["error"]["message"]
    assert place.get() == before


def test_a_client_that_reconnects_gets_the_commentary_so_far(anna):
    place = anna.create(stage="alps", order="always")
    with place.socket() as socket:
        heard = socket.until("snapshot")["lines"]
        place.move(12)
        heard += [line for update in socket.updates() for line in update["lines"]]
    with place.socket() as socket:
        again = socket.until("snapshot")["lines"]
    assert [line["text"] for line in again] == [line["text"] for line in heard] != []


def test_the_race_pauses_between_stages_until_a_player_goes_on(anna, ben):
    place = anna.create(tour=TWO_DAYS)
    paused = place.finish_stage()
    assert (paused["table"]["paused"], paused["turn"], paused["view"]["stage"]) == (True, None, 1)
    assert 0 in {line["stage"] for line in paused["lines"]}
    assert refusal(ben.at(place.id).try_post("next")) == (403, "forbidden")
    assert place.post("next", stage=0)["paused"]
    assert not place.post("ride-out")["seats"][0]["riding_out"]

    place.post("next", stage=1)
    resumed = place.settled()
    assert resumed["turn"]["mine"]
    assert {line["stage"] for line in resumed["lines"]} == {1}


def test_a_take_back_returns_to_the_last_decision_and_marks_practice(anna):
    place = anna.create(order="always")
    assert refusal(place.try_post("take-back")) == (409, "conflict")
    place.move(3)
    before, answer = place.settled(), place.next_answer()
    place.post("moves", **answer)
    with place.socket() as socket:
        socket.until("snapshot")
        assert place.post("take-back")["practice"]
        after = socket.until("snapshot")
    assert (after["played"], after["view"], after["lines"]) == (
        before["played"],
        before["view"],
        before["lines"],
    )
    assert refusal(place.try_post("moves", **answer)) == (409, "stale")
    assert place.finish_stage()["table"]["status"] == "over"


def test_the_list_of_games_marks_those_that_wait_for_this_browser(anna, ben):
    waiting, finished = anna.create(), anna.create()
    waiting.settled()
    over = finished.finish_stage()["standings"]
    games = anna.games()
    assert list(games) == [finished.id, waiting.id]
    assert [game["my_turn"] for game in games.values()] == [False, True]
    assert games[finished.id]["winner"] == over["teams"][over["winner"]]
    assert ben.games() == {}


def test_the_host_deletes_a_table_and_its_watchers_are_told(anna, ben):
    place = anna.create()
    assert refusal(ben.http.delete(place.path)) == (403, "forbidden")
    with ben.at(place.id).socket() as socket:
        socket.until("snapshot")
        anna.http.delete(place.path)
        assert socket.until("error")["error"]["code"] == "not_found"
        assert socket.closing_code() == 4404
    assert refusal(place.try_get()) == (404, "not_found")
    assert anna.games() == {}


def test_a_move_that_is_not_sent_as_json_is_refused(anna):
    place = anna.create(order="always")
    answer = place.next_answer()
    form = anna.http.post(f"{place.path}/moves", json=answer, headers={"content-type": "text/plain"})
    assert refusal(form) == (422, "bad_input")
    assert place.next_answer() == answer
