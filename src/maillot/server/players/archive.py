"""The one file of everything that is a player's: a zip of `player.json` and a record for each game.

Writing and reading it are jobs for a worker.
"""

import io
import json
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, Final, Literal, NamedTuple, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from maillot.engine.registry import BOXES
from maillot.files import fields, limits, text
from maillot.files.errors import BadInput
from maillot.files.records import check_record, from_record, record_json
from maillot.i18n import languages, lazy
from maillot.server.players.honours import Honour, race_key
from maillot.server.players.items import BroughtItem, Fate, ItemId, Newcomer, item_json
from maillot.server.players.profile import MOST_RIDERS, Profile, read_profile
from maillot.server.storage.failures import refusal_for
from maillot.server.storage.folder import connect
from maillot.server.tables.seating import HUMAN, STAND_IN, Seating

FORMAT: Final = 1
INDEX: Final = "player.json"
SOURCE: Final = lazy("The file")
MOST_GAMES: Final = 20_000
MOST_LISTS: Final = 3_000_000  # each takes a hundred times its size to parse

_NEEDED = {"stages": "road", "tours": "stages", "sheets": "sheets"}
_UNREADABLE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    RuntimeError,
    OSError,
    ValueError,
)


class ArchivedItem(BroughtItem):
    fate: Fate | None = None

    @model_validator(mode="after")
    def _check_outline(self) -> Self:
        """The pages that list it must be able to draw it."""
        if (key := _NEEDED.get(self.shelf)) and not isinstance(self.data.get(key), list):
            raise ValueError(key)
        return self


class ArchivedHonour(BaseModel):
    race: ItemId
    at: float = Field(ge=0, le=10**10)
    honour: Honour


class ArchivedGame(BaseModel):
    race: ItemId
    players: list[Annotated[str, Field(max_length=40)]] = Field(max_length=20)


class _Index(BaseModel):
    maillot: Literal["player"]
    format: Literal[1]
    profile: Profile
    items: list[ArchivedItem]
    honours: list[ArchivedHonour] = Field(max_length=MOST_GAMES)
    games: list[ArchivedGame] = Field(max_length=MOST_GAMES)


class Contents(NamedTuple):
    profile: Profile
    items: list[Newcomer]
    honours: list[ArchivedHonour]
    games: list[ArchivedGame]
    folder: str


def write(path: Path, player: str) -> bytes:
    """As the database stood at one moment. A damaged game is left out, and counted in `player.json`."""
    file = io.BytesIO()
    try:
        with (
            closing(connect(path, "ro")) as database,
            zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zip,
        ):
            database.execute("BEGIN")
            query = "SELECT table_id FROM members WHERE browser = ? ORDER BY updated"
            table_ids = [table_id for (table_id,) in database.execute(query, (player,))]
            games = [game for id in table_ids if (game := _write_game(zip, database, player, id))]
            head = {
                "maillot": "player",
                "format": FORMAT,
                "profile": read_profile(database, player).model_dump(),
                "honours": _honours(database, player),
                "games": [game.model_dump() for game in games],
                "games_left_out": len(table_ids) - len(games),
            }
            items = ",\n".join(_items(database, player))
            zip.writestr(INDEX, f'{json.dumps(head, ensure_ascii=False)[:-1]}, "items": [\n{items}\n]}}\n')
    except sqlite3.Error as error:
        raise refusal_for(error, writing=False) from error
    return file.getvalue()


def read(file: bytes) -> Contents:
    with _opened(file) as zip:
        # Unzipped and zipped again, it is inside a folder.
        names = [name for name in zip.namelist() if name.rpartition("/")[2] == INDEX]
        if not names:
            raise _not_ours()
        content = _member(zip, names[0])
    index = _parse(text.decode(content, INDEX))
    return Contents(
        _tidied(index.profile),
        [item.newcomer()._replace(fate=item.fate) for item in index.items],
        [entry for entry in index.honours if entry.honour.game in BOXES],
        index.games,
        names[0].removesuffix(INDEX),
    )


def record_in(file: bytes, folder: str, game: ArchivedGame) -> bytes:
    with _opened(file) as zip:
        try:
            return _member(zip, folder + _record_name(game))
        except KeyError:
            raise BadInput.at(_record_name(game), "", lazy("there is no such file")) from None


