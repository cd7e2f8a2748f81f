import json
import os
import re
import signal
import subprocess
import sys

import psutil
import pytest

import maillot
from tests.cli.running import run

RACE = ("simulate", "--game", "aqlt", "--stage", "chevreuse", "--seed", "4")
FEW = (*RACE, "--races", "8", "--jobs", "1")

BOTS = """
from dataclasses import dataclass
import os

from helper import FIRST

@dataclass
class Chatty:
    def decide(self, game):
        print("thinking")
        return game.decision.actions[FIRST]

class Broken:
    def decide(self, game):
        return 1 / 0

class Fussy:
    def decide(self, game):
        return game.decision.actions[FIRST] if game.decision.seat < 2 else None

class Fatal:
    def decide(self, game):
        os._exit(1)
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "mybot.py").write_text(BOTS)
    (tmp_path / "helper.py").write_text("FIRST = 0")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def launch(*arguments, **more):
    command = [sys.executable, "-m", "maillot", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **more)


def test_json_has_the_promised_keys():
    summary = run(*FEW, "--bots", "club, random", "--json").json
    assert {"races", "compiled", "rider_moves", "seconds", "digest", "bots"} <= set(summary)
    assert [list(bot) for bot in summary["bots"]] == [
        ["name", "wins", "share", "interval", "ms_per_decision"]
    ] * 2


def test_tables_show_bots_seats_and_balance():
    result = run(*FEW, "--option", "timing=prose", "--riders", "4")
    assert result.status == 0
    for heading in ("Wins by bot", "Wins by seat", "Seat 3", "95% interval", "Balance", "Digest"):
        assert heading in result.out


def test_files_are_written_where_asked(folder):
    (folder / "house.toml").write_text("[moving]\nreach = 0")
    result = run(*FEW, "--against", "house.toml", "--csv", "a.csv", "--report", "a.html", "--save", "records")
    assert "What the house rules change" in result.out
    assert len((folder / "a.csv").read_text().splitlines()) == 17
    assert "<svg" in (folder / "a.html").read_text()
    assert run("replay", "records/race-8-against.json").status == 0


def test_the_digest_is_the_same_with_more_jobs_in_plain_python(folder):
    bots = ("--bots", "mybot.py:Chatty,club,random", "--json")
    with launch(
        *RACE, "--races", "8", "--jobs", "2", *bots, env={**os.environ, "MAILLOT_PURE": "1"}
    ) as plain:
        out, err = plain.communicate()
    assert "thinking" in err
    assert not json.loads(out)["compiled"]
    assert json.loads(out)["digest"] == run(*FEW, *bots).json["digest"]


def test_the_digest_is_the_same_on_a_dask_cluster(folder):
    distributed = pytest.importorskip("distributed")
    bots = ("--bots", "mybot.py:Chatty,club", "--json")
    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "scheduler_kwargs": {"dashboard": False},
    }
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, **loopback) as cluster:
        clustered = run(*FEW, *bots, "--scheduler", cluster.scheduler_address).json
    assert clustered["digest"] == run(*FEW, *bots).json["digest"]


def test_a_malformed_scheduler_address_is_refused():
    pytest.importorskip("distributed")
    result = run(*FEW, "--scheduler", "carrier-pigeon://")
    assert result.status == 2
    assert "unknown address scheme" in result.err


def test_a_scheduler_without_dask_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = run(*FEW, "--scheduler", "never-contacted")
    assert (result.status, result.out) == (2, "")
    assert "maillot[cluster]" in result.err


def test_a_bot_that_fails_in_a_worker_leaves_its_record(folder):
    result = run(*RACE, "--jobs", "2", "--bots", "club,mybot.py:Broken")
    assert result.status == 2
    assert "ZeroDivisionError: division by zero (mybot.py, line 15)" in result.err
    assert maillot.load(re.search(r"bot-failure-\d+\.json", result.err)[0]).decision.seat == 1


def test_the_races_before_a_failure_are_still_reported(folder):
    result = run(*FEW, "--bots", "mybot.py:Fussy,club,club", "--json")
    assert (result.status, json.loads(result.out)["races"]) == (2, 2)
    assert "in race 3 at move 2, played None, which is illegal" in result.err


def test_a_bot_that_kills_its_worker_is_reported(folder):
    result = run(*RACE, "--jobs", "2", "--bots", "club,mybot.py:Fatal")
    assert result.status == 2
    assert "ended abruptly" in result.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_prints_what_it_has_and_leaves_no_worker(folder, jobs):
    os.mkfifo(folder / "races.csv")  # reading it waits for the first races, without a clock
    endless = (*RACE, "--races", "100000000", "--jobs", jobs, "--csv", "races.csv", "--json")
    as_in_a_terminal = {
        "start_new_session": True,
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    }
    with launch(*endless, **as_in_a_terminal) as simulator, (folder / "races.csv").open() as sheet:
        rows = [sheet.readline(), sheet.readline()]
        workers = [
            child
            for child in psutil.Process(simulator.pid).children()
            if "spawn_main" in str(child.cmdline())
        ]
        os.killpg(simulator.pid, signal.SIGINT)
        rows += sheet.readlines()
        out, err = simulator.communicate()
    summary = json.loads(out)
    assert (simulator.returncode, err, summary["interrupted"]) == (130, "", True)
    assert summary["races"] == len(rows) - 1
    assert (
        summary["digest"] == run(*RACE, "--races", summary["races"], "--jobs", "1", "--json").json["digest"]
    )
    assert not any(worker.is_running() for worker in workers)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--game", "chess"), "aqlt or etapa"),
        (("--stage", "alpes"), 'did you mean "alps"'),
        (("--tour", "tour"), "not both"),
        (("--bots", "club,club,club,club,club"), "2, 3 or 4 teams"),
        (("--bots", "club,genius"), "random, amateur, club, pro, champion"),
        (("--races", "0"), "at least 1"),
        (("--jobs", "0"), "--jobs"),
        (("--option", "broom=on"), "broom_wagon"),
        (("--rules", "absent.toml"), "absent.toml: there is no such file"),
        (("--against", "absent.toml"), "absent.toml: there is no such file"),
        (("--csv", "absent/races.csv"), "absent/races.csv: cannot be written"),
        (("--report", "absent/report.html"), "absent/report.html"),
        (("--save", "mybot.py"), "mybot.py: cannot be written"),
        (("--stage", "queen"), "this stage is for Etapa"),
    ],
)
def test_bad_input_exits_2_with_its_cause(folder, arguments, message):
    result = run(*FEW, *arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_the_game_need_not_be_named_if_the_stage_tells_it():
    assert run("simulate", "--stage", "kemmel", "--races", 1, "--json").json["game"] == "etapa"
    assert run("simulate").err == "--game: missing; choose aqlt or etapa\n"


def test_a_comparison_between_editions_names_both(tmp_path):
    (tmp_path / "second.toml").write_text("edition = 2", encoding="utf-8")
    arguments = ("--stage", "kemmel", "--races", 1, "--jobs", 1, "--against", tmp_path / "second.toml")
    assert "edition 1 against edition 2" in run("simulate", *arguments).out
