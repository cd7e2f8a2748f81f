"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from maillot.engine.registry import BOXES

_GAMES = f"{' or '.join(BOXES)}."

GameOption = Annotated[str, typer.Option("--game", metavar="GAME", help=_GAMES)]
AnyGameOption = Annotated[str | None, typer.Option("--game", metavar="GAME", help=_GAMES)]
TourOption = Annotated[
    str | None, typer.Option("--tour", metavar="NAME_OR_FILE", help="A built-in tour or a tour file.")
]
StageOption = Annotated[
    str | None, typer.Option("--stage", metavar="NAME_OR_FILE", help="A built-in stage or a stage file.")
]
RidersOption = Annotated[int | None, typer.Option("--riders", metavar="N", help="Riders in each team.")]
OptionsOption = Annotated[
    list[str] | None,
    typer.Option(
        "--option", metavar="KEY=VALUE", help="An option of the game, such as edition=2. May be repeated."
    ),
]
RulesOption = Annotated[
    Path | None, typer.Option("--rules", metavar="FILE", help="House rules that override the default.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")]
