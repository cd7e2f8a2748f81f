"""Where `maillot simulate` rides its races: this machine's cores, or a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from maillot.files.errors import BadInput
from maillot.lab.interrupts import on_interrupt

CONNECT_SECONDS = 10

Workers = tuple[Executor | None, int]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def processes(jobs: int) -> Iterator[Workers]:
    """A pool that ends at once when it is left, however long its races still had to go."""
    if jobs == 1:
        yield None, 1
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_prepare_worker)
    try:
        # A terminal sends Ctrl-C to the workers too. Started here, they ignore it from their first moment.
        with on_interrupt(signal.SIG_IGN):
            for _ in range(jobs):
                pool.submit(int)
        yield pool, jobs
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """The workers of the Dask scheduler at `address`. Each needs the same version of Maillot."""
    try:
        from distributed import Client
    except ImportError:
        raise BadInput.at("--scheduler", "", "this needs Dask: install maillot[cluster]") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput.at("--scheduler", "", f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise BadInput.at("--scheduler", "", f"the scheduler at {address} has no workers") from None
        yield client.get_executor(pure=False), sum(client.nthreads().values())


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # what a user's bot prints must not end up in the results
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
