"""Has the coach go through each finished ride, in a worker, for its skill, its luck and its ghost."""

import logging
import time
from typing import Final, NamedTuple

from maillot.files.records import to_record
from maillot.lab.skill import rate
from maillot.server.leagues.ghosts import ghost_of
from maillot.server.leagues.model import SEAT, Ride
from maillot.server.leagues.store import LeagueStore, Rows
from maillot.server.tables.stored_game import StoredGame
from maillot.server.workers.pool import Workers
from maillot.server.workers.position import Position

log = logging.getLogger(__name__)

FIRST: Final = 0.0
LAST: Final = 1.0
"""Places in the queue: people wait for their own rides, and hardly for those that a bot rode."""
RETRY_SECONDS = 300
_ASKER = "leagues"


class Figures(NamedTuple):
    skill: float
    luck: float
    rounds: list[int]


async def rate_next(store: LeagueStore, workers: Workers) -> bool:
    """Returns whether a ride was waiting."""
    waiting = store.rows.next_to_rate(time.time())
    if waiting is None:
        return False
    league_id, ride = waiting
    assert ride.table is not None
    assert ride.result is not None
    position = Position(StoredGame(store.path, ride.table, take_backs=0, names=()), ride.result.last_move)
    figures = None
    try:
        figures = await workers.run_for(
            _ASKER, _figures, position, ride.stage_at_table, ride.result.first_move, ride.chosen
        )
    except Exception as error:  # one ride must not hold up the queue
        log.warning("The ride at table %s is not rated yet: %r", ride.table, error)
    await store.commit(lambda rows: _note(rows, league_id, ride, figures))
    return True


def _figures(position: Position, stage: int, first_move: int, chosen: list[int]) -> Figures:
    record = to_record(position.tour())
    rating = rate(record, stage, SEAT, chosen)
    return Figures(round(rating["skill"], 1), round(rating["luck"], 3), ghost_of(record, stage, first_move))


def _note(rows: Rows, league_id: str, ride: Ride, figures: Figures | None) -> None:
    if rows.ride(league_id, ride.member, ride.stage) is None:
        return  # its member has gone meanwhile
    if figures is None:
        rows.save_ride(league_id, ride, time.time() + RETRY_SECONDS)
        return
    if ride.skill is None:
        member = rows.member(league_id, ride.member)
        member.rated += 1
        member.skill_total += figures.skill
        rows.save_member(league_id, member)
        ride.skill = figures.skill
    ride.luck, ride.rounds = figures.luck, figures.rounds
    rows.save_ride(league_id, ride)
    rows.revise(league_id)
