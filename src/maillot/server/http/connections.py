"""Keeps the server under its limit on open files, so that a newcomer can always connect."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


def limited_to(connections: int) -> type[HttpToolsProtocol]:
    oldest_first: dict[HttpToolsProtocol, None] = {}

    class Limited(HttpToolsProtocol):
        """One connection too many closes the oldest that is not being answered."""

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            oldest_first[self] = None
            if len(self.connections) > connections:
                spare = next(each for each in oldest_first if each.is_waiting_for_client())
                del oldest_first[spare]
                spare.transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            oldest_first.pop(self, None)
            super().connection_lost(exc)

        def handle_websocket_upgrade(self) -> None:
            oldest_first.pop(self, None)  # sockets have limits of their own
            super().handle_websocket_upgrade()

        def is_waiting_for_client(self) -> bool:
            return self.cycle is None or self.cycle.response_complete or self.cycle.more_body

    return Limited
