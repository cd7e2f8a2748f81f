"""What a route can ask to be given. Each is a coroutine, or FastAPI would call it in a thread."""

import asyncio
from collections.abc import Callable
from typing import Annotated, TypeVar, TypeVarTuple

from fastapi import Depends
from starlette.requests import ClientDisconnect, HTTPConnection, Request

from maillot.server.http.guard import remote_address
from maillot.server.players.profile import Profile
from maillot.server.services import Services
from maillot.server.tables.messages import TableView
from maillot.server.tables.registry import TableRegistry
from maillot.server.tables.table import Table

Result = TypeVar("Result")
Args = TypeVarTuple("Args")


class Caller:
    """The device behind a request, and its player."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.services: Services = connection.state.services
        self.tables: TableRegistry = self.services.tables
        self.device: str = connection.state.device
        self.player = self.services.players.player_of(self.device)
        self._connection = connection

    @property
    def profile(self) -> Profile:
        return self.services.players.profile(self.player)

    async def run_job(self, job: Callable[[*Args], Result], *args: *Args) -> Result:
        """Runs a module-level function in a worker, for as long as the browser waits for the answer."""
        working = asyncio.create_task(self.services.workers.run_for(self.player, job, *args))
        leaving = asyncio.create_task(self._left())
        try:
            await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise ClientDisconnect
            return working.result()
        finally:
            working.cancel()
            leaving.cancel()

    def view(self, table: Table) -> TableView:
        return table.as_seen_by(self.player)

    def check_room(self) -> None:
        self.tables.check_room(self.player, remote_address(self._connection))

    async def _left(self) -> None:
        assert isinstance(self._connection, Request)
        while (await self._connection.receive())["type"] != "http.disconnect":
            pass


async def _caller(connection: HTTPConnection) -> Caller:
    return Caller(connection)


async def _table(table_id: str, connection: HTTPConnection) -> Table:
    services: Services = connection.state.services
    return await services.tables.open(table_id)


Me = Annotated[Caller, Depends(_caller)]
AtTable = Annotated[Table, Depends(_table)]
