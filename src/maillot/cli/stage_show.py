"""`maillot stage show`: a stage's road, summits and times."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import typer

from maillot.cli.game_lines import game_lines
from maillot.cli.parameters import AnyGameOption, JsonOption, OptionsOption, RulesOption
from maillot.cli.terminal import console, print_json, print_table, say
from maillot.engine.core.shapes import CourseView, LaidSection, Stage
from maillot.engine.registry import BOXES
from maillot.files.catalogue import stage_ids
from maillot.files.stages import built_in_stage, find_stage
from maillot.files.terms import Terms, find_terms
from maillot.files.words import fold
from maillot.printing.card import heights_of
from maillot.story import telling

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


def find_course(stage: str, game: str | None, options: list[str] | None, rules: Path | None) -> CourseView:
    found, terms = find_stage_and_terms(stage, game, options, rules)
    return telling.course(BOXES[found["game"]].describe(found, terms.rules, terms.options))


def find_stage_and_terms(
    stage: str, game: str | None, options: list[str] | None, rules: Path | None
) -> tuple[Stage, Terms]:
    found = find_stage(stage, game)
    terms = find_terms(found["game"], options, rules)
    # The game had to be known first, and only now is it known which edition's board an id stands for.
    if fold(stage) in map(fold, stage_ids(found["game"])):
        found = built_in_stage(found["game"], stage, terms.edition)
    return found, terms


def _print_course(course: CourseView) -> None:
    box = BOXES[course["game"]]
    spaces = f"{box.space_word}s"
    say(course["name"], "bold yellow")
    say(
        " · ".join(
            [
                box.title,
                f"edition {course['edition']}",
                course["kind"],
                f"{course['length']} {spaces}",
                *game_lines(box.id, "course", course=course),
            ]
        )
    )
    if course["about"]:
        say(course["about"])
    if console.encoding.startswith("utf"):
        say("\n".join(_profile(course)), "green")
    print_table(
        "Road", [f">{spaces.capitalize()}", "Terrain", ">Width", "Place"], map(_section, course["road"])
    )
    _print_marks("Summits", course["summits"])
    _print_marks("Sprints", course["sprints"])
    _print_marks("Time checks", course["checks"])


def _print_marks(title: str, marks: Sequence[Mapping[str, object]]) -> None:
    if marks:
        shown = [column for column in ("at", "name", "length", "category", "points") if column in marks[0]]
        rows = ([_cell(mark[column]) for column in shown] for mark in marks)
        print_table(title, [column.capitalize() for column in shown], rows)


def _section(section: LaidSection) -> list[object]:
    span = f"{section['from']}-{section['to']}" if section["length"] > 1 else section["from"]
    terrain = f"{section['terrain']}, cobbles" if section.get("cobbles") else section["terrain"]
    named = (section.get(key) for key in ("place", "summit", "sprint", "check"))
    names = dict.fromkeys(str(name) for name in named if name)
    return [span, terrain, section["width"], ", ".join(names)]


def _cell(value: object) -> object:
    return " ".join(map(str, value)) if isinstance(value, list) else value


def _profile(course: CourseView) -> list[str]:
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
