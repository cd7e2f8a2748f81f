"""What a server asks of its own process: a quick event loop, enough open files, and a quiet collector."""

import asyncio
import gc
import sys
import time
from collections.abc import Coroutine
from dataclasses import replace

import psutil

from maillot.server.limits import Limits

FILES_WANTED = 10_240  # the most that macOS allows
SWITCH_SECONDS = 0.0005
"""How long the event loop waits for a busy thread, after every read and write. Python's own is 5 ms."""
SWEEP_SECONDS = 0.1
IDLE_SECONDS = 60
IDLE_LOAD = 0.02
WORTH_A_PAUSE = 300 * 1024 * 1024


def run(main: Coroutine[None, None, None]) -> None:
    """On uvloop, which spends much less on each request, wherever that exists."""
    sys.setswitchinterval(SWITCH_SECONDS)
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)


def fit_to_open_files(limits: Limits) -> Limits:
    """Raises the limit on open files, and lowers those on connections if that is still too few."""
    if sys.platform == "win32":
        return limits
    import resource

    files, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if files == resource.RLIM_INFINITY or files >= FILES_WANTED:
        return limits
    files = FILES_WANTED if ceiling == resource.RLIM_INFINITY else min(ceiling, FILES_WANTED)
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, ceiling))
    connections = min(limits.connections, files * 2 // 3)
    return replace(limits, connections=connections, sockets=min(limits.sockets, connections * 4 // 5))


async def collect_without_pauses() -> None:
    """A full collection stops every table for as long as it takes to visit all their objects.

    So whatever survives a short, frequent one is frozen: reference counting still frees it, and the
    collector never visits it again. The few cycles that this strands are swept when the server is idle,
    or when its memory has grown so much that a pause is the lesser evil.
    """
    process = psutil.Process()
    gc.freeze()
    gc.disable()
    try:
        swept_at_size = process.memory_info().rss
        was_busy = False
        while True:
            load = await _sweep_young(IDLE_SECONDS)
            size = process.memory_info().rss
            if (was_busy and load < IDLE_LOAD) or size > 2 * swept_at_size + WORTH_A_PAUSE:
                gc.unfreeze()
                gc.collect()
                gc.freeze()
                swept_at_size = size
            was_busy = load >= IDLE_LOAD or (not was_busy and size > swept_at_size)
    finally:
        gc.enable()


async def _sweep_young(seconds: float) -> float:
    """Returns the share of that time in which the process was working."""
    began, worked = time.monotonic(), time.process_time()
    while time.monotonic() < began + seconds:
        await asyncio.sleep(SWEEP_SECONDS)
        gc.collect(0)
        gc.freeze()
    return (time.process_time() - worked) / (time.monotonic() - began)
