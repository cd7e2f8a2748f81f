"""Records. A saved game is its set-up and every action with the chance that followed; loading replays it."""

import json
import secrets
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NoReturn, cast

from maillot.engine.core.actions import IllegalAction
from maillot.engine.core.chance import BadOutcome
from maillot.engine.core.events import Event
from maillot.engine.core.shapes import GameSetup
from maillot.engine.core.tour import Tour
from maillot.engine.registry import start
from maillot.files import fields, limits, versions
from maillot.files.errors import BadInput, either, expected, quoted
from maillot.files.faults import Faults, peek
from maillot.files.setups import check_setup
from maillot.files.shapes import Move, Record
from maillot.files.text import PathLike, plain_lines, read_text, write_text
from maillot.i18n import lazy
from maillot.i18n.phrasebook import phrasebook

FORMAT: Final = 1

_SHAPES: Final = dict.fromkeys(Record.__annotations__, fields.ANYTHING)
_PARTS: Final[type[dict[str, object]]] = fields.table("record", _SHAPES, stand_ins={})
_LONG_LIST: Final = fields.list_of(fields.ANYTHING, most=limits.FILE_BYTES)
_OUTCOMES: Final = range(limits.LARGEST_NUMBER)
_A_MOVE: Final = lazy('an action and the numbers that chance gave, as in ["throw", 3]')
_UNNAMED: Final = "record"


def fresh_seed() -> int:
    return secrets.randbits(128)


def to_record(tour: Tour) -> Record:
    """The record of a game so far. It shares its set-up with `tour`."""
    return {
        "format": FORMAT,
        "rules_version": versions.version_of(tour.setup.data),
        "setup": tour.setup.data,
        "opening": tour.opening(),
        "moves": tour.moves(),
    }


def as_saved(record: Record) -> Record:
    """The record as it leaves Maillot: with no key that is newer than its rules version."""
    version = versions.version_of(versions.up_to_date(record["setup"]))
    return {**record, "rules_version": version, "setup": versions.in_version(record["setup"], version)}


def check_record(data: object, source: str = _UNNAMED) -> Record:
    """A record of the right shape with a valid set-up. Only replaying it shows that its moves are legal."""
    if peek(data, "format") is None and peek(data, "moves") is None:
        cause = lazy("this is not a Maillot record, which is a JSON object of {keys:and}", keys=list(_SHAPES))
        raise BadInput.at(source, "", cause)
    faults = Faults(source)
    layout = _version(faults, peek(data, "format"), "format", FORMAT)
    rules_version = _version(faults, peek(data, "rules_version"), "rules_version", versions.NEWEST)
    faults.finish()

    given = faults.salvage(_PARTS, data) or {}
    setup = None
    try:
        setup = check_setup(given.get("setup"), source)
    except BadInput as error:
        faults.add(error.faults, "setup")
    opening = _outcomes(
        faults, faults.read(_LONG_LIST, given.get("opening"), "opening", otherwise=[]), "opening"
    )
    listed = faults.read(_LONG_LIST, given.get("moves"), "moves", otherwise=[])
    moves = [_move(faults, move, index) for index, move in enumerate(listed)]
    if setup is None or faults.fault_count:
        raise faults.error()
    return {
        "format": layout,
        "rules_version": rules_version,
        "setup": setup,
        "opening": opening,
        "moves": moves,
    }


def from_record(
    record: Record, seed: int | None = None, upto: int | None = None, source: str = _UNNAMED
) -> Tour:
    """The game of a checked record, after `upto` actions or all. It goes on with chance from `seed`."""
    tour = _opened(record, fresh_seed() if seed is None else seed, source)
    tour.quiet = True
    for index, move in enumerate(record["moves"][:upto]):
        _play(tour, index, move, source)
    tour.quiet = False
    return tour


def replay(record: Record, source: str = _UNNAMED) -> Iterator[tuple[Tour, list[Event]]]:
    """One tour again and again: at the start, then after each action, with the events that led there."""
    tour = _opened(record, fresh_seed(), source)
    yield tour, tour.opening_events
    for index, move in enumerate(record["moves"]):
        yield tour, _play(tour, index, move, source)


