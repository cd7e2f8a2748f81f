"""Refuses, from inside a worker, a game that would cost the other tables too much."""

from collections.abc import Iterable

from maillot.engine.bots.roster import make_bot
from maillot.engine.core.shapes import GameSetup
from maillot.engine.core.tour import Tour
from maillot.engine.registry import start
from maillot.files import limits, text
from maillot.files.errors import BadInput
from maillot.files.records import parse_record, replay
from maillot.files.shapes import Record
from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.limits import Limits

UPLOAD = lazy("The record")
SETUP_LISTS = 100_000  # the lists and tables that a record may hold besides its moves
SHORT_RACE = 100
"""Spaces. So short a game is quickly played, even if it never asks anything."""


def spaces(setup: GameSetup) -> int:
    """What a game's memory grows with."""
    return sum(section["length"] for stage in setup["stages"] for section in stage["road"])


def check_size(setup: GameSetup, allowed: Limits) -> None:
    if (length := spaces(setup)) > allowed.table_spaces:
        message = lazy(
            "This race is too long for the server: its stages add up to {length:,} spaces, and the limit is "
            "{limit:,}. `maillot play` and `maillot replay` take any length.",
            length=length,
            limit=allowed.table_spaces,
        )
        raise Refusal("too_large", message)


def try_out(setup: GameSetup, allowed: Limits) -> None:
    """The engine runs from one decision to the next in one go, and meanwhile no other table can move."""

    def ride() -> Iterable[Tour]:
        tour, bot = start(setup, 0), make_bot("random", 0)
        tour.quiet = True
        yield tour
        while not tour.over:
            tour.play(bot.choose(tour))
            yield tour

    _check_stretches(ride(), allowed)


def read_upload(file: bytes, allowed: Limits) -> Record:
    """A record that has been replayed to its end, within the time that a job may take."""
    record = parse_record(
        text.uploaded_text(file, UPLOAD, limits.FILE_BYTES), UPLOAD, allowed.record_actions + SETUP_LISTS
    )
    if (actions := len(record["moves"])) > allowed.record_actions:
        cause = lazy(
            "has {actions:,} actions, and the server takes {limit:,}; `maillot replay` reads any",
            actions=actions,
            limit=allowed.record_actions,
        )
        raise BadInput.at(UPLOAD, "", cause)
    check_size(record["setup"], allowed)
    _check_stretches((tour for tour, _ in replay(record, source=UPLOAD)), allowed)
    return record


def _check_stretches(decisions: Iterable[Tour], allowed: Limits) -> None:
    moves = 0
    for tour in decisions:
        if tour.rider_moves - moves > allowed.moves_unasked:
            message = lazy(
                "Under these rules the riders make over {limit:,} moves in a row with nothing to decide, "
                "which is the server's limit. Give them a choice, or shorten the race.",
                limit=allowed.moves_unasked,
            )
            raise Refusal("too_large", message)
        moves = tour.rider_moves
