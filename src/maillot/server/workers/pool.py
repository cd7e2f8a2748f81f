"""The pool of workers. A job that runs too long, or whose asker has left, is ended and no other with it."""

import asyncio
import multiprocessing
import os
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from pebble import ProcessExpired, ProcessPool

from maillot.i18n import language, lazy, lazy_n
from maillot.server.errors import Refusal
from maillot.server.limits import Limits
from maillot.server.workers import process

Result = TypeVar("Result")
Args = TypeVarTuple("Args")

GRACE_SECONDS = 1.0
"""For a job that nobody waits for any more. Most end sooner than a new worker would start."""


class Workers:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._size = min(max((os.cpu_count() or 1) - 1, 3), 5)
        self._pool: ProcessPool | None = None
        self._free = asyncio.Semaphore(self._size)
        self._free_for_requests = asyncio.Semaphore(self._size - 1)  # one is always left to the bots
        self._requests: Counter[str] = Counter()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, job: Callable[[*Args], Result], *args: *Args, timed: bool = True) -> Result:
        """Wait for a worker and run the job there, in the caller's language and, if `timed`, in time."""
        seconds = self._limits.thinking_seconds
        try:
            async with self._free:
                return await _outcome(self._schedule(job, args, seconds if timed else None))
        except TimeoutError:
            message = lazy_n(
                "That took too long: the server allows {n} second for one job.",
                "That took too long: the server allows {n} seconds for one job.",
                seconds,
            )
            raise Refusal("busy", message) from None
        except (ProcessExpired, BrokenExecutor):
            raise Refusal("busy", lazy("The server's work on that was cut short. Try again.")) from None

    async def run_for(self, asker: str, job: Callable[[*Args], Result], *args: *Args) -> Result:
        """Like `run`, for a job that may be refused. One asker's jobs take turns, so others get a worker."""
        if self._requests[asker] >= self._limits.jobs_a_browser:
            raise Refusal("too_many", lazy("The server is still working on your earlier requests."))
        if self._requests.total() >= self._limits.jobs:
            raise Refusal("busy", lazy("The server has too much to think about. Try again shortly."))
        self._requests[asker] += 1
        turn = self._turns.setdefault(asker, asyncio.Lock())
        try:
            async with turn, self._free_for_requests:
                return await self.run(job, *args)
        finally:
            self._requests -= Counter([asker])

    def close(self) -> None:
        if self._pool:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()

    def _schedule(
        self, job: Callable[[*Args], Result], args: tuple[*Args], seconds: float | None
    ) -> Future[Result]:
        if self._pool is None or not self._pool.active:  # pebble gives up when an idle worker is killed
            self.close()
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(self._size, initializer=process.prepare, context=context)
        return self._pool.schedule(process.perform, (language().code, job, args), timeout=seconds)


async def _outcome(scheduled: Future[Result]) -> Result:
    outcome = asyncio.wrap_future(scheduled)
    try:
        return await asyncio.shield(outcome)
    except asyncio.CancelledError:
        try:
            await asyncio.wait([outcome], timeout=GRACE_SECONDS)
        finally:
            outcome.cancel()
        raise
