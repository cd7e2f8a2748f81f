"""Two costs that must not grow: the home list with the games stored, and a bot's decision with the tour.

Exits non-zero if either is more than twice as dear at the far end.
"""

import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from reopen import ride_into_last_stage
from serving import Browser, serving

from maillot.server.storage.folder import FILE_NAME
from maillot.server.tables.autoplay import bot_move
from maillot.server.tables.stored_game import StoredGame
from maillot.server.workers.position import Position

STORED = (100, 10_000)
DECISIONS = 40
COPY_TABLE = "INSERT INTO tables SELECT :id, 1, :n, NULL, summary, seating FROM tables WHERE id = :of"
COPY_MEMBER = (
    "INSERT INTO members (table_id, browser, updated, finished)"
    " SELECT :id, browser, :n, 1 FROM members WHERE table_id = :of"
)


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def home_list(browser: Browser, url: str, database: Path, table_id: str, games: int) -> float:
    """The home page's two requests, when all the stored games are this player's."""
    with closing(sqlite3.connect(database)) as stored, stored:
        (have,) = stored.execute("SELECT count(*) FROM tables").fetchone()
        copies = [{"id": f"copy{number}", "n": number, "of": table_id} for number in range(have, games)]
        for copying in (COPY_TABLE, COPY_MEMBER):
            stored.executemany(copying, copies)

    def visit() -> None:
        for query in ("finished=false", "finished=true&limit=30"):
            browser.get(f"{url}/api/tables?{query}")

    return statistics.median(milliseconds(visit) for _ in range(100))


def decision(game: StoredGame, first: int) -> tuple[float, float]:
    """As a worker does it: the time to get the position, and the time for that and `pro`'s choice."""
    Position(game, first).tour()
    positions = [Position(game, first + move) for move in range(1, 2 * DECISIONS + 1)]

    def choose(position: Position) -> None:
        bot_move("pro", position.tour())

    getting = [milliseconds(position.tour) for position in positions[:DECISIONS]]
    choosing = [milliseconds(partial(choose, position)) for position in positions[DECISIONS:]]
    return statistics.median(getting), statistics.mean(choosing)


def main() -> None:
    browser = Browser()
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        database = Path(folder) / FILE_NAME
        path, played = ride_into_last_stage(browser, server.url, "grand")
        table_id = path.rpartition("/")[2]
        few, many = (home_list(browser, server.url, database, table_id, games) for games in STORED)
        print(f"Home list: {few:.1f} ms among {STORED[0]} games, {many:.1f} ms among {STORED[1]:,}")
        game = StoredGame(database, table_id, 0, ())
        starts = Position(game, played).tour().stage_starts
        early, late = decision(game, starts[1]), decision(game, starts[-1])
        for name, start, (getting, whole) in (("2", starts[1], early), (len(starts), starts[-1], late)):
            print(f"Stage {name}, move {start:,}: {getting:.2f} ms to load, {whole:.0f} ms to decide")
    sys.exit(many > 2 * few or late[0] > 2 * early[0])


if __name__ == "__main__":
    main()
