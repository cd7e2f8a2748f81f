"""Turns whatever a route raises into the one shape of error that clients know."""

import json

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic_core import ErrorDetails
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection

from maillot.engine.bots.weights import BadWeights
from maillot.engine.core.data import Fault
from maillot.files.errors import BadInput
from maillot.files.fields import Wrong
from maillot.i18n import client, lazy, negotiate, speaking, t
from maillot.server.errors import Refusal, bots_unusable

MOST_FAULTS = 20

_UNROUTED = {404: lazy("There is nothing at this address."), 405: lazy("This address takes another method.")}
_CAUSES = {
    "missing": lazy("is missing"),
    "extra_forbidden": lazy("is not a key that this request takes"),
    "json_invalid": lazy("is not valid JSON"),
    "int": lazy("must be a whole number"),
    "float": lazy("must be a number"),
    "bool": lazy("must be true or false"),
    "string": lazy("must be text"),
    "list": lazy("must be a list"),
    "dict": lazy("must be a JSON object"),
    "model": lazy("must be a JSON object"),
}
"""By pydantic's type of error, or its first word."""


def refuse(refusal: Refusal) -> Response:
    # json.dumps escapes all but ASCII, so it can quote even input that is not valid Unicode.
    return Response(json.dumps(refusal.answer()), refusal.status, media_type="application/json")


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> Response:
        return refuse(refusal)

    @app.exception_handler(BadInput)
    async def bad_input(_: Request, error: BadInput) -> Response:
        return refuse(Refusal("bad_input", error.text(), error.faults))

    @app.exception_handler(BadWeights)
    async def bad_weights(_: Request, error: BadWeights) -> Response:
        return refuse(bots_unusable(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        faults = [Fault(_place(found["loc"]), _cause(found)) for found in error.errors()[:MOST_FAULTS]]
        message = "; ".join(t("{place}: {cause}", place=fault.place, cause=fault.cause) for fault in faults)
        return refuse(Refusal("bad_input", message, faults))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> Response:
        message = _UNROUTED.get(error.status_code, error.detail)
        response = refuse(Refusal("not_found" if error.status_code == 404 else "bad_input", message))
        response.status_code = error.status_code
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(ClientDisconnect)
    async def left(_: Request, __: ClientDisconnect) -> Response:
        return Response(status_code=499)  # nobody hears it

    @app.exception_handler(Exception)
    async def broken(request: Request, __: Exception) -> Response:
        with speaking(language_of(request)):  # Starlette calls this one from outside the guard
            return refuse(Refusal("broken", lazy("The server met an error. Its log has the details.")))


def language_of(connection: HTTPConnection) -> str:
    return negotiate(connection.headers.get("accept-language"), connection.cookies.get(client.COOKIE))


def _cause(found: ErrorDetails) -> str:
    context = found.get("ctx", {})
    if isinstance(error := context.get("error"), Wrong):
        return error.cause
    match found["type"]:
        case "greater_than_equal":
            return lazy("must be at least {least}", least=context["ge"])
        case "less_than_equal":
            return lazy("must be at most {most}", most=context["le"])
        case "too_long" | "string_too_long":
            return lazy("is too long; the most is {most}", most=context["max_length"])
        case "literal_error":
            return lazy("must be one of {choices}", choices=context["expected"].replace(" or ", ", "))
        case kind:
            return _CAUSES.get(kind) or _CAUSES.get(kind.partition("_")[0]) or found["msg"]


def _place(location: tuple[str | int, ...]) -> str:
    """("body", "seats", 0, "name") reads seats[0].name."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in location[1:] or location)
    return "".join(steps).removeprefix(".")
