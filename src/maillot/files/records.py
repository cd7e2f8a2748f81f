"""Records. A saved game is its set-up and every action with the chance that followed; loading replays it."""

import json
import secrets
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final, NoReturn

from maillot.engine.core.actions import IllegalAction
from maillot.engine.core.chance import BadOutcome
from maillot.engine.core.data import Data
from maillot.engine.core.events import Event
from maillot.engine.core.tour import Tour
from maillot.engine.registry import RULES_VERSION, start
from maillot.files import limits
from maillot.files.checker import Checker, peek
from maillot.files.errors import BadInput, either, quoted
from maillot.files.setups import check_setup
from maillot.files.text import PathLike, plain_lines, read_text, write_text

FORMAT: Final = 1

_KEYS: Final = ("format", "rules_version", "setup", "opening", "moves")
_UNNAMED: Final = "record"


def fresh_seed() -> int:
    return secrets.randbits(128)


def to_record(tour: Tour) -> Data:
    """The record of a game so far. It shares its set-up with `tour`."""
    return {
        "format": FORMAT,
        "rules_version": RULES_VERSION,
        "setup": tour.setup.data,
        "opening": tour.opening(),
        "moves": tour.moves(),
    }


def check_record(data: object, source: str = _UNNAMED) -> Data:
    """A record of the right shape with a valid set-up. Only replaying it shows that its moves are legal."""
    if peek(data, "format") is None and peek(data, "moves") is None:
        raise BadInput.at(
            source, "", f"this is not a Maillot record, which is a JSON object of {', '.join(_KEYS)}"
        )
    check = Checker(source)
    _version(check, peek(data, "format"), "format", FORMAT)
    _version(check, peek(data, "rules_version"), "rules_version", RULES_VERSION)
    check.finish()

    given = check.table(data, "", _KEYS)
    setup: Data = {}
    try:
        setup = check_setup(given.get("setup"), source)
    except BadInput as error:
        check.add(error.faults, "setup")
    opening = _outcomes(
        check, check.items(given.get("opening"), "opening", most=limits.FILE_BYTES), "opening"
    )
    listed = check.items(given.get("moves"), "moves", most=limits.FILE_BYTES)
    moves = [_move(check, move, index) for index, move in enumerate(listed)]
    check.finish()
    versions = {key: check.whole(given[key], key) for key in _KEYS[:2]}
    return {**versions, "setup": setup, "opening": opening, "moves": moves}


def from_record(
    record: Data, seed: int | None = None, upto: int | None = None, source: str = _UNNAMED
) -> Tour:
    """The game of a checked record, after `upto` actions or all. It goes on with chance from `seed`."""
    tour = _opened(record, fresh_seed() if seed is None else seed, source)
    tour.quiet = True
    for index, move in enumerate(record["moves"][:upto]):
        _play(tour, index, move, source)
    tour.quiet = False
    return tour


def replay(record: Data, source: str = _UNNAMED) -> Iterator[tuple[Tour, list[Event]]]:
    """One tour again and again: at the start, then after each action, with the events that led there."""
    tour = _opened(record, fresh_seed(), source)
    yield tour, tour.opening_events
    for index, move in enumerate(record["moves"]):
        yield tour, _play(tour, index, move, source)


def parse_record(text: str, source: str) -> Data:
    def refuse(cause: str, place: str = "") -> NoReturn:
        raise BadInput.at(source, place, cause) from None

    def table(pairs: list[tuple[str, Any]]) -> Data:
        entries: Data = {}
        for key, value in pairs:
            if key in entries:
                refuse(f"the key {quoted(key)} is given twice in one object")
            entries[key] = value
        return entries

    if not text.strip():
        refuse("the file is empty")
    try:
        data = json.loads(plain_lines(text), object_pairs_hook=table)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        refuse(f"damaged, cut short or not JSON ({cause})", f"line {error.lineno}, column {error.colno}")
    except BadInput:
        raise
    except (RecursionError, ValueError):
        refuse("holds a number too long, or lists nested too deeply, to read")
    return check_record(data, source)


def read_record(path: PathLike) -> Data:
    return parse_record(read_text(path, limits.FILE_BYTES), str(path))


def record_json(record: Data) -> str:
    """The record with an action to a line, so that it can be read and compared."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    head = "".join(f" {encode(key)}: {encode(value)},\n" for key, value in record.items() if key != "moves")
    moves = ",".join(f"\n  {encode(move)}" for move in record["moves"])
    return f'{{\n{head} "moves": [{moves}\n ]\n}}\n'


def write_record(path: PathLike, record: Data) -> None:
    write_text(path, record_json(record))


def rescue_record(path: Path, record: Data) -> Path:
    """Write a record that would otherwise be lost: to `path`, or failing that to a temporary folder."""
    try:
        write_record(path, record)
    except BadInput:
        path = Path(tempfile.mkdtemp(prefix="maillot-")) / path.name
        write_record(path, record)
    return path


def _version(check: Checker, value: object, place: str, newest: int) -> None:
    if (version := check.whole(value, place, 1)) > newest:
        known = either(range(1, newest + 1))
        check.fault(
            place, f"{version} is newer than this Maillot, which reads {place} {known}; upgrade Maillot"
        )


def _move(check: Checker, move: object, index: int) -> list[str | int]:
    if not (isinstance(move, list) and move and isinstance(move[0], str)):
        check.expected('an action and the numbers that chance gave, as in ["throw", 3]', move, _action(index))
        return []
    return [move[0].strip().lower(), *_outcomes(check, move[1:], _action(index))]


def _outcomes(check: Checker, values: list[object], place: str) -> list[int]:
    # A long tour has a hundred thousand of these, so the usual ones skip the checker.
    usual = range(limits.LARGEST_NUMBER)
    return [
        value if type(value) is int and value in usual else check.whole(value, place, 0) for value in values
    ]


def _action(index: int) -> str:
    return f"action {index + 1} (moves[{index}])"


def _opened(record: Data, seed: int, source: str) -> Tour:
    try:
        return start(record["setup"], seed, record["opening"])
    except BadOutcome as error:
        raise BadInput.at(source, "opening", f"the recorded chance cannot have happened: {error}") from None


def _play(tour: Tour, index: int, move: list[Any], source: str) -> list[Event]:
    try:
        return tour.play(move[0], move[1:])
    except IllegalAction:
        decision = tour.decision
        legal = (
            f"the choices were {either(a.id for a in decision.actions)}" if decision else "the game was over"
        )
        cause = f"{quoted(move[0])} is not legal here; {legal}"
    except BadOutcome as error:
        cause = f"the chance recorded for {quoted(move[0])} cannot have happened: {error}"
    raise BadInput.at(source, _action(index), cause)
