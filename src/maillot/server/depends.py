"""What a route can ask to be given. Each is a coroutine, or FastAPI would call it in a thread."""

from collections.abc import Callable
from typing import Annotated, TypeVar, TypeVarTuple

from fastapi import Depends
from starlette.requests import HTTPConnection

from maillot.server.guard import remote_address
from maillot.server.hall import Hall
from maillot.server.table import Table

Result = TypeVar("Result")
Args = TypeVarTuple("Args")


class Caller:
    """The browser behind a request."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.hall: Hall = connection.state.hall
        self.browser: str = connection.state.browser
        self._connection = connection

    async def think(self, job: Callable[[*Args], Result], *args: *Args) -> Result:
        return await self.hall.workers.run_for(self.browser, job, *args)

    def check_room(self) -> None:
        self.hall.check_room(self.browser, remote_address(self._connection))


async def _caller(connection: HTTPConnection) -> Caller:
    return Caller(connection)


async def _table(table_id: str, connection: HTTPConnection) -> Table:
    return await Caller(connection).hall.open(table_id)


Me = Annotated[Caller, Depends(_caller)]
AtTable = Annotated[Table, Depends(_table)]
