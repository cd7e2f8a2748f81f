"""Everything of the caller's as one file, out and in."""

import asyncio
import time

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from maillot.engine.bots.roster import BOTS
from maillot.files.errors import BadInput
from maillot.i18n import translate
from maillot.server.errors import Refusal
from maillot.server.http import new_games
from maillot.server.http.dependencies import Caller, Me
from maillot.server.http.routes.honours import count_old_games
from maillot.server.players import archive, importing
from maillot.server.tables import vetting
from maillot.server.tables.history import rebuild
from maillot.server.tables.seating import HUMAN, STAND_IN

router = APIRouter(prefix="/api/me", tags=["player"])

WORKING_SECONDS = 20.0
"""Then an import answers, within a proxy's patience, and says how many games are left."""

FILE_BODY = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}}


class SkippedGame(TypedDict):
    race: str
    cause: str


class Imported(TypedDict):
    items: int
    honours: int
    games: int
    skipped: list[SkippedGame]
    remaining: int
    """Games that there was no time for. Send the file again."""


@router.get("/export", response_class=Response)
async def export_player(me: Me) -> Response:
    """Names, library, bin, honours and the record of each game. Nothing in it opens a door on this server."""
    await count_old_games(me, WORKING_SECONDS)
    file = await me.run_job(archive.write, me.services.database.path, me.player)
    # Not .zip, which Safari would unpack.
    saving = f'attachment; filename="player-{time.strftime("%Y-%m-%d")}.maillot"'
    return Response(file, media_type="application/octet-stream", headers={"content-disposition": saving})


@router.post("/import", openapi_extra=FILE_BODY)
async def import_player(request: Request, me: Me) -> Imported:
    """Adds whatever is not here yet. Games come as practice, with bots in the other people's seats."""
    database, file = me.services.database, await request.body()
    contents = await me.run_job(archive.read, file)
    items, honours = await importing.add_contents(database, me.player, contents, me.services.players.quotas)
    here = importing.races_here(database, me.player)
    waiting = list({game.race: game for game in contents.games if game.race not in here}.values())[::-1]
    answer: Imported = {"items": items, "honours": honours, "games": 0, "skipped": [], "remaining": 0}
    until = time.monotonic() + WORKING_SECONDS
    while waiting and time.monotonic() < until:
        game = waiting.pop()
        try:
            if answer["games"]:
                me.tables.check_room(me.player, None)
            else:
                me.check_room()  # an import counts once against its address
            await _add_game(me, game, await asyncio.to_thread(archive.record_in, file, contents.folder, game))
            answer["games"] += 1
        except BadInput as error:
            answer["skipped"].append({"race": game.race, "cause": error.text()})
        except Refusal as refusal:
            answer["skipped"].append({"race": game.race, "cause": translate(refusal.message)})
    answer["remaining"] = len(waiting)
    return answer


async def _add_game(me: Caller, game: archive.ArchivedGame, file: bytes) -> None:
    record = await me.run_job(vetting.read_upload, file, me.services.limits)
    async with me.tables.replaying:
        tour = await rebuild(record)
    players = [player if player == HUMAN or player in BOTS else STAND_IN for player in game.players]
    seating = new_games.practice(tour, players, me.player)
    seating.paused = not tour.over
    table = await me.tables.add(tour, seating)
    await importing.note_game(me.services.database, me.player, game.race, table.id)
