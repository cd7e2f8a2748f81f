import asyncio
import socket
import subprocess
import sys
import threading

import psutil
import pytest

from maillot.server.errors import Refusal
from maillot.server.limits import Limits
from maillot.server.tables.stored_game import StoredGame
from maillot.server.workers import pool
from maillot.server.workers.pool import Workers
from maillot.story import telling
from tests.server.jobs import spin, wait_for_file
from tests.server.running import running_services, wait_for


def with_workers(scenario, **limits):
    async def run():
        workers = Workers(Limits(**limits))
        try:
            return await scenario(workers)
        finally:
            workers.close()

    return asyncio.run(run())


def spinning(file):
    return psutil.Process(int(wait_for(lambda: file.exists() and file.read_text())))


def is_gone(worker):
    try:
        return worker.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_job_past_its_time_is_stopped_alone(tmp_path):
    async def scenario(workers):
        late = asyncio.create_task(workers.run(spin, tmp_path / "pid"))
        worker = await asyncio.to_thread(spinning, tmp_path / "pid")
        workers._limits = Limits()
        other = asyncio.create_task(workers.run(wait_for_file, tmp_path / "go"))
        with pytest.raises(Refusal, match=r"allows 1\.5 seconds"):
            await late
        assert is_gone(worker)
        (tmp_path / "go").touch()
        assert await other != worker.pid

    with_workers(scenario, thinking_seconds=1.5)


def test_an_untimed_job_outlives_the_limit(tmp_path):
    async def scenario(workers):
        patient = asyncio.create_task(workers.run(wait_for_file, tmp_path / "go", timed=False))
        with pytest.raises(Refusal, match="took too long"):
            await workers.run(wait_for_file, tmp_path / "never")
        await asyncio.sleep(0.5)
        (tmp_path / "go").touch()
        assert await patient > 0

    with_workers(scenario, thinking_seconds=0.5)


def test_requests_beyond_the_queue_are_refused_but_bots_never_are():
    async def scenario(workers):
        requests = [workers.run_for(browser, abs, -1) for browser in "aaabc"]
        outcomes = await asyncio.gather(*requests, workers.run(abs, -2), return_exceptions=True)
        return [*outcomes, await workers.run_for("a", abs, -3)]

    outcomes = with_workers(scenario, jobs_a_browser=2, jobs=3)
    assert [getattr(outcome, "code", outcome) for outcome in outcomes] == [1, 1, "too_many", 1, "busy", 2, 3]


def test_a_thinking_bot_rides_a_stage(anna):
    place = anna.create("human", "pro", game="etapa")
    assert place.finish_stage()["table"]["status"] == "over"


def test_a_stand_in_moves_for_a_bot_that_runs_out_of_time_and_everybody_is_told(tmp_path, meet):
    async def out_of_time(*_, timed):
        assert timed
        raise Refusal("busy", "Too slow.")

    with running_services(tmp_path) as services:
        services.workers.run = out_of_time
        place = meet(services).create("human", "champion", briefing=True)
        with meet(services).at(place.id).socket() as spectator:
            team = spectator.until("snapshot")["table"]["seats"][1]["name"]
            place.post("next")
            assert place.finish_stage()["table"]["status"] == "over"
            assert f"club made this one move for {team}" in spectator.until("error")["error"]["message"]


def test_a_job_ends_when_its_asker_hangs_up(tmp_path, meet):
    began, ended = threading.Event(), threading.Event()

    async def for_ever(*_, timed=True):
        began.set()
        try:
            await asyncio.Event().wait()
        finally:
            ended.set()

    with running_services(tmp_path) as services:
        services.workers.run = for_ever
        with socket.create_connection((services.site.host, services.site.port)) as asker:
            asker.sendall(b"POST /api/records HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{}")
            assert began.wait(60)
        assert ended.wait(60)


def test_a_cancelled_job_loses_its_worker_and_one_askers_jobs_keep_nobody_else_waiting(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "GRACE_SECONDS", 0)

    async def scenario(workers):
        greedy = [asyncio.create_task(workers.run_for("a", spin, tmp_path / "pid")) for _ in range(3)]
        worker = await asyncio.to_thread(spinning, tmp_path / "pid")
        assert await workers.run_for("b", abs, -1) == 1
        for job in greedy:
            job.cancel()
        await asyncio.to_thread(wait_for, lambda: is_gone(worker))

    with_workers(scenario, thinking_seconds=600)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a worker leaves only between compiled calls")
def test_a_busy_worker_ends_with_a_killed_server(tmp_path):
    program = (
        "import asyncio, pathlib, sys; from tests.server.jobs import spin;"
        "from maillot.server.limits import Limits; from maillot.server.workers.pool import Workers;"
        "asyncio.run(Workers(Limits()).run(spin, pathlib.Path(sys.argv[1])))"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program, tmp_path / "pid"], stderr=subprocess.DEVNULL
    ) as server:
        worker = spinning(tmp_path / "pid")
        server.kill()
    try:
        wait_for(lambda: is_gone(worker), 20)
    finally:
        if not is_gone(worker):
            worker.kill()


def test_a_worker_reads_only_the_moves_that_it_has_not_seen(anna, services, monkeypatch):
    def seen_by_worker():
        shown = place.settled()
        tour = services.tables.live[place.id].state.position().tour()
        assert telling.view(tour.view()) == shown["view"]
        tour.play(tour.decision.actions[0])  # a job's moves are its own
        return shown["played"]

    read, moves = [], StoredGame.moves
    monkeypatch.setattr(StoredGame, "moves", lambda *args: read.append(args[1:]) or moves(*args))
    place = anna.create(order="always")
    first = seen_by_worker()
    place.move()
    second = seen_by_worker()
    assert read == [(0, first), (first, second)]

    overtaken = services.tables.live[place.id].state.position()
    place.post("take-back")
    place.move(2)
    seen_by_worker()
    with pytest.raises(Refusal, match="already been made"):
        overtaken.tour()
