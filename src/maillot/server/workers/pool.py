"""The processes in which bots, hints, reviews and test rides think, so that the server never waits."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from maillot.server.errors import Refusal
from maillot.server.limits import Limits

Result = TypeVar("Result")
Args = TypeVarTuple("Args")


class Workers:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._size = min(max((os.cpu_count() or 1) - 1, 2), 4)
        self._pool: ProcessPoolExecutor | None = None
        self._free = asyncio.Semaphore(self._size)
        self._free_for_requests = asyncio.Semaphore(self._size - 1)  # one is always left to the bots
        self._requests: Counter[str] = Counter()

    async def run(self, job: Callable[[*Args], Result], *args: *Args) -> Result:
        """Wait for a worker and run the job there, within the time limit."""
        seconds = self._limits.thinking_seconds
        async with self._free:
            pool = self._pool = self._pool or ProcessPoolExecutor(
                self._size, multiprocessing.get_context("spawn"), _prepare_worker
            )
            try:
                return await asyncio.wrap_future(pool.submit(_within, seconds, job, args))
            except BrokenProcessPool:
                if pool is self._pool:
                    self._pool = None
                message = f"The server stopped thinking: it allows {seconds:g} seconds for one job."
                raise Refusal("busy", message) from None

    async def run_for(self, browser: str, job: Callable[[*Args], Result], *args: *Args) -> Result:
        """Like run, for a job that a client asked for and that may be refused."""
        if self._requests[browser] >= self._limits.jobs_a_browser:
            raise Refusal("too_many", "The server is still working on your earlier requests.")
        if self._requests.total() >= self._limits.jobs:
            raise Refusal("busy", "The server has too much to think about. Try again shortly.")
        self._requests[browser] += 1
        try:
            async with self._free_for_requests:
                return await self.run(job, *args)
        finally:
            self._requests -= Counter([browser])

    def close(self) -> None:
        if self._pool:
            for worker in list(self._pool._processes.values()):  # kill_workers() comes with Python 3.14
                worker.kill()
            self._pool.shutdown(cancel_futures=True)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to act on
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_leave_with_server, daemon=True).start()


def _leave_with_server() -> None:
    """A server that is killed cannot dismiss its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _within(seconds: float, job: Callable[[*Args], Result], args: tuple[*Args]) -> Result:
    # Compiled code never looks for signals, so only ending the process can stop it.
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        return job(*args)
    finally:
        faulthandler.cancel_dump_traceback_later()
