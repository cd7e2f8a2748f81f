import re
import subprocess
import sys

import pytest

from maillot.cli.app import COMMANDS
from maillot.engine import COMPILED
from tests.cli.running import run


def test_the_version_says_which_engine_runs():
    build = "compiled" if COMPILED else "plain Python"
    assert re.fullmatch(rf"maillot \d+\.\d+\.\d+ \({build} engine\)\n", run("--version").out)


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_every_command_is_listed_and_has_help(command):
    assert command[-1] in run(*command[:-1], "--help").out
    assert run(*command, "-h").out.startswith(f"Usage: maillot {' '.join(command)}")


@pytest.mark.parametrize(("arguments", "port"), [((), None), (("--port", "9"), 9)])
def test_without_a_command_it_serves(monkeypatch, arguments, port):
    served = []

    def serve(port: int | None = None):
        served.append(port)

    monkeypatch.setattr("maillot.cli.serve.serve", serve)
    assert run(*arguments).status == 0
    assert served == [port]


@pytest.mark.parametrize(
    "arguments", [("simulat",), ("stage", "shw"), ("replay",), ("stage", "list", "--no")]
)
def test_a_wrong_command_line_exits_2(arguments):
    result = run(*arguments)
    assert (result.status, result.out) == (2, "")
    assert "Error" in result.err


def test_a_command_imports_only_what_it_needs():
    command = [sys.executable, "-X", "importtime", "-m", "maillot", "stage", "list"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert not re.search(r"\| +(fastapi|numpy|distributed|maillot\.server|maillot\.lab)\b", imports)
