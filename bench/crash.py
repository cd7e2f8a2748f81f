"""Kills the server with SIGKILL at random moments of play, and checks that nothing is lost.

After every kill, each record must hold every acknowledged move and all that it held before, and each
player's library, names and devices must be as acknowledged. At the end every game must finish, and count
once in its player's honours. Exits with status 1 otherwise.
"""

import argparse
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import httpx
from crash_players import Keeper
from serving import Browser, serving

STALLED_SECONDS = 60
MOST_WRITES = 80  # between two kills
PAUSE_SECONDS = 0.04  # keeps each player within the server's limit on requests

# The last has a bot that thinks in a worker, so that some kills catch it thinking.
TABLES: list[dict[str, Any]] = [
    {"game": "aqlt", "order": "always"},
    {"game": "etapa", "guided": True, "order": "always"},
    {"game": "aqlt", "tour": {"name": "Two days", "stages": ["cicada", "brittany"]}},
    {"game": "aqlt", "seats": [{"player": "human"}, {"player": "pro"}]},
]


@dataclass
class Game:
    id: str
    acknowledged: dict[int, str] = field(default_factory=dict)
    recorded: list[Any] = field(default_factory=list)
    unanswered: dict[str, str] | None = None
    over: bool = False


class Player:
    """Plays one kind of table, again and again."""

    def __init__(self, table: dict[str, Any], seed: int) -> None:
        self.games: list[Game] = []
        self.faults: set[str] = set()
        self._table = table
        self._browser = Browser()
        self._random = random.Random(seed)

    def play_until_killed(self, url: str) -> None:
        try:
            while True:
                if not self.games or self.games[-1].over:
                    self.games.append(Game(self._browser.post(f"{url}/api/tables", **self._table)["id"]))
                self._step(url, self.games[-1])
        except httpx.TransportError:
            return

    def finish(self, url: str) -> None:
        for game in self.games:
            played, since = -1, time.monotonic()
            while not game.over:
                if (now := self._step(url, game)) != played:
                    played, since = now, time.monotonic()
                elif time.monotonic() - since > STALLED_SECONDS:
                    self.faults.add(f"table {game.id} has stalled at move {played}")
                    break
        finished = self._browser.get(f"{url}/api/me/honours")["finished"]
        if finished != sum(game.over for game in self.games):
            self.faults.add(f"honours count {finished} of a player's {len(self.games)} games")

    def audit(self, url: str, games: list[Game]) -> None:
        for game in games:
            moves = self._browser.get(f"{url}/api/tables/{game.id}/record")["moves"]
            if moves[: len(game.recorded)] != game.recorded:
                self.faults.add(f"table {game.id} has changed its past")
            for played, action in game.acknowledged.items():
                if len(moves) < played or moves[played - 1][0] != action:
                    self.faults.add(f"table {game.id} has lost move {played} ({action})")
            game.recorded = moves

    def _step(self, url: str, game: Game) -> int:
        time.sleep(PAUSE_SECONDS)
        table = f"{url}/api/tables/{game.id}"
        seen = self._browser.get(table)
        game.over = seen["table"]["status"] == "over"
        if game.unanswered is None and (turn := seen["turn"]):
            game.unanswered = {"turn": turn["id"], "action": self._random.choice(turn["choices"])["id"]}
        if game.unanswered:  # like the page, send again what a kill left unanswered
            played = self._browser.post(f"{table}/moves", **game.unanswered)["played"]
            game.acknowledged[played], game.unanswered = game.unanswered["action"], None
        elif seen["table"]["paused"]:
            self._browser.post(f"{table}/next")
        return int(seen["played"])


def wait_for_writes(keepers: list[Keeper], count: int) -> None:
    """By the clock alone, a slow machine would be killed before it had written anything."""

    def written() -> int:
        return sum(keeper.acknowledged.copy().total() for keeper in keepers)

    wanted, until = written() + count, time.monotonic() + STALLED_SECONDS
    while written() < wanted and time.monotonic() < until:
        time.sleep(PAUSE_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    moments = random.Random(arguments.seed)
    players = [Player(table, moments.getrandbits(32)) for table in TABLES * 2]
    keepers = [Keeper(moments.getrandbits(32)) for _ in range(4)]
    clients: list[Player | Keeper] = [*players, *keepers]

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(len(clients)) as threads:
        for _ in range(arguments.kills):
            with serving(Path(folder)) as server:
                for player in players:
                    player.audit(server.url, player.games[-2:])
                for keeper in keepers:
                    keeper.audit(server.url)
                playing = [threads.submit(client.play_until_killed, server.url) for client in clients]
                wait_for_writes(keepers, moments.randrange(MOST_WRITES))
                time.sleep(moments.uniform(0.05, 1.5))
            for thread in playing:
                thread.result()
        with serving(Path(folder)) as server:
            for thread in [threads.submit(player.finish, server.url) for player in players]:
                thread.result()
            for player in players:
                player.audit(server.url, player.games)
            for keeper in keepers:
                keeper.audit(server.url)

    games = [game for player in players for game in player.games]
    faults = sorted(fault for client in clients for fault in client.faults)
    moves = sum(len(game.acknowledged) for game in games)
    finished = sum(game.over for game in games)
    print(f"{arguments.kills} kills, {moves} acknowledged moves, {finished} of {len(games)} games finished")
    writes = sum((keeper.acknowledged for keeper in keepers), Counter[str]())
    kinds = ", ".join(f"{count} {kind}" for kind, count in writes.most_common())
    print(f"{writes.total()} acknowledged writes of players: {kinds}")
    print(*faults or ["Nothing was lost."], sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
