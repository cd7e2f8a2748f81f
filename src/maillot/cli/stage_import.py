"""`maillot stage import`."""

from pathlib import Path
from typing import Annotated

import typer

from maillot.cli.parameters import GameOption
from maillot.cli.terminal import print_table, say
from maillot.engine.registry import BOXES
from maillot.files import catalogue, text
from maillot.files.errors import BadInput
from maillot.files.stages import stage_toml


def import_stage(
    route: Annotated[
        Path, typer.Argument(metavar="ROUTE", help="GPX, TCX, FIT, or CSV of distance and height.")
    ],
    game: GameOption,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The stage file to write.")],
    trial: Annotated[bool, typer.Option("--trial", help="Make a time trial.")] = False,
) -> None:
    """Turn a real road into a stage."""
    from maillot.routes.importer import import_route  # the readers would slow every other command's start

    content = text.read_bytes(route)
    if output.exists() and output.samefile(route):
        raise BadInput.at(str(output), "", "this is the route itself; give the stage a file of its own")
    imported = import_route(content, str(route), game, trial=trial)
    text.write_text(output, stage_toml(imported.stage))

    box = BOXES[imported.stage["game"]]
    course = box.describe(imported.stage, catalogue.default_rules(box.id), {})
    say(course["name"], "bold")
    say(f"{course['about']} On the board: {course['length']} {box.space_word}s, {course['kind']}.")
    for note in imported.notes:
        say(note)
    if course["summits"]:
        rows = [(top["at"], top["name"], top["length"], top["category"]) for top in course["summits"]]
        print_table("Climbs", [f">{box.space_word.title()}", "Summit", ">Length", "Category"], rows)
    say(f"\nWrote {output}")
