"""Nobody waits for somebody else."""

import socket
import sqlite3
import sys
import threading
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest

from maillot.server.storage import committer
from maillot.server.storage.folder import FILE_NAME
from tests.server.players import Person, refusal
from tests.server.running import running_command, running_services, wait_for


def road(length, terrain="flat", **more):
    return {"name": "Long", "road": [{"length": length, "terrain": terrain, **more}]}


NO_CHOICE = {"rules": {"trumps": [], "moving": {"climb_reach": 0}}, "riders": 6}


def test_a_tour_too_long_to_hold_is_refused_with_the_limit(anna):
    response = anna.try_create(game="etapa", tour={"name": "Big", "stages": [road(2000)] * 100})
    assert refusal(response) == (413, "too_large")
    assert "200,000 spaces, and the limit is 20,000" in response.json()["error"]["message"]
    assert anna.create(game="etapa", stage=road(2000)).settled()["turn"]


@pytest.mark.parametrize(
    "table",
    [
        {"stage": road(300, "climb", width=1), **NO_CHOICE},
        {"game": "etapa", "stage": {**road(2000), "kind": "trial"}, "rules": {"trial": {"take": 0}}},
    ],
)
def test_a_race_that_asks_nothing_is_refused_with_the_cause(anna, table):
    response = anna.try_create(**table)
    assert refusal(response) == (413, "too_large")
    assert "nothing to decide" in response.json()["error"]["message"]
    assert anna.games() == {}


def test_house_rules_that_leave_choices_are_raced(anna):
    assert anna.create(stage=road(120), rules={"moving": {"reach": 0}}).settled()["turn"]


def test_a_record_is_held_to_the_same_limits(anna, tmp_path, meet):
    place = anna.create()
    place.finish_stage()
    for number, limit in enumerate(({"table_spaces": 15}, {"moves_unasked": 0})):
        with running_services(tmp_path / str(number), **limit) as services:
            response = meet(services).http.post("/api/records", json=place.get("/record"))
        assert refusal(response) == (413, "too_large")


def test_memory_is_freed_of_unwatched_games_and_then_new_ones_are_refused(tmp_path, meet):
    with running_services(tmp_path, live_spaces=16) as services:
        person = meet(services)
        first = person.create()
        first.settled()
        second = person.create()
        assert list(services.tables.live) == [second.id]
        with second.socket() as watching:
            watching.until("snapshot")
            assert refusal(person.try_create()) == (503, "busy")
            first.move()


@pytest.mark.parametrize("path", ["/api/workshop/test-ride", "/api/tables"])
def test_data_nested_too_deeply_is_refused_with_the_cause(anna, path):
    body = '{"stage": {"game": "aqlt", "road": ' + "[" * 900 + "]" * 900 + "}}"
    response = anna.http.post(path, content=body, headers={"content-type": "application/json"})
    assert refusal(response) == (422, "bad_input")
    assert "nested more than 32 deep" in response.json()["error"]["message"]


def test_only_writes_wait_for_another_programs_write_lock(tmp_path, meet, monkeypatch):
    with running_services(tmp_path) as services, closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        place = meet(services).create(order="always")
        before, answer = place.settled(), place.next_answer()
        tries, replies = [], []
        services.database.committer.database.set_trace_callback(tries.append)
        monkeypatch.setattr(committer, "LOCK_WAIT_SECONDS", 600)
        other.execute("BEGIN IMMEDIATE")
        mover = threading.Thread(target=lambda: replies.append(place.post("moves", **answer)))
        mover.start()
        wait_for(lambda: len(tries) > 20, 30)  # each try came back at once
        with meet(services).at(place.id).socket() as spectator:
            assert spectator.until("snapshot")["view"] == before["view"]
        assert (list(place.person.games()), replies) == ([place.id], [])
        other.rollback()
        mover.join()
        assert replies == [{"played": before["played"] + 1, "repeated": False}]

        answer = place.next_answer()
        monkeypatch.setattr(committer, "LOCK_WAIT_SECONDS", 0)
        other.execute("BEGIN IMMEDIATE")
        assert refusal(place.try_post("moves", **answer)) == (507, "not_saved")


def test_spectators_leave_room_on_the_server_for_players(tmp_path, meet):
    with running_services(tmp_path, sockets=4) as services, ExitStack() as held:
        place = meet(services).create()
        for _ in range(3):
            held.enter_context(meet(services).at(place.id).socket()).until("snapshot")
        assert held.enter_context(meet(services).at(place.id).socket()).closing_code() == 4503
        assert held.enter_context(place.socket()).until("snapshot")["table"]["mine"] == [0]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on open files")
def test_idle_connections_beyond_the_limit_on_files_keep_nobody_out(tmp_path):
    with running_command(tmp_path, files=(64, 256)) as (server, url), ExitStack() as held:
        place = Person(url).create(order="always")
        playing = held.enter_context(place.socket())
        address = urlsplit(url)
        for number in range(300):
            idle = held.enter_context(socket.create_connection((address.hostname, address.port), 60))
            if number % 2:
                idle.sendall(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
            if number % 10 == 0:
                place.person.games()  # or the system's queue would overflow, and make us wait
        assert Person(url).create().settled()["turn"]
        place.move()
        assert playing.updates()
        server.kill()
        assert server.stderr.read() == ""


def test_the_list_of_games_comes_in_pages(anna):
    made = [anna.create() for _ in range(4)]
    for place in made:
        place.settled()
    made[1].finish_stage()

    def listed(**query):
        return [game["id"] for game in anna.http.get("/api/tables", params=query).json()]

    everything = listed()
    assert (len(everything), everything[0]) == (4, made[1].id)
    assert [*listed(limit=3), *listed(limit=3, offset=3)] == everything
    assert (listed(finished=True), listed(finished=False, limit=2)) == (everything[:1], everything[1:3])


def test_a_page_of_games_takes_no_more_work_among_10_000_than_among_100(tmp_path, meet):
    def steps_among(games):
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
            (have,) = database.execute("SELECT count(*) FROM tables").fetchone()
            copies = [{"id": f"copy{number}", "n": number, "of": place.id} for number in range(have, games)]
            for copying in (
                "INSERT INTO tables SELECT :id, 1, :n, NULL, summary, seating FROM tables WHERE id = :of",
                "INSERT INTO members (table_id, browser, updated, finished)"
                " SELECT :id, browser, :n, 1 FROM members WHERE table_id = :of",
            ):
                database.executemany(copying, copies)
        steps = []
        services.database._reader.set_progress_handler(lambda: steps.append(1), 1)
        assert len(place.person.http.get("/api/tables", params={"limit": 20}).json()) == 20
        place.person.create(briefing=True)
        return len(steps)

    with running_services(tmp_path) as services:
        place = meet(services).create()
        place.finish_stage()
        assert steps_among(100) * 1.5 > steps_among(10_000) > 0
