"""A `maillot serve` process whose leagues read a clock that the benchmark can put forward.

Run as a program, this is that server. Nothing else about it differs.
"""

import re
import ssl
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Self

import httpx

from maillot.files import catalogue
from maillot.server.leagues.registry import LeagueRegistry

PATIENCE_SECONDS = 900
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # never used, but each client would load certificates


class LeagueServer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.url = ""
        self._process: subprocess.Popen[str] | None = None
        self.set_clock(time.time())

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def set_clock(self, now: float) -> None:
        draft = self.folder / "clock.new"
        draft.write_text(str(now - time.time()))
        draft.replace(self.folder / "clock")

    def start(self) -> None:
        python = [sys.executable, "-W", "ignore:resource_tracker"]  # it reports tidying up after each kill
        self._process = subprocess.Popen([*python, __file__, self.folder], stdout=subprocess.PIPE, text=True)
        found = self._process.stdout and re.search(r"http://[\d.:]+", self._process.stdout.readline())
        if not found:
            sys.exit("The server did not start.")
        self.url = found[0]

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None


class Visitor:
    """One player's cookie, which outlives any server."""

    def __init__(self, server: LeagueServer) -> None:
        self.http = httpx.Client(timeout=120, trust_env=False, verify=_TLS)
        self._server = server

    def get(self, path: str) -> Any:
        return self.send("GET", path).json()

    def post(self, path: str, /, **body: object) -> Any:
        return self.send("POST", path, body).json()

    def send(self, method: str, path: str, body: object = None) -> httpx.Response:
        while True:
            response = self.http.request(method, f"{self._server.url}/api/{path}", json=body)
            if response.status_code != 429 or "league" in response.text:
                return response.raise_for_status()
            time.sleep(0.2)  # it has clicked faster than a person

    def whole_table(self, league: str) -> list[Any]:
        return list(self.get(f"{league}/rankings/general")["rows"])

    def wait_until_ridden(self, league: str, stages: int, pause: float = 0.2) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while any(row["ridden"] < stages for row in self.whole_table(league)):
            if time.monotonic() > deadline:
                sys.exit(f"Stage {stages} was not settled.")
            time.sleep(pause)


def wish(game: str, stages: int) -> dict[str, object]:
    """A league of a stage a day in the newest edition, over the game's longest tour, again and again."""
    races = [catalogue.tour(game, name) for name in catalogue.tour_ids(game)]
    route = max((race["stages"] for race in races), key=len)
    return {
        "game": game,
        "tour": {"name": "Benchmark", "stages": [route[n % len(route)] for n in range(stages)]},
        "options": {"edition": catalogue.newest_edition(game)},
    }


def _serve(folder: Path) -> None:
    from maillot.cli import main

    LeagueRegistry.clock = staticmethod(lambda: time.time() + float((folder / "clock").read_text()))
    sys.argv = ["maillot", "serve", "--no-browser", "--port", "0", "--data", str(folder)]
    main()


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
