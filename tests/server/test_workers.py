import asyncio
import os
import time

import pytest

from maillot.server.errors import Refusal
from maillot.server.limits import Limits
from maillot.server.workers.pool import Workers
from tests.server.running import running_services


def with_workers(scenario, **limits):
    async def run():
        workers = Workers(Limits(**limits))
        try:
            return await scenario(workers)
        finally:
            workers.close()

    return asyncio.run(run())


def test_a_job_past_its_time_is_stopped_and_the_next_one_runs():
    async def scenario(workers):
        with pytest.raises(Refusal, match=r"allows 0\.5 seconds"):
            await workers.run(time.sleep, 600)
        return await workers.run(os.getpid)

    assert with_workers(scenario, thinking_seconds=0.5) != os.getpid()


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


def test_club_moves_for_a_bot_that_runs_out_of_time(tmp_path, meet):
    async def out_of_time(*_):
        raise Refusal("busy", "Too slow.")

    with running_services(tmp_path) as services:
        services.workers.run = out_of_time
        assert meet(services).create("human", "champion").finish_stage()["table"]["status"] == "over"