def _write_game(
    zip: zipfile.ZipFile, database: sqlite3.Connection, player: str, table_id: str
) -> ArchivedGame | None:
    query = """SELECT seating, record, race FROM tables JOIN records ON records.table_id = id
        LEFT JOIN imported_games ON imported_games.table_id = id WHERE id = ?"""
    if (row := database.execute(query, (table_id,)).fetchone()) is None:
        return None
    moves = database.execute("SELECT move FROM moves WHERE table_id = ? ORDER BY number", (table_id,))
    try:
        seating, first = Seating.model_validate_json(row[0]), json.loads(row[1])
        first["setup"]["teams"] = seating.teams()
        record = check_record({**first, "moves": first["moves"] + [json.loads(move) for (move,) in moves]})
        if seating.ride and not (tour := from_record(record)).over:
            del record["moves"][tour.stage_starts[-1] :]  # a league's stage may not be played on elsewhere
    except (ValueError, KeyError, TypeError):
        return None
    players = [HUMAN if seat.holder == player else seat.bot or STAND_IN for seat in seating.seats]
    game = ArchivedGame(race=row[2] or race_key(table_id), players=players)
    if _record_name(game) not in zip.NameToInfo:
        zip.writestr(_record_name(game), record_json(record))
    return game


def _honours(database: sqlite3.Connection, player: str) -> list[object]:
    rows = database.execute("SELECT race, at, entry FROM honours WHERE player = ? ORDER BY at", (player,))
    return [{"race": race, "at": at, "honour": json.loads(entry)} for race, at, entry in rows]


def _items(database: sqlite3.Connection, player: str) -> Iterator[str]:
    query = "SELECT shelf, id, saved, fate, content FROM items WHERE player = ? ORDER BY saved, rowid"
    for shelf, id, saved, fate, content in database.execute(query, (player,)):
        yield item_json(content, shelf=shelf, id=id, saved=saved, fate=fate)


def _record_name(game: ArchivedGame) -> str:
    return f"games/{game.race}.json"


@contextmanager
def _opened(file: bytes) -> Iterator[zipfile.ZipFile]:
    if not file.startswith(b"PK"):
        raise _not_ours() if file else BadInput.at(SOURCE, "", lazy("the file is empty"))
    try:
        with zipfile.ZipFile(io.BytesIO(file)) as zip:
            yield zip
    except BadInput:
        raise
    except _UNREADABLE:
        raise BadInput.at(SOURCE, "", lazy("it is damaged or cut short; export it again")) from None


def _member(zip: zipfile.ZipFile, name: str) -> bytes:
    with zip.open(name) as stream:
        return text.unpack(stream.read(limits.FILE_BYTES + 1), name)


def _parse(index: str) -> _Index:
    if index.count("[") + index.count("{") > MOST_LISTS:
        raise BadInput.at(INDEX, "", lazy("holds more than any player's library can"))
    try:
        data = json.loads(index)
    except (ValueError, RecursionError):
        raise BadInput.at(INDEX, "", lazy("it is damaged or cut short; export it again")) from None
    if not isinstance(data, dict) or data.get("maillot") != "player":
        raise _not_ours()
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise BadInput.at(SOURCE, "", lazy("a newer Maillot exported it; upgrade this server first"))
    try:
        return _Index.model_validate(data)
    except ValidationError as error:
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in error.errors()[0]["loc"])
        cause = lazy("is not as Maillot writes it; export the file again")
        raise BadInput.at(INDEX, "".join(steps).removeprefix("."), cause) from None


def _tidied(profile: Profile) -> Profile:
    """Names in a file are held to the same rules as those that are typed."""
    try:
        name, team, *riders = (
            given and fields.as_name(given) for given in (profile.name, profile.team, *profile.riders)
        )
    except fields.Wrong as error:
        raise BadInput.at(INDEX, "profile", error.cause) from None
    language = profile.language if profile.language in languages() else None
    return Profile(name=name, team=team, riders=riders[:MOST_RIDERS], language=language)


def _not_ours() -> BadInput:
    cause = lazy(
        "this is not a player's file from Maillot, which “Export everything” makes. Stages, rule sets, "
        "score sheets and records are opened on their own pages."
    )
    return BadInput.at(SOURCE, "", cause)
