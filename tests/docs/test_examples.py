"""Runs the manual. A block whose first line is a comment such as `# mybot.py` is saved under that name."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import maillot
from maillot.cli.app import COMMANDS
from maillot.engine.registry import BOXES
from tests.cli.running import run

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FILE_NAME = re.compile(r"# ([\w-]+\.\w+)\n")

# The pages whose commands need no browser, and no file but those that they show.
SELF_CONTAINED = [
    ROOT / "docs" / f"{name}.md"
    for name in ("bots", "commands", "house-rules", "score-keeper", "simulator", "stages")
]


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language=None):
    fences = (token for token in MarkdownIt().parse(text_of(page)) if token.type == "fence")
    return [fence for fence in fences if language in (None, fence.info)]


@pytest.fixture
def folder(page, tmp_path, monkeypatch):
    for block in blocks(page):
        if name := FILE_NAME.match(block.content):
            (tmp_path / name[1]).write_text(block.content, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_a_page_s_python_runs_from_top_to_bottom(page, folder):
    script = ""
    for block in blocks(page, "python"):
        # Blank lines keep the script's line numbers those of the page.
        script += "\n" * (block.map[0] + 1 - script.count("\n")) + block.content
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("page", SELF_CONTAINED, ids=lambda page: page.name)
def test_a_page_s_commands_run(page, folder):
    for line in "".join(block.content for block in blocks(page, "sh")).splitlines():
        program, *arguments = shlex.split(line, comments=True)
        if arguments[:2] == ["-m", "maillot.training"]:
            pytest.importorskip("maillot.training.__main__").main([*arguments[2:], "--races", "1"])
            continue
        if arguments[0] == "simulate":
            arguments += ["--races", "1", "--jobs", "1"]
        result = run(*arguments, stdin="quit\n")
        assert (program, result.status) == ("maillot", 0), result.err


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


def test_every_command_and_option_is_in_the_manual():
    commands = text_of(ROOT / "docs" / "commands.md")
    assert [name for name in COMMANDS if f"`maillot {' '.join(name)}" not in commands] == []
    assert [
        each.name for box in BOXES.values() for each in box.options if f"`{each.name}`" not in commands
    ] == []


def test_every_public_name_is_in_the_manual():
    api = text_of(ROOT / "docs" / "api.md")
    names = [*maillot.__all__, *(name for name in vars(maillot.Game) if not name.startswith("_"))]
    assert [name for name in names if not re.search(rf"[`. ]{name}\b", api)] == []


def test_every_key_that_the_manual_promises_is_there():
    game = maillot.new_game("etapa", stage="kemmel", teams=2, seed=1)
    choice, view = game.choices()[0], game.view()
    bot = maillot.bot("club", seed=1)
    while not game.is_over:
        game.play(bot.decide(game))
    course = maillot.new_game("etapa", stage="queen").course()
    there = set(re.findall(r'"(\w+)":', json.dumps([choice, view, course, game.standings()])))
    table = text_of(ROOT / "docs" / "api.md").split("| Data | Keys |")[1].split("\n\n")[0]
    statuses = {"waiting", "riding", "finished", "out"}
    assert set(re.findall(r"`(\w+)`", table)) - statuses - there == set()
