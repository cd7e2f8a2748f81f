"""People's moves go before work that nobody is waiting for."""

import asyncio
import contextlib
from collections.abc import Iterator

LONGEST_WAIT_SECONDS = 0.02
"""On a server that is always answering somebody, the other work still goes on."""


class Precedence:
    """A move takes several turns of the event loop, and would otherwise queue for a run before each."""

    def __init__(self) -> None:
        self._answering = 0
        self._clear = asyncio.Event()

    @contextlib.contextmanager
    def answering(self) -> Iterator[None]:
        self._answering += 1
        self._clear.clear()
        try:
            yield
        finally:
            self._answering -= 1
            if not self._answering:
                self._clear.set()

    async def give_way(self) -> None:
        if self._answering:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._clear.wait(), LONGEST_WAIT_SECONDS)
