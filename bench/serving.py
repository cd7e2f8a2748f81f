"""A `maillot serve` process on loopback, for the programs that measure it."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import httpx


class Server(NamedTuple):
    process: subprocess.Popen[str]
    url: str


@contextmanager
def serving(data: Path) -> Iterator[Server]:
    """Ends with SIGKILL, which the server must be able to take at any moment."""
    python = [sys.executable, "-W", "ignore:resource_tracker"]  # it reports tidying up after each kill
    command = [*python, "-m", "maillot", "serve", "--no-browser", "--port", "0", "--data", str(data)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            found = process.stdout and re.search(r"http://[\d.:]+", process.stdout.readline())
            if not found:
                sys.exit("The server did not start.")
            httpx.get(f"{found[0]}/api/tables", timeout=60, trust_env=False).raise_for_status()
            yield Server(process, found[0])
        finally:
            process.kill()


class Browser:
    """One player's cookie, which outlives any server."""

    def __init__(self) -> None:
        self.http = httpx.Client(timeout=60, trust_env=False)

    def get(self, url: str) -> Any:
        return self.http.get(url).raise_for_status().json()

    def post(self, url: str, **body: object) -> Any:
        return self.http.post(url, json=body).raise_for_status().json()
