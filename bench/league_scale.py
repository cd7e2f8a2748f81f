"""Times a league of 200 members and 21 stages: its page against that of a league of 20, and its last close.

A few members' first 20 stages are ridden by the server, and copied in the database to fill both leagues. The
close is the dearest that can come: the server has just started, and nobody has ridden the stage.
"""

import argparse
import json
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from league_serving import LeagueServer, Visitor, wish
from playwright.sync_api import sync_playwright

from maillot.server.storage.folder import FILE_NAME

STAGES = 21
SMALL, LARGE = 20, 200
RIDDEN = 4
MOVE_SECONDS = 0.1
TABLE_ROWS = {"tables": "id", "records": "table_id", "moves": "table_id", "members": "table_id"}


def found(server: LeagueServer, organiser: Visitor) -> str:
    league = f"leagues/{organiser.post('leagues', **wish('etapa', STAGES))['id']}"
    for number in range(1, RIDDEN):
        Visitor(server).post(f"{league}/join", name=f"Member {number}")
    return league


def fill(folder: Path, league: str, size: int) -> None:
    """Copies the members who are still racing, with their tables and rides, until there are `size`."""
    league = league.removeprefix("leagues/")
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        database.execute("UPDATE league_rides SET rate_at = NULL")
        rows = database.execute("SELECT member FROM league_members WHERE league = ?", [league])
        racing = [member for (text,) in rows if (member := json.loads(text))["standing"]["out_in"] is None]
        for number in range(RIDDEN, size):
            source = racing[number % len(racing)]
            table, player = f"{league}-{number}", f"player-{league}-{number}"
            for name, key in TABLE_ROWS.items():
                database.execute(
                    f"CREATE TEMP TABLE copy AS SELECT * FROM {name} WHERE {key} = ?", [source["table"]]
                )
                database.execute(f"UPDATE copy SET {key} = ?", [table])
                database.execute(f"INSERT INTO {name} SELECT * FROM copy")
                database.execute("DROP TABLE copy")
            member = {
                **source,
                "number": number,
                "player": player,
                "name": f"Member {number}",
                "table": table,
            }
            database.execute(
                "INSERT INTO league_members VALUES (?, ?, ?, ?)", (league, number, player, json.dumps(member))
            )
            database.execute(
                "INSERT INTO league_rides (league, member, stage, ride)"
                " SELECT league, ?1, stage, json_set(ride, '$.member', ?1, '$.table', ?2)"
                " FROM league_rides WHERE league = ?3 AND member = ?4",
                (number, table, league, source["number"]),
            )


def move_times(player: Visitor, goes_on: Callable[[], bool]) -> list[float]:
    """Of a live table's moves, in milliseconds."""
    times: list[float] = []
    table = ""
    while goes_on():
        seen = player.get(table) if table else None
        if seen is None or seen["table"]["status"] == "over":
            table = f"tables/{player.post('tables', game='etapa', options={'edition': 2})['id']}"
        elif turn := seen["turn"]:
            began = time.perf_counter()
            player.post(f"{table}/moves", turn=turn["id"], action=turn["choices"][0]["id"])
            times.append(1000 * (time.perf_counter() - began))
        time.sleep(MOVE_SECONDS)
    return times


def time_the_close(server: LeagueServer, organiser: Visitor, league: str) -> float:
    def spread(times: list[float]) -> str:
        slow = quantiles(times, n=20)[-1]
        return f"median {median(times):.0f} ms, 95th percentile {slow:.0f} ms, of {len(times)}"

    player, until = Visitor(server), time.monotonic() + 6
    at_rest = move_times(player, lambda: time.monotonic() < until)
    server.set_clock(organiser.get(league)["stages"][-1]["closes"])
    began = time.monotonic()
    meanwhile = move_times(player, lambda: organiser.get(league)["status"] != "over")
    seconds, until = time.monotonic() - began, time.monotonic() + 6
    rating = move_times(player, lambda: time.monotonic() < until)
    print(f"The close for {LARGE} members (and for the {SMALL}) was settled in {seconds:.1f} s.")
    print(f"Live moves before it: {spread(at_rest)}\n  during it: {spread(meanwhile)}")
    print(f"  while the coach rates the rides: {spread(rating)}")
    return seconds


def time_the_pages(server: LeagueServer, organiser: Visitor, leagues: dict[int, str], rounds: int) -> float:
    """In turn, and each time after a change, so that no ranking is served from memory."""
    times: dict[int, list[float]] = {size: [] for size in leagues}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context()
        context.add_cookies(
            [{"name": "maillot", "value": organiser.http.cookies["maillot"], "url": server.url}]
        )
        page = context.new_page()
        for turn in range(rounds + 1):
            for size, league in leagues.items():
                organiser.post(f"{league}/join", name=f"Organiser {turn}")
                with closing(sqlite3.connect(server.folder / FILE_NAME)) as database, database:
                    database.execute("UPDATE leagues SET revision = revision + 1")
                page.goto(f"{server.url}/{league.replace('leagues', 'league')}", wait_until="commit")
                shown = page.wait_for_function(
                    "() => document.querySelector('.league-table td') && performance.now()"
                )
                times[size].append(shown.json_value())
        browser.close()
    small, large = (median(times[size][1:]) for size in (SMALL, LARGE))
    print(f"The page: {small:.0f} ms for {SMALL}, {large:.0f} ms for {LARGE}, {large / small:.2f} times.")
    return large / small


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="how often each page is opened")
    settings = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, LeagueServer(Path(folder)) as server:
        organiser = Visitor(server)
        leagues = {size: found(server, organiser) for size in (SMALL, LARGE)}
        server.set_clock(organiser.get(leagues[LARGE])["stages"][-1]["opens"])
        for league in leagues.values():
            organiser.wait_until_ridden(league, STAGES - 1)
        server.kill()
        for size, league in leagues.items():
            fill(server.folder, league, size)
        server.start()
        seconds = time_the_close(server, organiser, leagues[LARGE])
        with closing(sqlite3.connect(server.folder / FILE_NAME)) as database, database:
            database.execute("UPDATE league_rides SET rate_at = NULL")
        ratio = time_the_pages(server, organiser, leagues, settings.rounds)
    sys.exit(seconds > 60 or ratio > 2)


if __name__ == "__main__":
    main()
