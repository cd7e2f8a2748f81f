"""`maillot score`: the classifications for people who race on a board of their own."""

from pathlib import Path
from typing import Annotated

import typer

from maillot.cli.parameters import (
    AnyGameOption,
    JsonOption,
    OptionsOption,
    RidersOption,
    RulesOption,
    StageOption,
    TourOption,
)
from maillot.cli.standings import clock, print_stage_result, print_standings
from maillot.cli.terminal import complain, print_json, print_table, say
from maillot.engine.core.data import Data
from maillot.files import catalogue
from maillot.files.errors import BadInput, either
from maillot.files.scores.book import ScoreBook
from maillot.files.scores.reader import Given, parse_sheet
from maillot.files.scores.writer import sheet_csv
from maillot.files.setups import find_setup
from maillot.files.text import read_text, write_text


def score(
    sheet: Annotated[Path, typer.Argument(metavar="SHEET", help="The score sheet, a CSV file.")],
    game: AnyGameOption = None,
    tour: TourOption = None,
    stage: StageOption = None,
    option: OptionsOption = None,
    rules: RulesOption = None,
    blank: Annotated[bool, typer.Option("--blank", help="Write SHEET as a blank one to fill in.")] = False,
    teams: Annotated[int | None, typer.Option(metavar="N", help="Teams on a blank sheet.")] = None,
    riders: RidersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Work out times and classifications from a real table's score sheet."""
    if blank:
        if game is None:
            raise BadInput.at("", "--game", f"a blank sheet needs a game; choose {either(catalogue.games())}")
        setup = find_setup(
            game, tour=tour, stage=stage, teams=teams, riders=riders, options=option, rules=rules
        )
        _write_blank(sheet, setup)
        return
    if teams is not None or riders is not None:
        raise BadInput.at("", "", "--teams and --riders go with --blank; a filled sheet lists its own riders")

    given = Given(game, tour, stage, tuple(option or ()), rules)
    filled = parse_sheet(read_text(sheet), str(sheet), given, sheet.parent)
    standings = filled.score()
    for index in range(filled.ridden):
        for omission in filled.book.omissions(index):
            complain(f"{sheet}: stage {index + 1}: {omission}")
    if as_json:
        print_json(standings)
    else:
        _print(filled.book, standings)


def _write_blank(sheet: Path, setup: Data) -> None:
    if sheet.is_file():
        raise BadInput.at(str(sheet), "", "this file exists and was left as it is; give another name")
    write_text(sheet, sheet_csv(ScoreBook(setup)))
    complain(f"Wrote a blank sheet for {setup['title']} to {sheet}.")


def _print(book: ScoreBook, standings: Data) -> None:
    if not standings["stages"]:
        say("No stage has been filled in yet.")
    for stage in standings["stages"]:
        print_stage_result(standings, stage)
        if limit := book.course(stage["index"]).get("limit"):
            say(f"Time limit: +{clock(limit)}")
    if standings["stages"]:
        print_standings(standings)
    riders = standings["riders"]
    worn = [
        [each["jersey"].replace("_", "-"), riders[each["rider"]]["bib"], riders[each["rider"]]["name"]]
        for each in standings["jerseys"]
    ]
    if worn:
        print_table(
            "Jerseys" if standings["over"] else "Jerseys for the next stage",
            ["Jersey", ">Bib", "Rider"],
            worn,
        )
    if standings["jersey_choice"] is not None:
        name = riders[standings["jersey_choice"]]["name"]
        say(f'{name} may wear green or polka-dot: write his choice in the last stage\'s "keeps" column.')
