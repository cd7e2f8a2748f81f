"""Turns whatever a route raises into the one shape of error that clients know."""

import json

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from maillot.engine.core.data import Fault
from maillot.files.errors import BadInput
from maillot.server.errors import Refusal
from maillot.server.tables import outgoing

MOST_FAULTS = 20


def refuse(refusal: Refusal) -> Response:
    # json.dumps escapes all but ASCII, so it can quote even input that is not valid Unicode.
    return Response(json.dumps(outgoing.error(refusal)), refusal.status, media_type="application/json")


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> Response:
        return refuse(refusal)

    @app.exception_handler(BadInput)
    async def bad_input(_: Request, error: BadInput) -> Response:
        return refuse(Refusal("bad_input", str(error), error.faults))

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        faults = [
            Fault(_place(found["loc"]), found["msg"].removeprefix("Value error, "))
            for found in error.errors()[:MOST_FAULTS]
        ]
        message = "; ".join(f"{fault.place}: {fault.cause}" for fault in faults)
        return refuse(Refusal("bad_input", message, faults))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> Response:
        response = refuse(Refusal("not_found" if error.status_code == 404 else "bad_input", error.detail))
        response.status_code = error.status_code
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def broken(_: Request, __: Exception) -> Response:
        return refuse(Refusal("broken", "The server met an error. Its log has the details."))


def _place(location: tuple[str | int, ...]) -> str:
    """("body", "seats", 0, "name") reads seats[0].name."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in location[1:] or location)
    return "".join(steps).removeprefix(".")
