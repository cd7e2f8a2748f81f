"""A process pool that stops at once, however long its races still had to go.

Killing the workers would not do: one killed while it sends a result leaves the pool waiting for ever.
"""

import _thread
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from maillot.lab.interrupts import on_interrupt

Result = TypeVar("Result")

# For a worker whose bot will not be interrupted, or whose parent has died.
GRACE_SECONDS = 3

_stopped = threading.Event()


class _Pool(ProcessPoolExecutor):
    def submit(self, task: Callable[..., Result], /, *arguments: Any, **named: Any) -> Future[Result]:
        return super().submit(_unless_stopped, task, *arguments, **named)


@contextmanager
def stoppable_pool(jobs: int) -> Iterator[Executor]:
    """The workers stop when the lifeline closes: on leaving the block, or if this process dies."""
    context = multiprocessing.get_context("spawn")
    workers_end, lifeline = context.Pipe(duplex=False)
    with workers_end, _Pool(jobs, context, _prepare_worker, (workers_end,)) as pool, lifeline:
        # A terminal sends Ctrl-C to the workers too. Started here, they ignore it while they start up.
        with on_interrupt(signal.SIG_IGN):
            for _ in range(jobs):
                pool.submit(int)
        yield pool


def _prepare_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # what a user's bot prints must not end up in the results
    threading.Thread(target=_watch, args=(lifeline,), daemon=True).start()


def _watch(lifeline: Connection) -> None:
    wait([lifeline])
    _stopped.set()
    _thread.interrupt_main()
    time.sleep(GRACE_SECONDS)
    os._exit(1)


def _unless_stopped(task: Callable[..., Result], /, *arguments: Any, **named: Any) -> Result:
    with on_interrupt(_give_up):
        _give_up()
        return task(*arguments, **named)


def _give_up(*_signal: object) -> None:
    if _stopped.is_set():
        raise KeyboardInterrupt
