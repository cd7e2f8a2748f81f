from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from maillot.files import catalogue
from maillot.files.records import replay
from maillot.server.tables.audience import LONGEST_QUEUE, RECONNECT, Watcher
from maillot.story import telling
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
    happened = [
        [telling.event(event, game) for event in events] for _, events in replay(place.get("/record"))
    ]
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
        place.settled()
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


def test_a_take_back_erases_no_earlier_stage_unless_that_is_asked_for(anna):
    place = anna.create(tour=TWO_DAYS, order="always")
    place.move()
    assert place.get()["table"]["can_take_back"]
    results = place.finish_stage()["standings"]
    for _ in ("between the stages", "in the second"):
        assert not place.settled()["table"]["can_take_back"]
        assert refusal(place.try_post("take-back")) == (409, "conflict")
        place.post("next")
    place.move()
    assert not place.post("take-back")["can_take_back"]
    assert place.get("/standings") == results

    place.post("take-back", across_stages=True)
    assert place.get("/standings")["stages"] == []


@pytest.mark.parametrize("skip", [False, True])
def test_on_a_shared_screen_only_the_team_named_is_handed_over(anna, skip):
    place = anna.create("human", "human", "club", stage="alps", order="always")
    assert refusal(place.try_post("ride-out", seat=2)) == (403, "forbidden")
    with place.socket() as socket:
        seats = place.post("ride-out", seat=0, skip=skip)["seats"]
        assert [seat["riding_out"] for seat in seats] == [True, False, None]
        for _ in range(8):
            assert place.settled()["turn"]["seat"] == 1
            place.move()
        assert not any(update["skip"] for update in socket.updates())


def test_a_briefing_holds_the_race_before_its_first_move(anna):
    place = anna.create(briefing=True)
    assert (place.settled()["played"], place.get()["table"]["paused"]) == (0, True)
    place.post("next")
    assert place.settled()["turn"]["mine"]


@pytest.mark.parametrize(("names", "seat"), [(["Azur", "AZUR "], 1), ([None, None], 0)])
def test_two_teams_of_one_name_are_refused_in_plain_words_at_the_field(anna, names, seat):
    names = names if names[0] else [catalogue.teams("aqlt")[1]["name"], None]
    error = anna.try_create(seats=[{"player": "human", "name": name} for name in names]).json()["error"]
    assert error["message"] == f"Another team is already called {names[seat].strip()}."
    assert error["faults"] == [{"place": f"teams[{seat}].name", "cause": error["message"]}]


@pytest.mark.parametrize("game", catalogue.games())
def test_a_table_rides_the_edition_that_it_names_and_says_so(anna, game):
    name = catalogue.settings(game)["quick"]
    for options, edition in (({}, 1), ({"edition": 2}, 2)):
        place = anna.create("human", "amateur", game=game, stage=name, options=options)
        table, setup = place.settled()["table"], place.get("/record")["setup"]
        assert (table["edition"], table["options"]["edition"], table["house_rules"]) == (
            edition,
            edition,
            False,
        )
        assert setup["stages"] == [catalogue.stage(game, name, edition)]
    assert refusal(anna.try_create(game=game, options={"edition": 9})) == (422, "bad_input")
