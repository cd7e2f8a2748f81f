"""Nothing is lost."""

import asyncio
import json
import threading

import psutil
import pytest

from maillot.server.storage.database import Database
from maillot.server.storage.folder import FILE_NAME
from maillot.server.tables import driver
from maillot.server.tables.audience import RECONNECT
from tests.cli.running import run
from tests.server.players import TWO_DAYS, Person, online_pair, refusal
from tests.server.running import damage_page, follow, running_command, running_services, sql, wait_for


def test_a_move_is_neither_acknowledged_nor_shown_before_it_is_committed(tmp_path, meet):
    with running_services(tmp_path) as services:
        place = meet(services).create()
        before, answer = place.settled(), place.next_answer()
        database = services.database.committer.database
        committing, disk = threading.Event(), threading.Event()
        database.set_trace_callback(lambda text: text == "COMMIT" and (committing.set(), disk.wait(60)))
        replies = []
        mover = threading.Thread(target=lambda: replies.append(place.post("moves", **answer)))
        mover.start()
        assert committing.wait(60)
        assert (place.get(), replies) == (before, [])
        disk.set()
        mover.join()
        stored = sql(tmp_path, "SELECT move FROM moves WHERE number = ?", replies[0]["played"] - 1)
        assert json.loads(stored[0][0])[0] == answer["action"]


def test_after_a_restart_a_table_is_as_it_was_and_a_retry_still_applies_once(tmp_path, meet):
    with running_services(tmp_path) as services:
        hosting, visiting = online_pair(meet(services), meet(services), tour=TWO_DAYS, order="always")
        visiting.post("seats/1/orders", orders=["auto"] * 5)
        hosting.post("chat", text="À demain")
        hosting.finish_stage()
        hosting.post("next")
        hosting.move(3)
        answer = hosting.next_answer()
        played = hosting.post("moves", **answer)["played"]
        before = hosting.settled()
    with running_services(tmp_path) as services:
        follow(services, hosting)
        assert hosting.post("moves", **answer) == {"played": played, "repeated": True}
        after = hosting.get()
        assert after | {"table": after["table"] | {"share": before["table"]["share"]}} == before
        assert hosting.finish_stage()["table"]["status"] == "over"


def test_a_bot_that_was_thinking_goes_on_after_a_restart_with_nobody_there(tmp_path, meet):
    thinking = threading.Event()

    async def think_for_ever(*_, timed):
        thinking.set()
        await asyncio.Event().wait()

    with running_services(tmp_path) as services:
        services.workers.run = think_for_ever
        person = meet(services)
        place = person.create("pro", "human", auto_place=False, order="always")
        assert thinking.wait(60)
        assert person.create().finish_stage()["table"]["status"] == "over"  # it holds up nobody
        assert place.get()["played"] == 0
    with running_services(tmp_path):
        assert wait_for(lambda: sql(tmp_path, "SELECT number FROM moves WHERE table_id = ?", place.id)) == [
            (0,)
        ]


def test_a_full_disk_refuses_the_move_and_leaves_the_game_whole(tmp_path, meet):
    with running_services(tmp_path) as services:
        place = meet(services).create(stage="alps", order="always")
        place.settled()
        database = services.database.committer.database
        database.execute("PRAGMA max_page_count = 1")  # SQLite's own "disk is full", at the present size
        while True:
            before, answer = place.settled(), place.next_answer()
            if not (response := place.try_post("moves", **answer)).is_success:
                break
        assert refusal(response) == (507, "not_saved")
        assert "full" in response.json()["error"]["message"]
        assert refusal(place.person.try_create()) == (507, "not_saved")
        assert place.get() == before
        assert sql(tmp_path, "SELECT count(*) FROM moves") == [(before["played"],)]

        database.execute("PRAGMA max_page_count = 1000000")
        assert not place.post("moves", **answer)["repeated"]
        standings = place.finish_stage()["standings"]
    with running_services(tmp_path) as services:
        follow(services, place)
        assert place.get("/standings") == standings


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs a limit on another process's files")
def test_a_commit_that_the_disk_cuts_short_loses_nothing_even_if_the_server_is_then_killed(tmp_path):
    with running_command(tmp_path) as (server, url):
        place = Person(url).create(stage="alps", order="always")
        place.move()
        before, answer = place.settled(), place.next_answer()
        half_a_page_more = (tmp_path / f"{FILE_NAME}-wal").stat().st_size + 2000
        psutil.Process(server.pid).rlimit(psutil.RLIMIT_FSIZE, (half_a_page_more, psutil.RLIM_INFINITY))
        assert refusal(place.try_post("moves", **answer)) == (507, "not_saved")
        assert place.get() == before
    with running_services(tmp_path) as services:
        follow(services, place)
        assert place.get()["view"] == before["view"]
        assert not place.post("moves", **answer)["repeated"]


