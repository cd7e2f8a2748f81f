"""`maillot stage show`: a stage's road, summits and times."""

from pathlib import Path
from typing import Annotated

import typer

from maillot.cli.parameters import AnyGameOption, JsonOption, OptionsOption, RulesOption
from maillot.cli.standings import clock
from maillot.cli.terminal import console, print_json, print_table, say
from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.files.catalogue import default_rules
from maillot.files.options import check_options
from maillot.files.rulesets import read_rules
from maillot.files.stages import find_stage
from maillot.printing.card import heights_of

BLOCKS = " ▁▂▃▄▅▆▇█"
PROFILE_ROWS = 4
PROFILE_COLUMNS = 78
LEAST_RELIEF = 24  # so that a hillock is not drawn as a mountain


def show_stage(
    stage: Annotated[str, typer.Argument(metavar="NAME_OR_FILE", help="A built-in stage or a stage file.")],
    game: AnyGameOption = None,
    option: OptionsOption = None,
    rules: RulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check a stage, and show its road, summits and times."""
    course = find_course(stage, game, option, rules)
    if as_json:
        print_json(course)
    else:
        _print_course(course)


def find_course(stage: str, game: str | None, options: list[str] | None, rules: Path | None) -> Data:
    found = find_stage(stage, game)
    box = BOXES[found["game"]]
    rule_set = default_rules(box.id) if rules is None else read_rules(rules, box.id)
    return box.describe(found, rule_set, check_options(box.id, options))


def _print_course(course: Data) -> None:
    box = BOXES[course["game"]]
    spaces = f"{box.space_word}s"
    say(course["name"], "bold yellow")
    say(" · ".join([box.title, course["kind"], f"{course['length']} {spaces}", *_times(course)]))
    if course["about"]:
        say(course["about"])
    if console.encoding.startswith("utf"):
        say("\n".join(_profile(course)), "green")
    print_table(
        "Road", [f">{spaces.capitalize()}", "Terrain", ">Width", "Place"], map(_section, course["road"])
    )
    for key, title in (("summits", "Summits"), ("sprints", "Sprints"), ("checks", "Time checks")):
        if marks := course[key]:
            shown = [
                column for column in ("at", "name", "length", "category", "points") if column in marks[0]
            ]
            rows = ([_cell(mark[column]) for column in shown] for mark in marks)
            print_table(title, [column.capitalize() for column in shown], rows)


def _times(course: Data) -> list[str]:
    facts = []
    if course.get("km"):
        facts += [f"{course['km']:g} km", f"won in {clock(course['winner_seconds'])}"]
    if course.get("limit"):
        facts.append(f"time limit +{clock(course['limit'])}")
    return facts


def _section(section: Data) -> list[object]:
    span = f"{section['from']}-{section['to']}" if section["length"] > 1 else section["from"]
    terrain = f"{section['terrain']}, cobbles" if section.get("cobbles") else section["terrain"]
    names = dict.fromkeys(filter(None, map(section.get, ("place", "summit", "sprint", "check"))))
    return [span, terrain, section["width"], ", ".join(names)]


def _cell(value: object) -> object:
    return " ".join(map(str, value)) if isinstance(value, list) else value


def _profile(course: Data) -> list[str]:
    """A sketch of the heights, in rows of block characters."""
    heights, steps = heights_of(course["road"])[1:], len(BLOCKS) - 1
    scale = (PROFILE_ROWS * steps - 1) / max(*heights, LEAST_RELIEF)
    columns = min(console.width, PROFILE_COLUMNS)
    levels = [1 + round(heights[n * len(heights) // columns] * scale) for n in range(columns)]
    rows = (
        "".join(BLOCKS[max(0, min(level - row * steps, steps))] for level in levels).rstrip()
        for row in reversed(range(PROFILE_ROWS))
    )
    return ["", *filter(None, rows)]
