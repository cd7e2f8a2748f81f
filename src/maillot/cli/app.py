"""Finds the command that was asked for, runs it, and turns bad input into status 2."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from maillot.files import notices

# The words of each command, then its module and function.
COMMANDS = {
    ("serve",): ("serve", "serve"),
    ("backup",): ("backup", "backup"),
    ("restore",): ("backup", "restore"),
    ("prune",): ("backup", "prune"),
    ("play",): ("play", "play"),
    ("simulate",): ("simulate", "simulate"),
    ("replay",): ("replay", "replay"),
    ("score",): ("score", "score"),
    ("schema",): ("schema", "print_schema"),
    ("stage", "list"): ("stage_list", "list_stages"),
    ("stage", "show"): ("stage_show", "show_stage"),
    ("stage", "import"): ("stage_import", "import_stage"),
    ("stage", "print"): ("stage_print", "print_stage"),
}
BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command line, and exit with its status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    try:
        with notices.collected(_warn):
            _app_for(words)(words, prog_name="maillot")
    except (ValueError, OSError) as error:
        from maillot.cli.terminal import complain
        from maillot.engine.bots.weights import BadWeights
        from maillot.files.errors import BadInput

        if isinstance(error, OSError):
            complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        elif isinstance(error, BadInput | BadWeights):
            complain(str(error))
        else:
            raise
        sys.exit(BAD_INPUT)


def _warn(notice: notices.Notice) -> None:
    from maillot.cli.terminal import complain

    complain(f"Warning: {notice}")


def _app_for(words: list[str]) -> typer.Typer:
    """An app that holds only the command named, so that none waits for another's imports."""
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_maillot)
    stage = typer.Typer(help="List, show, import and print stages.", no_args_is_help=True)
    app.add_typer(stage, name="stage")
    if words[0] == "--version":
        return app
    named = [name for name in COMMANDS if tuple(words[: len(name)]) == name]
    for name in named or COMMANDS:
        module, function = COMMANDS[name]
        group = stage if len(name) > 1 else app
        group.command(name[-1])(getattr(import_module(f"maillot.cli.{module}"), function))
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from maillot.engine import COMPILED

        print(f"maillot {version('maillot')} ({'compiled' if COMPILED else 'plain Python'} engine)")
        raise typer.Exit


def _maillot(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_print_version,
            is_eager=True,
            help="Show the version, and which build of the engine is running.",
        ),
    ] = False,
) -> None:
    """The cycling board games A Qui Le Tour? and Etapa. With no command, opens them in the browser."""
