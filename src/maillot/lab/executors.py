"""Where `maillot simulate` rides its races: this machine's cores, or a Dask cluster."""

import logging
import os
import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from importlib import import_module

from maillot.files.errors import BadInput
from maillot.lab.pool import stoppable_pool

CONNECT_SECONDS = 10
MOST_ON_WINDOWS = 61  # a process pool refuses more

Workers = tuple[Executor | None, int]


def cores() -> int:
    if sys.platform == "win32":
        return min(os.cpu_count() or 1, MOST_ON_WINDOWS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def processes(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield None, 1
    else:
        with stoppable_pool(jobs) as pool:
            yield pool, jobs


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """The workers of the Dask scheduler at `address`. Each needs the same version of Maillot."""
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise BadInput.at("--scheduler", "", "this needs Dask: install maillot[cluster]") from None
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # its errors are reported below
    try:
        distributed.comm.resolve_address(address)  # a client made with a malformed one cannot be closed
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput.at("--scheduler", "", f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise BadInput.at("--scheduler", "", f"the scheduler at {address} has no workers") from None
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except (distributed.KilledWorker, CancelledError, ImportError, RuntimeError) as error:
            cause = f"the cluster went away, or does not run this version of Maillot: {error!r:.200}"
            raise BadInput.at("--scheduler", "", cause) from None
