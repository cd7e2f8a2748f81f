"""`maillot stage import`."""

import os
import re
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track

from maillot.cli.parameters import GameOption
from maillot.cli.terminal import complain, error_console, print_table, say
from maillot.engine.registry import BOXES
from maillot.files import catalogue, text, toml_text
from maillot.files.errors import BadInput
from maillot.files.stages import stage_toml
from maillot.files.tours import tour_toml
from maillot.routes.bundle import Bundle
from maillot.routes.importer import Imported, make_stage, recipe_of
from maillot.routes.race import ImportedRace, make_race, race_files, try_surveys
from maillot.routes.survey import survey_road
from maillot.routes.wording import tidy_name
from maillot.story import telling


def import_stage(
    routes: Annotated[
        list[Path],
        typer.Argument(
            metavar="ROUTE...",
            help="GPX, TCX, FIT, KML, or CSV of distance and height. Several, a folder or a zip make a tour.",
        ),
    ],
    game: GameOption,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The stage or tour file to write.")
    ],
    trial: Annotated[bool, typer.Option("--trial", help="Make a time trial of every route.")] = False,
    name: Annotated[str, typer.Option("--name", metavar="TEXT", help="What to call the stage or tour.")] = "",
    stages: Annotated[
        Path | None,
        typer.Option("--stages", metavar="FOLDER", help="Give a tour's stages files of their own here."),
    ] = None,
) -> None:
    """Turn a real road into a stage, or a whole race into a tour."""
    game = catalogue.game_id(game)
    recipe_of(game, trial)
    bundle = Bundle()
    for route in routes:
        bundle.add_path(text.as_path(route))
    given = [*routes, *(Path(file.name) for file in bundle.files)]
    if output.is_file() and any(path.is_file() and output.samefile(path) for path in given):
        raise BadInput.at(str(output), "", "this is the route itself; give the stage a file of its own")

    if len(routes) == len(bundle.files) == 1 and not (bundle.refused or stages or routes[0].is_dir()):
        survey = survey_road(bundle.files[0])
        imported = make_stage(survey._replace(name=tidy_name(name) or survey.name), game, trial=trial)
        text.write_text(output, stage_toml(imported.stage))
        _show_stage(imported)
    else:
        files, refused, notes = race_files(bundle)
        reading = track(
            files, "Reading", console=error_console, transient=True, disable=not error_console.is_terminal
        )
        roads = [road for file in reading for road in try_surveys(file)]
        race = make_race([*refused, *roads], notes, game, name=tidy_name(name), trials=trial)
        _write_tour(race, output, stages)
        _show_race(race)
    say(f"\nWrote {output}")


def _write_tour(race: ImportedRace, output: Path, folder: Path | None) -> None:
    if folder is None:
        text.write_text(output, tour_toml(race.tour))
        return
    with text.writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    paths = []
    for number, stage in enumerate(race.tour["stages"], 1):
        path = folder / "-".join([f"{number:02}", *re.findall(r"\w+", stage["name"].lower())])
        text.write_text(f"{path}.toml", stage_toml(stage))
        paths.append(Path(os.path.relpath(f"{path}.toml", output.parent)).as_posix())
    text.write_text(output, toml_text.dumps({**race.tour, "stages": paths}))


def _show_stage(imported: Imported) -> None:
    box = BOXES[imported.stage["game"]]
    course = telling.course(box.describe(imported.stage, catalogue.default_rules(box.id), {}))
    say(course["name"], "bold")
    say(f"{course['about']} On the board: {course['length']} {box.space_word}s, {course['kind']}.")
    for note in imported.notes:
        say(note)
    if course["summits"]:
        rows = [(top["at"], top["name"], top["length"], top["category"]) for top in course["summits"]]
        print_table("Climbs", [f">{box.space_word.title()}", "Summit", ">Length", "Category"], rows)


def _show_race(race: ImportedRace) -> None:
    rows = [
        (number, each.stage["name"], each.stage.get("kind"), f"{each.km:.1f}", each.ascent, Path(source).name)
        for number, (each, source) in enumerate(zip(race.stages, race.sources, strict=True), 1)
    ]
    print_table(race.tour["name"], [">", "Stage", "Kind", ">km", ">Climbing (m)", "File"], rows)
    for number, each in enumerate(race.stages, 1):
        for note in each.notes:
            say(f"Stage {number}: {note}")
    for note in race.notes:
        say(note)
    for error in race.refused:
        complain(f"Left out: {error}")
