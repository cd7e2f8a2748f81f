"""Keeps the server under its limit on open files, so that a newcomer can always connect."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


def limited_to(connections: int) -> type[HttpToolsProtocol]:
    quietest_first: dict[HttpToolsProtocol, None] = {}

    class Limited(HttpToolsProtocol):
        """One connection too many closes the longest silent of those that are not being answered."""

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            quietest_first[self] = None
            if len(self.connections) > connections:
                spare = next(each for each in quietest_first if _waits_for_client(each))
                del quietest_first[spare]
                spare.transport.abort()

        def data_received(self, data: bytes) -> None:
            quietest_first.pop(self, None)
            quietest_first[self] = None
            super().data_received(data)

        def connection_lost(self, exc: Exception | None) -> None:
            quietest_first.pop(self, None)
            super().connection_lost(exc)

        def handle_websocket_upgrade(self) -> None:
            quietest_first.pop(self, None)  # sockets have limits of their own
            super().handle_websocket_upgrade()

    return Limited


def _waits_for_client(connection: HttpToolsProtocol) -> bool:
    request = connection.cycle
    return request is None or request.response_complete or request.more_body
