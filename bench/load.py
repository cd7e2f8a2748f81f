"""Loads a server on loopback: 200 tables at a move a second, then 1,000 at a move every ten seconds.

Each table is one player on the default orders against `club` bots, in the newest edition, with a socket
open; half ride each game. A move also plays and commits all that follows it up to the next prompt. One more
table plays `champion` bots. Exits non-zero if a case misses 100 ms at the 99th percentile, or passes 1 GB.
"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import psutil
from pydantic_core import from_json
from serving import Server, serving
from websockets.asyncio.client import ClientConnection, connect

from maillot.engine import COMPILED
from maillot.files.catalogue import newest_edition
from maillot.server.limits import Limits
from maillot.server.process import fit_to_open_files
from maillot.server.tokens import new_token

TARGET_MS = 100
TARGET_MB = 1000
CASES = [(200, 1.0), (1000, 10.0)]  # tables, and seconds between each one's moves
WARM_UP_SECONDS = 3
TOURS: list[dict[str, Any]] = [{"game": "aqlt", "tour": "tour"}, {"game": "etapa", "tour": "week"}]
CHAMPIONS = {"game": "aqlt", "tour": "tour", "seats": [{"player": "champion"}] * 4}


class Player:
    """Speaks HTTP by itself: a client library would use as much of the machine as the server does."""

    def __init__(self, url: str, table: dict[str, Any], every: float, go: asyncio.Event) -> None:
        self.waits: list[float] = []
        self.actions = 0
        self.seated = asyncio.Event()
        self._authority = url.removeprefix("http://")
        self._table = {**table, "options": {"edition": newest_edition(table["game"])}}
        self._every = every
        self._go = go
        self._cookie = f"maillot={new_token()}"
        self._heard = asyncio.Event()
        self._seen: dict[str, Any] = {}
        self._line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def play(self) -> None:
        while True:
            path = f"/api/tables/{(await self._post('/api/tables', self._table))['id']}"
            address = f"ws://{self._authority}{path}/socket"
            async with connect(address, additional_headers={"Cookie": self._cookie}, proxy=None) as socket:
                self._seen = json.loads(await socket.recv())
                self.seated.set()
                following = asyncio.create_task(self._follow(socket))
                try:
                    await self._ride(path)
                finally:
                    following.cancel()

    async def _follow(self, socket: ClientConnection) -> None:
        async for text in socket:
            message = from_json(text)
            self._seen |= {key: message[key] for key in ("table", "turn") if key in message}
            self._heard.set()
            if message["type"] == "update":
                self.actions += message["played"] - message["since"]

    async def _ride(self, path: str) -> None:
        await self._go.wait()
        tick = time.perf_counter() + self._every * random.random()
        while self._seen["table"]["status"] != "over":
            if turn := self._seen["turn"]:
                self._seen["turn"] = None
                await asyncio.sleep(tick - time.perf_counter())
                await self._post(f"{path}/moves", {"turn": turn["id"], "action": turn["choices"][0]["id"]})
                # From when the move was due, so that a late start hides no delay.
                self.waits.append(1000 * (time.perf_counter() - tick))
                tick += self._every
            elif self._seen["table"]["paused"]:
                self._seen["table"]["paused"] = False
                await self._post(f"{path}/next", {})
            else:
                self._heard.clear()
                await self._heard.wait()
                tick = max(tick, time.perf_counter())

    async def _post(self, path: str, data: dict[str, Any]) -> Any:
        if self._line is None or self._line[0].at_eof():
            self._line = await asyncio.open_connection(*self._authority.split(":"))
        reader, writer = self._line
        body = json.dumps(data)
        writer.write(
            f"POST {path} HTTP/1.1\r\nHost: {self._authority}\r\nCookie: {self._cookie}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        if not head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{path}: {answer!r}")
        return json.loads(answer)


def megabytes(server: psutil.Process) -> float:
    """Resident memory of the server and its workers."""
    return sum(process.memory_info().rss for process in (server, *server.children(recursive=True))) / 1e6


async def measure(server: Server, tables: int, every: float, seconds: int, order: str) -> bool:
    """Prints a line of figures, and says whether the server kept up."""
    go = asyncio.Event()
    champions = Player(server.url, CHAMPIONS, every, go)
    players = [
        Player(server.url, {**TOURS[number % 2], "order": order}, every, go) for number in range(tables)
    ]
    process = psutil.Process(server.process.pid)
    async with asyncio.TaskGroup() as group:
        tasks = []
        for player in (champions, *players):
            tasks.append(group.create_task(player.play()))
            await player.seated.wait()
        gc.freeze()  # or this program's own pauses would be counted as the server's
        go.set()
        await asyncio.sleep(WARM_UP_SECONDS)
        for player in (champions, *players):
            player.waits, player.actions = [], 0
        worked = sum(process.cpu_times()[:2])
        peak = 0.0
        for _ in range(seconds):
            await asyncio.sleep(1)
            peak = max(peak, megabytes(process))
        worked = sum(process.cpu_times()[:2]) - worked
        for task in tasks:
            task.cancel()

    waits = [wait for player in players for wait in player.waits]
    percentiles = statistics.quantiles(waits, n=100, method="inclusive")
    actions = sum(player.actions for player in players)
    print(
        f"{tables:6} {len(waits) / seconds:8.0f} {actions / seconds:10.0f} {percentiles[49]:7.1f} "
        f"{percentiles[98]:7.1f} {max(waits):7.0f} {peak:5.0f} {100 * worked / seconds:6.0f} "
        f"{1000 * worked / len(waits):12.2f} {champions.actions:15}",
        flush=True,
    )
    return percentiles[98] < TARGET_MS and peak < TARGET_MB


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, help="one case with so many tables, instead of the two")
    parser.add_argument("--every", type=float, default=1, help="with --tables: seconds between moves")
    parser.add_argument("--seconds", type=int, default=90)
    parser.add_argument("--order", choices=["always", "matters"], default="matters")
    parser.add_argument("--saturate", action="store_true", help="add a quarter more tables until it misses")
    arguments = parser.parse_args()
    fit_to_open_files(Limits())
    print(f"{'Compiled' if COMPILED else 'Plain'} engine, {psutil.cpu_count()} cores")
    print("tables  moves/s  actions/s  p50 ms  p99 ms  max ms    MB  CPU %  CPU ms/move  champion moves")

    def keeps_up(tables: int, every: float) -> bool:
        with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
            return asyncio.run(measure(server, tables, every, arguments.seconds, arguments.order))

    missed = False
    for tables, every in [(arguments.tables, arguments.every)] if arguments.tables else CASES:
        kept_up = keeps_up(tables, every)
        missed |= not kept_up
        while kept_up and arguments.saturate:
            tables = round(tables * 1.25)
            kept_up = keeps_up(tables, every)
    sys.exit(missed)


if __name__ == "__main__":
    main()
