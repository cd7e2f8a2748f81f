"""`maillot stage print`."""

from pathlib import Path
from typing import Annotated

import typer

from maillot.cli.parameters import AnyGameOption, OptionsOption, RulesOption
from maillot.cli.terminal import say
from maillot.engine.registry import BOXES
from maillot.files import catalogue, text
from maillot.files.errors import BadInput
from maillot.files.options import check_options
from maillot.files.rulesets import read_rules
from maillot.files.stages import find_stage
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
    """Write a stage as sheets to print and lay on a table, with a profile card."""
    paper = paper.lower()
    if paper not in document.PAPERS:
        raise BadInput.at("--paper", "", f"{paper!r} is not a size; choose {' or '.join(document.PAPERS)}")
    found = find_stage(stage, game)
    output = output or Path(f"{Path(stage).stem}.html")
    if output.suffix.lower() not in (".html", ".htm"):
        raise BadInput.at(str(output), "", "the sheets are a web page, so the name must end in .html")
    box = BOXES[found["game"]]
    rule_set = read_rules(rules, box.id) if rules else catalogue.default_rules(box.id)
    course = box.describe(found, rule_set, check_options(box.id, option or []))
    text.write_text(output, document.print_stage(course, paper))
    say(f"Wrote {output}. Open it in a browser and print it at full size, or save it as a PDF.")
