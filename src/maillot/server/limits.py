"""What one client may ask of the server. docs/hosting.md states the same numbers."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from maillot.files.limits import FILE_BYTES, MEGABYTE
from maillot.server.errors import Refusal


@dataclass(frozen=True)
class Rate:
    """So many at once, and then so many a second."""

    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    body_bytes: int = MEGABYTE
    upload_bytes: int = FILE_BYTES
    all_upload_bytes: int = 4 * FILE_BYTES
    browser_requests: Rate = Rate(300, 50)
    address_requests: Rate = Rate(1000, 200)
    address_tables: Rate = Rate(60, 1 / 60)
    chat: Rate = Rate(10, 0.5)
    socket_messages: Rate = Rate(10, 2)
    unfinished_tables: int = 100
    sockets_a_table: int = 100
    sockets: int = 4000
    connections: int = 6800
    password_guesses: Rate = Rate(10, 1 / 10)
    table_spaces: int = 20_000
    live_spaces: int = 2_500_000
    moves_unasked: int = 1000
    record_actions: int = 100_000
    replays: int = 2
    jobs_a_browser: int = 3
    jobs: int = 24
    thinking_seconds: float = 60
    idle_seconds: float = 120


class Throttle:
    """A token bucket for each client."""

    def __init__(self, rate: Rate, refusal: str, now: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._refusal = refusal
        self._now = now
        self._full_at: dict[str, float] = {}
        self._tidy_at = 1024

    def spend(self, client: str) -> None:
        now = self._now()
        full_at = max(self._full_at.get(client, now), now)
        if (full_at - now) * self._rate.per_second > self._rate.burst - 1 + 1e-6:
            raise Refusal("too_many", self._refusal)
        self._full_at[client] = full_at + 1 / self._rate.per_second
        if len(self._full_at) > self._tidy_at:
            self._full_at = {known: at for known, at in self._full_at.items() if at > now}
            self._tidy_at = 1024 + 2 * len(self._full_at)
