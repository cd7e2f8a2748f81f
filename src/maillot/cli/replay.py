"""`maillot replay`: a saved game, verified move by move, and how it ended."""

from pathlib import Path
from typing import Annotated

import typer

from maillot.cli.parameters import JsonOption
from maillot.cli.standings import print_stage_result, print_standings, standings_of
from maillot.cli.terminal import print_json, say
from maillot.files.records import from_record, read_record


def replay(
    record: Annotated[Path, typer.Argument(metavar="RECORD", help="A saved game.")],
    as_json: JsonOption = False,
) -> None:
    """Check every move of a saved game, and print its results."""
    tour = from_record(read_record(record), source=str(record))
    standings = standings_of(tour)
    if as_json:
        print_json(standings)
        return
    progress = "finished" if tour.over else f"unfinished, in stage {tour.stage + 1}"
    say(f"{standings['title']} (edition {standings['edition']})", "bold yellow")
    say(f"All {tour.played:,} moves are legal. The game is {progress}.")
    for stage in standings["stages"]:
        print_stage_result(standings, stage)
    print_standings(standings)