def parse_record(text: str, source: str, most_moves: int = limits.MOST_MOVES) -> Record:
    def refuse(cause: str, place: str = "") -> NoReturn:
        raise BadInput.at(source, place, cause) from None

    def table(pairs: list[tuple[str, object]]) -> dict[str, object]:
        entries: dict[str, object] = {}
        for key, value in pairs:
            if key in entries:
                refuse(lazy("the key {key} is given twice in one object", key=quoted(key)))
            entries[key] = value
        return entries

    if not text.strip():
        refuse(lazy("the file is empty"))
    if text.count("[") + text.count("{") > most_moves:  # each would take a hundred times its size to parse
        refuse(lazy("holds more than the limit of {most:,} moves and other lists", most=most_moves))
    try:
        data = json.loads(plain_lines(text), object_pairs_hook=table)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        place = lazy("line {line}, column {column}", line=error.lineno, column=error.colno)
        refuse(lazy("damaged, cut short or not JSON ({reason})", reason=cause), place)
    except BadInput:
        raise
    except (RecursionError, ValueError):
        refuse(lazy("holds a number too long, or lists nested too deeply, to read"))
    return check_record(data, source)


def read_record(path: PathLike) -> Record:
    return parse_record(read_text(path, limits.FILE_BYTES), str(path))


def record_json(record: Record) -> str:
    """The record with an action to a line, so that it can be read and compared."""
    record = as_saved(record)
    encode = json.JSONEncoder(ensure_ascii=False).encode
    head = "".join(f" {encode(key)}: {encode(value)},\n" for key, value in record.items() if key != "moves")
    moves = ",".join(f"\n  {encode(move)}" for move in record["moves"])
    return f'{{\n{head} "moves": [{moves}\n ]\n}}\n'


def write_record(path: PathLike, record: Record) -> None:
    write_text(path, record_json(record))


def rescue_record(path: Path, record: Record) -> Path:
    """Write a record that would otherwise be lost: to `path`, or failing that to a temporary folder."""
    try:
        write_record(path, record)
    except BadInput:
        path = Path(tempfile.mkdtemp(prefix="maillot-")) / path.name
        write_record(path, record)
    return path


def _version(faults: Faults, value: object, place: str, newest: int) -> int:
    if (version := faults.read(fields.whole(1), value, place, otherwise=1)) > newest:
        cause = lazy(
            "{version} is newer than this Maillot, which reads {key} {known}; upgrade Maillot",
            version=version,
            key=place,
            known=either(range(1, newest + 1)),
        )
        faults.fault(place, cause)
    return version


def _move(faults: Faults, move: object, index: int) -> Move:
    if not (isinstance(move, list) and move and isinstance(move[0], str)):
        faults.fault(_action(index), expected(_A_MOVE, move))
        return []
    # A long tour has a hundred thousand of these, so the usual ones skip pydantic.
    is_usual = all(type(outcome) is int and outcome in _OUTCOMES for outcome in move[1:])
    return [move[0].strip().lower(), *(move[1:] if is_usual else _outcomes(faults, move[1:], _action(index)))]


def _outcomes(faults: Faults, values: list[object], place: str) -> list[int]:
    return [faults.read(fields.whole(0), value, place, otherwise=0) for value in values]


def _action(index: int) -> str:
    return lazy("action {number} ({place})", number=index + 1, place=f"moves[{index}]")


def _why(setup: GameSetup, error: BadOutcome) -> str:
    topic, value = error.args
    return phrasebook(setup["game"]).later(f"flaw.{topic}", {"value": value})


def _opened(record: Record, seed: int, source: str) -> Tour:
    try:
        return start(versions.up_to_date(record["setup"]), seed, record["opening"])
    except BadOutcome as error:
        cause = lazy(
            "the recorded chance cannot have happened: {reason}", reason=_why(record["setup"], error)
        )
        raise BadInput.at(source, "opening", cause) from None


def _play(tour: Tour, index: int, move: Move, source: str) -> list[Event]:
    try:
        return tour.play(move[0], cast(list[int], move[1:]))
    except IllegalAction:
        if decision := tour.decision:
            legal = either(action.id for action in decision.actions)
            cause = lazy(
                "{action} is not legal here; the choices were {legal}", action=quoted(move[0]), legal=legal
            )
        else:
            cause = lazy("{action} is not legal here; the game was over", action=quoted(move[0]))
    except BadOutcome as error:
        cause = lazy(
            "the chance recorded for {action} cannot have happened: {reason}",
            action=quoted(move[0]),
            reason=_why(tour.setup.data, error),
        )
    raise BadInput.at(source, _action(index), cause)
