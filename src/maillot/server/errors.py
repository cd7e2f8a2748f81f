"""The one way in which the server says no."""

from collections.abc import Sequence
from typing import Final, Literal

from maillot.engine.core.data import Fault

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


class Refusal(Exception):
    """A request that was not carried out, with a message fit to show a player."""

    def __init__(self, code: Code, message: str, faults: Sequence[Fault] = ()) -> None:
        super().__init__(code, message, faults)
        self.code = code
        self.message = message
        self.faults = faults

    @property
    def status(self) -> int:
        return STATUS[self.code]
