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
from maillot.cli.standings import print_stage_result, print_standings
from maillot.cli.terminal import complain, print_json, print_table, say
from maillot.engine.core.shapes import StandingsView
from maillot.files import catalogue, limits, text
from maillot.files.errors import BadInput, either
from maillot.files.scores.book import ScoreBook, Wearers
from maillot.files.scores.checks import omissions
from maillot.files.scores.reader import Given, load_sheet
from maillot.files.scores.writer import sheet_csv
from maillot.files.setups import find_setup
from maillot.story import telling


def score(
    sheet: Annotated[Path, typer.Argument(metavar="SHEET", help="The score sheet, an .xlsx or CSV file.")],
    game: AnyGameOption = None,
    tour: TourOption = None,
    stage: StageOption = None,
    option: OptionsOption = None,
    rules: RulesOption = None,
    blank: Annotated[bool, typer.Option("--blank", help="Write SHEET as a blank one to fill in.")] = False,
    teams: Annotated[int | None, typer.Option(metavar="N", help="Teams on a blank sheet.")] = None,
    riders: RidersOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write the sheet again: .xlsx, with results, or CSV."
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Work out times and classifications from a real table's score sheet."""
    if blank:
        if output is not None:
            raise BadInput.at("", "--output", "a blank sheet is written to SHEET; leave this out")
        if game is None:
            raise BadInput.at("", "--game", f"a blank sheet needs a game; choose {either(catalogue.games())}")
        setup = find_setup(
            game, tour=tour, stage=stage, teams=teams, riders=riders, options=option, rules=rules
        )
        _write(sheet, ScoreBook(setup))
        complain(f"Wrote a blank sheet for {setup['title']} to {sheet}.")
        return
    if teams is not None or riders is not None:
        raise BadInput.at("", "", "--teams and --riders go with --blank; a filled sheet lists its own riders")

    given = Given(game, tour, stage, tuple(option or ()), rules)
    filled = load_sheet(text.read_bytes(sheet, limits.TYPED_BYTES), str(sheet), given, sheet.parent)
    book, reckoning = filled.book, filled.score()
    for scored in reckoning.stages:
        for omission in omissions(scored):
            complain(f"{sheet}: stage {scored.index + 1}: {omission}")
    if output is not None:
        _write(output, book)
        complain(f"Wrote {output}.")
    standings, honours = telling.standings(book.standings(reckoning), book.setup), book.honours(reckoning)
    if as_json:
        print_json({**standings, **honours})
    else:
        _print(book, standings, honours)


def _write(file: Path, book: ScoreBook) -> None:
    if file.is_file():
        raise BadInput.at(str(file), "", "this file exists and was left as it is; give another name")
    if file.suffix.lower() == ".xlsx":
        from maillot.printing.score_workbook import score_workbook  # slow to import

        content = score_workbook(book)
        with text.writing(file):
            file.write_bytes(content)
    else:
        text.write_text(file, sheet_csv(book))


def _print(book: ScoreBook, standings: StandingsView, honours: Wearers) -> None:
    say(f"{standings['title']} · {book.box.title} · edition {book.edition}", "bold")
    if not standings["stages"]:
        say("No stage has been filled in yet.")
    for stage in standings["stages"]:
        print_stage_result(standings, stage)
        for fact in book.form.told(book.stage(stage["index"]).course.describe(), with_result=True):
            say(fact)
    if standings["stages"]:
        print_standings(standings)
    riders = standings["riders"]
    worn = [
        [each["jersey"].replace("_", "-"), riders[each["rider"]]["bib"], riders[each["rider"]]["name"]]
        for each in honours["jerseys"]
    ]
    if worn:
        title = "Jerseys" if standings["over"] else "Jerseys for the next stage"
        print_table(title, ["Jersey", ">Bib", "Rider"], worn)
    if (chooser := honours["jersey_choice"]) is not None:
        for column in book.form.of("jersey"):
            jerseys = either(jersey.replace("_", "-") for jersey in column.choices)
            where = f'the last stage\'s "{column.name}" column'
            say(f"{riders[chooser]['name']} may wear {jerseys}: write his choice in {where}.")
