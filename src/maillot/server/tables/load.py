"""How hard the event loop is working."""

import time

BUSY_SHARE = 0.5
CALM_SHARE = 0.2
"""A busy server saves work, so it must be well under the first before it goes back to doing all of it."""


class LoadGauge:
    def __init__(self) -> None:
        self.is_busy = False
        self._read_at = time.monotonic(), time.thread_time()

    def read(self) -> None:
        """Call it from the event loop, every second or so."""
        (then, worked), now = self._read_at, (time.monotonic(), time.thread_time())
        self.is_busy = now[1] - worked > (CALM_SHARE if self.is_busy else BUSY_SHARE) * (now[0] - then)
        self._read_at = now
