"""Takes the usual move past FastAPI, whose routing and dependencies cost more than playing it."""

import contextlib
import re

from pydantic import ValidationError
from pydantic_core import to_json
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from maillot.engine.core.data import Data
from maillot.server.errors import Refusal
from maillot.server.hall import Hall
from maillot.server.messages import Answer

MOVES = re.compile(r"/api/tables/(\w+)/moves")
JSON = (b"content-type", b"application/json")


class FastLane:
    """Stands behind the guard. Whatever it cannot acknowledge goes on to the route, which says why not."""

    def __init__(self, app: ASGIApp, hall: Hall) -> None:
        self._app = app
        self._hall = hall

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if acknowledgement := await self._play(scope):
            await Response(to_json(acknowledgement), media_type="application/json")(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _play(self, scope: Scope) -> Data | None:
        found = scope.get("method") == "POST" and JSON in scope["headers"] and MOVES.fullmatch(scope["path"])
        # If another server has changed the table, the commit finds out, and the route reads it anew.
        if found and (table := self._hall.tables.get(found[1])) and not table.retired:
            with contextlib.suppress(ValidationError, Refusal):
                answer = Answer.model_validate_json(scope["state"]["body"])
                if answer.turn == table.state.turn:
                    return await table.answer(scope["state"]["browser"], answer.turn, answer.action)
        return None
