"""A copy of Maillot gains Derny: a folder in engine/, one in content/, and its entry in the registry."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

import maillot
from tests.browser.conftest import chromium, open_page  # noqa: F401
from tests.browser.racing import CHOICES, RESULTS, TWO_TEAMS, open_race, ride_stage

HERE = Path(__file__).parent
ENTRY = '\nfrom maillot.engine.derny.box import DernyBox\nBOXES["derny"] = DernyBox()\n'
OTHERS_WORDS = re.compile(r"\b(fields?|trumps?|doping|broom|wagon|time trial)\b", re.IGNORECASE)


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    root = tmp_path_factory.mktemp("derny")
    package = shutil.copytree(
        Path(maillot.__file__).parent, root / "maillot", ignore=shutil.ignore_patterns("_compiled")
    )
    for folder in ("engine", "content"):
        shutil.copytree(HERE / folder, package / folder / "derny")
    with (package / "engine" / "registry.py").open("a", encoding="utf-8") as registry:
        registry.write(ENTRY)
    return {**os.environ, "PYTHONPATH": str(root), "PYTHONUNBUFFERED": "1"}


@pytest.fixture(scope="module")
def server(environment, tmp_path_factory):
    arguments = ["serve", "--no-browser", "--port", "0", "--data", tmp_path_factory.mktemp("data")]
    command = [sys.executable, "-m", "maillot", *arguments]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://[\w.:]+", process.stdout.readline())[0]
        finally:
            process.terminate()


def run(environment, *arguments):
    done = subprocess.run(
        [sys.executable, "-m", "maillot", *arguments], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_simulator_rides_it(environment, tmp_path):
    bots = ("--bots", "club,pro", "--races", "2", "--jobs", "1", "--seed", "1")
    figures = json.loads(run(environment, "simulate", "--game", "derny", *bots, "--json"))
    assert sum(bot["wins"] for bot in figures["bots"]) == 2


def test_the_server_offers_it_with_its_own_words(server):
    games = {game["id"]: game for game in httpx.get(f"{server}/api/catalogue", timeout=60).json()["games"]}
    assert [stage["name"] for stage in games["derny"]["stages"]] == ["The Oval"]
    assert "8 lengths" in httpx.get(f"{server}/api/games/derny/rulebook", timeout=60).text


@pytest.mark.browser
def test_the_race_page_rides_it_to_the_results(open_page):  # noqa: F811
    page = open_page()
    table = open_race(page, "derny", stage="oval", seats=TWO_TEAMS)
    expect(page.locator(CHOICES).first).to_contain_text("Hold the pace")
    expect(page.locator(CHOICES).first).to_have_attribute("aria-description", "3 lengths")
    assert OTHERS_WORDS.findall(page.locator("main").inner_text()) == []
    assert ride_stage(page) > 0
    expect(page.locator(RESULTS)).to_contain_text("The Oval")

    played = page.request.get(f"/api/tables/{table}/moments/0").json()["played"]
    last = page.request.get(f"/api/tables/{table}/moments/{played}").json()
    assert last["view"]["bell_rung"]
    assert any("There is the bell!" in line["text"] for line in last["lines"])
