import time
from types import SimpleNamespace

import pytest

from maillot.server.tables import state
from tests.server.players import TWO_DAYS, online_pair, refusal, whoever_is_asked
from tests.server.running import running_services, wait_for


@pytest.fixture
def later(monkeypatch):
    """Moves the server's clock on by so many seconds."""

    def later(seconds):
        clock = SimpleNamespace(time=lambda: time.time() + seconds, monotonic=time.monotonic)
        monkeypatch.setattr(state, "time", clock)
        monkeypatch.setattr("maillot.server.tables.registry.time", clock)

    return later


def test_a_table_of_bots_waits_to_be_watched(anna):
    place = anna.create("club", "random")
    assert place.settled()["played"] == 0
    place.post("next")
    assert place.settled()["table"]["status"] == "over"


def test_skipping_a_stage_does_not_wait_for_a_bot_to_think(tmp_path, meet):
    with running_services(tmp_path) as services:
        services.workers.run = None
        place = meet(services).create("human", "champion", auto_place=False, order="always")
        with place.socket() as socket:
            socket.until("snapshot")
            place.post("ride-out", skip=True)
            assert place.settled()["table"]["status"] == "over"
            assert {update["skip"] for update in socket.updates()} == {True}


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


def test_changing_orders_does_not_restart_the_clock(anna, services, later):
    place = anna.create(clock=600, order="always")
    place.settled()
    due = services.tables.store.row(place.id).due
    later(300)
    place.post("seats/0/orders", auto_place=False)
    assert services.tables.store.row(place.id).due == due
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
