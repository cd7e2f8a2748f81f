"""The one way in which the server says no."""

import logging
from collections.abc import Iterable, Sequence
from typing import Final, Literal

from typing_extensions import TypedDict

from maillot.engine.core.data import Fault
from maillot.i18n import lazy, translate

Code = Literal[
    "bad_input",
    "forbidden",
    "not_found",
    "stale",
    "conflict",
    "damaged",
    "too_large",
    "too_many",
    "broken",
    "busy",
    "not_saved",
]

STATUS: Final[dict[Code, int]] = {
    "bad_input": 422,
    "forbidden": 403,
    "not_found": 404,
    "stale": 409,
    "conflict": 409,
    "damaged": 409,
    "too_large": 413,
    "too_many": 429,
    "broken": 500,
    "busy": 503,
    "not_saved": 507,
}


class FaultView(TypedDict):
    place: str
    cause: str


class ErrorView(TypedDict):
    code: Code
    message: str
    faults: list[FaultView]


class ErrorAnswer(TypedDict):
    error: ErrorView


class Refusal(Exception):
    """A request that was not carried out, with a message (made by `lazy`) fit to show a player."""

    def __init__(self, code: Code, message: str, faults: Sequence[Fault] = ()) -> None:
        super().__init__(code, message, faults)
        self.code = code
        self.message = message
        self.faults = faults

    @property
    def status(self) -> int:
        return STATUS[self.code]

    def answer(self) -> ErrorAnswer:
        """In the listener's language."""
        faults = fault_views(self.faults)
        return {"error": {"code": self.code, "message": translate(self.message), "faults": faults}}


def fault_views(faults: Iterable[Fault]) -> list[FaultView]:
    return [{"place": fault.place, "cause": translate(fault.cause)} for fault in faults]


def bots_unusable(error: Exception) -> Refusal:
    """The log names the file; a player is not told the server's paths."""
    logging.getLogger(__name__).error("%s", error)
    message = lazy("The bots’ files are missing or damaged. Whoever runs the server must install it again.")
    return Refusal("broken", message)


def already_decided() -> Refusal:
    return Refusal("stale", lazy("That decision has already been made."))