def test_bots_say_that_they_cannot_save_and_go_on_when_they_can(tmp_path, meet, monkeypatch):
    monkeypatch.setattr(driver, "RETRY_SECONDS", 0.05)
    with running_services(tmp_path) as services:
        place = meet(services).create("club", "club")
        sql(tmp_path, "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(ROLLBACK, 'full'); END")
        with place.socket() as socket:
            place.post("next")
            assert socket.until("error")["error"]["code"] == "not_saved"
        assert place.get()["played"] == 0
        sql(tmp_path, "DROP TRIGGER full")
        assert place.settled()["table"]["status"] == "over"


@pytest.mark.parametrize(
    "damage",
    [
        """UPDATE moves SET move = '["teleport"]' WHERE number = 4 AND table_id = ?""",
        "UPDATE moves SET move = '[' WHERE table_id = ?",
        "DELETE FROM moves WHERE number > 4 AND table_id = ?",
        "DELETE FROM records WHERE table_id = ?",
        "UPDATE tables SET seating = '{}', due = 0 WHERE id = ?",
    ],
)
def test_one_damaged_game_does_not_stop_the_others(tmp_path, meet, damage):
    with running_services(tmp_path) as services:
        person = meet(services)
        damaged, whole = person.create(), person.create()
        damaged.settled()
    sql(tmp_path, damage, damaged.id)
    with running_services(tmp_path) as services:
        follow(services, damaged)
        assert refusal(damaged.try_get()) == (409, "damaged")
        with damaged.socket() as socket:
            assert socket.closing_code() == 4409
        assert whole.finish_stage()["table"]["status"] == "over"
        assert person.games()[damaged.id]["status"] == "damaged"
        assert refusal(meet(services).http.delete(damaged.path)) == (403, "forbidden")
        person.http.delete(damaged.path)
        assert list(person.games()) == [whole.id]


def test_an_idle_table_leaves_memory_and_comes_back(tmp_path, meet):
    with running_services(tmp_path, idle_seconds=0.2) as services:
        person = meet(services)
        watched, idle = person.create(), person.create()
        with watched.socket() as socket:
            socket.until("snapshot")
            before = idle.settled()
            wait_for(lambda: idle.id not in services.tables.live)
            assert watched.id in services.tables.live
        assert idle.get() == before


def test_a_second_server_on_one_folder_is_refused_until_the_first_is_gone(tmp_path):
    with running_command(tmp_path) as (first, _):
        second = run("serve", "--no-browser", "--port", 0, "--data", tmp_path)
        assert (second.status, "a Maillot server is using this folder" in second.err) == (2, True)
        first.kill()
        first.wait()
        with running_services(tmp_path) as services:
            assert Person(services.site.local_url).games() == {}


def test_a_table_that_another_program_has_changed_is_read_anew_and_not_overwritten(tmp_path, meet):
    with running_services(tmp_path) as services:
        place = meet(services).create(order="always")
        before, answer = place.settled(), place.next_answer()
        with place.socket() as socket:
            socket.until("snapshot")
            sql(tmp_path, "UPDATE tables SET revision = revision + 1")
            assert refusal(place.try_post("moves", **answer)) == (409, "stale")
            assert socket.closing_code() == RECONNECT
        assert place.get() == before
        assert not place.post("moves", **answer)["repeated"]


def test_a_damaged_page_is_blamed_on_the_database_and_not_on_the_game(tmp_path, meet, caplog):
    with running_services(tmp_path) as services:
        place = meet(services).create()
        place.settled()
    damage_page(tmp_path / FILE_NAME, "records")
    with running_services(tmp_path) as services:
        follow(services, place)
        for response in (place.try_get(), place.person.try_create()):
            assert refusal(response) == (409, "damaged")
            assert "restore a backup" in response.json()["error"]["message"]
        assert place.person.games()[place.id]["status"] == "racing"
    assert caplog.text.count("maillot restore") == 1


def test_commits_reach_the_disk_itself(services):
    database = services.database.committer.database
    assert [database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")] == [
        2,
        1,
    ]


def test_a_write_that_fails_takes_neither_its_neighbours_nor_half_of_itself(tmp_path):
    def note(text, fails=False):
        def write(connection):
            connection.execute("INSERT INTO notes VALUES (?)", [text])
            if fails:
                raise KeyError(text)
            return text

        return database.commit(write)

    async def together():
        outcomes = await asyncio.gather(note("a"), note("b", fails=True), note("c"), return_exceptions=True)
        await database.close()
        return outcomes

    database = Database(tmp_path)
    sql(tmp_path, "CREATE TABLE notes (text)")
    assert list(map(repr, asyncio.run(together()))) == ["'a'", "KeyError('b')", "'c'"]
    assert sql(tmp_path, "SELECT text FROM notes") == [("a",), ("c",)]


def test_a_table_opened_while_it_is_being_made_is_in_memory_once(tmp_path, meet, monkeypatch):
    with running_services(tmp_path) as services:
        tables, opening = services.tables, []
        add = tables.store.add

        async def add_and_be_found(row, record):
            await add(row, record)
            opening.append(asyncio.create_task(tables.open(row.id)))  # as the patrol does
            await asyncio.wait(opening, timeout=0.5)

        monkeypatch.setattr(tables.store, "add", add_and_be_found)
        meet(services).create()
        wait_for(opening[0].done)
        table = opening[0].result()
        assert tables.live[table.id] is table
