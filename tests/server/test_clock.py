"""The move clock, and what it allows for."""

import time
from types import SimpleNamespace

import pytest

from maillot.server.tables import clock, state
from tests.server.players import LONG, TWO_DAYS, online_pair, whoever_is_asked
from tests.server.running import follow, running_services, sql, wait_for


@pytest.fixture
def later(monkeypatch):
    """Moves the tables' time on by so many seconds, as if the server had run all the while."""

    def later(seconds):
        moved = SimpleNamespace(time=lambda: time.time() + seconds, monotonic=time.monotonic)
        for module in ("state", "registry", "outgoing", "table"):
            monkeypatch.setattr(f"maillot.server.tables.{module}.time", moved)

    return later


def seconds(place):
    return place.settled()["turn"]["seconds"]


def test_a_bot_makes_one_move_when_it_runs_out_and_the_player_is_told_once(anna, ben, later):
    hosting, visiting = online_pair(anna, ben, stage=LONG, clock=600, order="always")
    slow = whoever_is_asked(hosting, visiting)
    before = slow.get()
    assert 0 < before["turn"]["seconds"] <= 600
    prompt = visiting if slow is hosting else hosting
    with slow.socket() as told, prompt.socket() as other:
        for socket in (told, other):
            socket.until("snapshot")
        later(601)
        assert "time ran out" in told.until("error")["error"]["message"]
        assert other.updates()
        assert all(message["type"] != "error" for message in other.messages)
    assert slow.settled()["played"] == before["played"] + 1
    assert [seat["bot"] for seat in slow.get()["table"]["seats"]] == [None, None]

    [note] = slow.get()["table"]["notes"]
    assert note["text"].startswith("Your time ran out, and a bot made 1 move for")
    assert prompt.get()["table"]["notes"] == []
    slow.post("seen", notes=note["n"])
    assert slow.get()["table"]["notes"] == []


def test_late_moves_are_counted_in_one_note_which_the_next_own_move_ends(anna, later):
    place = anna.create(stage=LONG, clock=600, order="always")
    for times in (1, 2):
        played = place.settled()["played"]
        later(601 * times)
        wait_for(lambda played=played: place.settled()["played"] > played)
    [note] = place.get()["table"]["notes"]
    assert "a bot made 2 moves" in note["text"]
    place.move()
    assert place.get()["table"]["notes"] == []


def test_it_is_held_until_an_open_page_has_shown_the_decision(anna, ben):
    place = anna.create(stage=LONG, clock=600, order="always")
    place.move()
    assert seconds(place) <= 600  # no page is open
    with place.socket() as socket:
        socket.until("snapshot")
        place.move()
        assert 600 < seconds(place) <= 600 + clock.ANIMATION_SECONDS
        turn = place.get()["turn"]["id"]
        place.post("ready", turn="0.0")
        assert ben.at(place.id).try_post("ready", turn=turn).status_code == 403
        assert seconds(place) > 600
        place.post("ready", turn=turn)
        assert socket.until("table", lambda told: told["turn"]["seconds"] <= 600)["turn"]["seconds"] > 500


def test_it_is_held_longer_behind_the_results_but_not_for_one_who_was_late(anna, later):
    place = anna.create(tour={"name": "Two", "stages": [LONG, LONG]}, clock=600, order="always")
    place.finish_stage()
    with place.socket() as socket:
        socket.until("snapshot")
        place.post("next")
        assert seconds(place) > 600 + clock.ANIMATION_SECONDS
        later(601 + clock.RESULTS_SECONDS)
        socket.until("error")
        assert seconds(place) <= 600


def test_it_stands_still_while_the_server_is_down(tmp_path, meet):
    with running_services(tmp_path) as services:
        place = meet(services).create(stage=LONG, clock=600, order="always")
        played = place.settled()["played"]
    # The move was asked for a day and 200 seconds ago, and the server was last alive a day ago.
    sql(tmp_path, "UPDATE tables SET due = due - 86600, updated = updated - 86600")
    sql(tmp_path, "REPLACE INTO heartbeat SELECT 1, updated + 200 FROM tables")
    for restarts in (1, 2):
        with running_services(tmp_path) as services:
            follow(services, place)
            assert place.settled()["played"] == played
            assert 340 < seconds(place) <= 400 + restarts * (clock.RECONNECT_SECONDS + 30)


def test_it_stands_still_while_the_machine_sleeps(tmp_path, meet, later, monkeypatch):
    with running_services(tmp_path) as services:
        place = meet(services).create(stage=LONG, clock=600, order="always")
        before = place.settled()
        due = services.tables.store.row(place.id).due
        monkeypatch.setattr(clock, "time", SimpleNamespace(time=lambda: time.time() + 3600))
        wait_for(lambda: services.tables.store.row(place.id).due > due + 3600)
        later(3600)
        assert (place.get()["played"], seconds(place) > 500) == (before["played"], True)


def test_changing_orders_does_not_restart_it(anna, services, later):
    place = anna.create(clock=600, order="always")
    place.settled()
    due = services.tables.store.row(place.id).due
    later(300)
    place.post("seats/0/orders", auto_place=False)
    assert services.tables.store.row(place.id).due == due
    place.post("settings", clock=None)
    assert place.get()["turn"]["seconds"] is None


def test_it_also_ends_the_pause_between_stages(anna, later):
    place = anna.create(tour=TWO_DAYS, clock=600, order="always")
    assert place.finish_stage()["table"]["paused"]
    later(600 + state.PAUSE_SECONDS)
    assert wait_for(lambda: place.get()["turn"])["mine"]
