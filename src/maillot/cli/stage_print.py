"""`maillot stage print`."""

from pathlib import Path
from typing import Annotated

import typer

from maillot.cli.parameters import AnyGameOption, OptionsOption, RulesOption
from maillot.cli.stage_show import find_stage_and_terms
from maillot.cli.terminal import say
from maillot.files import text
from maillot.files.errors import BadInput
from maillot.printing import document


def print_stage(
    stage: Annotated[str, typer.Argument(metavar="NAME_OR_FILE", help="A built-in stage or a stage file.")],
    game: AnyGameOption = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="The page to write. By default NAME.html."),
    ] = None,
    paper: Annotated[str, typer.Option("--paper", metavar="SIZE", help="a4 or letter.")] = "a4",
    option: OptionsOption = None,
    rules: RulesOption = None,
) -> None:
    """Write a stage as sheets to print and lay on a table, with a profile card and the rules in play."""
    paper = paper.lower()
    if paper not in document.PAPERS:
        raise BadInput.at("--paper", "", f"{paper!r} is not a size; choose {' or '.join(document.PAPERS)}")
    found, terms = find_stage_and_terms(stage, game, option, rules)
    output = output or Path(f"{Path(stage).stem}.html")
    if output.suffix.lower() not in (".html", ".htm"):
        raise BadInput.at(str(output), "", "the sheets are a web page, so the name must end in .html")
    text.write_text(output, document.print_board(found, terms.rules, terms.options, paper))
    say(f"Wrote {output}. Open it in a browser and print it at full size, or save it as a PDF.")
