"""`maillot backup`, `maillot restore` and `maillot prune`."""

import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from maillot.cli.serve import DataOption, data_folder
from maillot.cli.terminal import say
from maillot.server.storage import backup as copies
from maillot.server.tables import pruning

DAY_SECONDS = 24 * 3600


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write the copy.")],
    data: DataOption = None,
) -> None:
    """Write a checked copy of everything that the server keeps. The server may be running."""
    copied = copies.back_up(data_folder(data), file)
    say(f"Copied the database, with {_games(copied.games)}, to {file} and checked the copy.")
    if copied.kept:
        say(f"The file that was there is kept as {copied.kept}")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A copy made by `maillot backup`.")],
    data: DataOption = None,
) -> None:
    """Put a backup in place of the server's data, which is kept. Stop the server first."""
    folder = data_folder(data)
    copied = copies.restore(file, folder)
    say(f"Restored the database, with {_games(copied.games)}, to {folder} and checked it.")
    if copied.kept:
        say(f"The database that was there is kept as {copied.kept}")


def prune(
    older_than: Annotated[
        int, typer.Option(min=0, max=100_000, metavar="DAYS", help="Days since a game last changed.")
    ],
    unfinished: Annotated[bool, typer.Option("--unfinished", help="Unfinished games too.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Delete without asking.")] = False,
    data: DataOption = None,
) -> None:
    """Delete old finished games, after asking. The server may be running."""
    folder, before = data_folder(data), time.time() - older_than * DAY_SECONDS
    old = pruning.old_games(folder, before, unfinished)
    say(f"Found {_games(len(old))} to delete in {folder}")
    if not old:
        return
    if yes or (sys.stdin.isatty() and typer.confirm("Delete for good?")):
        say(f"Deleted {_games(pruning.delete_games(folder, old, before, unfinished))}.")
    else:
        say("Nothing was deleted. Add --yes to delete without being asked.")


def _games(count: int) -> str:
    return f"{count:,} game{'' if count == 1 else 's'}"
