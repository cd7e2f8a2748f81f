"""`maillot schema`: the JSON Schema of a kind of file."""

from typing import Annotated

import typer

from maillot.cli.parameters import AnyGameOption
from maillot.cli.terminal import print_json
from maillot.files import fields
from maillot.files.faults import checked
from maillot.files.schemas import KINDS, json_schema


def print_schema(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="stage, tour or rules.")],
    game: AnyGameOption = None,
) -> None:
    """Print a JSON Schema, with which an editor can complete and check a file as you type."""
    print_json(json_schema(checked(fields.word("kind of file", KINDS), kind), game))
