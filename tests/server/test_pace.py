import time
from types import SimpleNamespace

import pytest

from maillot.files import catalogue
from maillot.server import state
from tests.server.players import TWO_DAYS, online_pair, refusal, whoever_is_asked
from tests.server.running import running_hall, wait_for


@pytest.fixture
def later(monkeypatch):
    """Moves the server's clock on by so many seconds."""

    def later(seconds):
        clock = SimpleNamespace(time=lambda: time.time() + seconds, monotonic=time.monotonic)
        monkeypatch.setattr(state, "time", clock)
        monkeypatch.setattr("maillot.server.hall.time", clock)

    return later


def prompts(place):
    """Each turn that the player is given to the end of the stage. He never spends a card."""
    turns = []
    while turn := place.settled()["turn"]:
        turns.append(turn)
        free = next(choice for choice in turn["choices"] if not choice["cost"])
        place.post("moves", turn=turn["id"], action=free["id"])
    return turns


@pytest.mark.parametrize("game", catalogue.games())
def test_the_default_orders_ask_at_most_30_times_and_spend_no_card(anna, game):
    place = anna.at(anna.http.post("/api/tables", json={"game": game}).json()["id"])
    hand = place.settled()["view"]["teams"][0]["hand"]
    assert 0 < len(prompts(place)) <= 30
    assert place.get()["view"]["teams"][0]["hand"] == hand


def test_only_a_rider_on_ask_always_is_asked_about(anna):
    place = anna.create(order="auto")
    place.post("seats/0/orders", orders=["auto", "always", "auto", "auto", "auto"])
    place.post("next")
    assert {turn["rider"] for turn in prompts(place)} == {1}


def test_auto_placing_can_be_switched_on_at_the_start(anna):
    place = anna.create(auto_place=False)
    assert place.settled()["turn"]["kind"] == "place"
    place.post("seats/0/orders", auto_place=True)
    assert place.settled()["turn"]["kind"] != "place"


def test_orders_are_private_and_must_fit_the_team(anna, ben):
    hosting, visiting = online_pair(anna, ben)
    assert [seat["orders"] for seat in visiting.get()["table"]["seats"]] == [None, ["matters"] * 5]
    assert refusal(hosting.try_post("seats/0/orders", orders=["auto"])) == (422, "bad_input")


def test_a_table_of_bots_waits_to_be_watched(anna):
    place = anna.create("club", "random")
    assert place.settled()["played"] == 0
    place.post("next")
    assert place.settled()["table"]["status"] == "over"


def test_skipping_a_stage_does_not_wait_for_a_bot_to_think(tmp_path, meet):
    with running_hall(tmp_path) as hall:
        hall.workers.run = None
        place = meet(hall).create("human", "champion", auto_place=False, order="always")
        with place.socket() as socket:
            socket.until("snapshot")
            place.post("ride-out", skip=True)
            assert place.settled()["table"]["status"] == "over"
            assert {update["skip"] for update in socket.updates()} == {True}


def test_standing_orders_ride_for_a_player_who_is_away(anna, ben):
    hosting, visiting = online_pair(anna, ben)
    visiting.post("seats/1/orders", orders=["auto"] * 5)
    assert {turn["seat"] for turn in prompts(hosting)} == {0}
    assert hosting.get()["table"]["status"] == "over"


def test_a_bot_makes_one_move_when_the_clock_runs_out(anna, ben, later):
    hosting, visiting = online_pair(anna, ben, clock=600, order="always")
    slow = whoever_is_asked(hosting, visiting)
    before = slow.get()
    assert 0 < before["turn"]["seconds"] <= 600
    prompt = visiting if slow is hosting else hosting
    with slow.socket() as told, prompt.socket() as other:
        for socket in (told, other):
            socket.until("snapshot")
        seats = slow.get()["table"]["seats"]
        later(601)
        assert "time ran out" in told.until("error")["error"]["message"]
        assert other.updates()
        assert all(message["type"] != "error" for message in other.messages)
        assert slow.settled()["played"] == before["played"] + 1
        assert slow.get()["table"]["seats"] == seats


def test_changing_orders_does_not_restart_the_clock(anna, hall, later):
    place = anna.create(clock=600, order="always")
    place.settled()
    due = hall.store.heading(place.id).due
    later(300)
    place.post("seats/0/orders", auto_place=False)
    assert hall.store.heading(place.id).due == due
    place.post("settings", clock=None)
    assert place.get()["turn"]["seconds"] is None


def test_the_clock_also_ends_the_pause_between_stages(anna, later):
    place = anna.create(tour=TWO_DAYS, clock=600)
    assert place.finish_stage()["table"]["paused"]
    later(600 + state.RESULTS_SECONDS)
    assert wait_for(lambda: place.get()["turn"])["mine"]


def test_the_host_hands_a_seat_to_a_bot_and_its_player_takes_it_back(anna, ben):
    hosting, visiting = online_pair(anna, ben, stage="alps", order="always")
    assert refusal(visiting.try_post("seats/0/hand-over")) == (403, "forbidden")
    seat = hosting.post("seats/1/hand-over")["seats"][1]
    assert (seat["player"], seat["bot"]) == ("human", "club")
    hosting.move(12)
    assert refusal(hosting.try_post("seats/1/resume")) == (403, "forbidden")

    visiting.post("seats/1/resume")
    hosting.post("ride-out")
    assert visiting.settled()["turn"]["mine"]
