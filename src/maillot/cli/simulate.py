"""`maillot simulate`: races between bots."""

import sys
import textwrap
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Annotated

import typer
from rich import progress

from maillot.cli.parameters import (
    AnyGameOption,
    JsonOption,
    OptionsOption,
    RidersOption,
    RulesOption,
    StageOption,
    TourOption,
)
from maillot.cli.terminal import complain, error_console, print_json, print_table, say
from maillot.files import catalogue
from maillot.files.errors import BadInput, either
from maillot.files.records import rescue_record
from maillot.files.setups import find_game
from maillot.files.text import write_text
from maillot.lab import executors, tables
from maillot.lab.entrants import BotFailure
from maillot.lab.report import report as html_report
from maillot.lab.results import Summary
from maillot.lab.simulation import USUAL_RACES, Simulation, prepare

INTERRUPTED = 130
MOST_JOBS = 1024
HEADING_WIDTH = 9  # leaves room for the first column


def simulate(
    game: AnyGameOption = None,
    tour: TourOption = None,
    stage: StageOption = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B,C", help="A bot for each seat: a name or FILE.py:Class. [default: all club]"
        ),
    ] = None,
    races: Annotated[int, typer.Option(metavar="N", help="How many games to ride.")] = USUAL_RACES,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Repeats an earlier run.")] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="J", min=1, max=MOST_JOBS, help="Processes. [default: one a core]")
    ] = None,
    riders: RidersOption = None,
    option: OptionsOption = None,
    rules: RulesOption = None,
    against: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Ride every race under these rules too, and compare.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each race.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each race's record.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write an HTML page of charts.")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Ride on the Dask cluster with this scheduler.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Run races between bots, rotating the seats. Ctrl-C prints the results so far."""
    game = game or find_game(tour, stage)
    if game is None:
        raise BadInput.at("", "--game", f"missing; choose {either(catalogue.games())}")
    if report and (report.is_dir() or not report.parent.is_dir()):
        raise BadInput.at(str(report), "", "cannot be written: it must be a file in a folder that exists")
    with redirect_stdout(sys.stderr):  # what a user's bot prints must not end up in the results
        simulation = prepare(
            game, bots, races, seed, rules=rules, against=against, csv=csv, save=save,
            tour=tour, stage=stage, riders=riders, options=option,
        )  # fmt: skip
        jobs = min(jobs or executors.cores(), races)
        error = _run(simulation, executors.cluster(scheduler) if scheduler else executors.processes(jobs))

    summary = simulation.summary()
    if summary["races"] or not error:
        (print_json if as_json else _print_summary)(summary)
        if report:
            write_text(report, html_report(summary))
            complain(f"Wrote {report}.")
    if error:
        raise error
    if summary["interrupted"]:
        raise typer.Exit(INTERRUPTED)


def _run(simulation: Simulation, pool: AbstractContextManager[executors.Workers]) -> Exception | None:
    """Returns what cut the run short instead of raising it, so that the races done are not lost."""
    try:
        with suppress(KeyboardInterrupt), pool as workers, _progress_bar(simulation.races) as advance:
            simulation.run(*workers, advance)
    except BotFailure as failure:
        return _reproducible(failure, simulation.files.folder)
    except BrokenExecutor:
        return BadInput.at("", "", "a worker process was ended abruptly, by a bot or by the system")
    except (BadInput, OSError) as error:
        return error
    return None


@contextmanager
def _progress_bar(races: int) -> Iterator[Callable[[int], None]]:
    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    hidden = not error_console.is_terminal
    with progress.Progress("Racing", *columns, console=error_console, transient=True, disable=hidden) as bar:
        task = bar.add_task("races", total=races)
        yield lambda done: bar.update(task, completed=done)


def _reproducible(failure: BotFailure, folder: Path | None) -> BadInput:
    """Save the game at which a bot failed, and say how to put the same question to it again."""
    path = rescue_record((folder or Path()) / f"bot-failure-{failure.fork_seed}.json", failure.record)
    shown = f"maillot.load({str(path)!r}).fork(seed={failure.fork_seed})"
    return BadInput.at("", "", f"{failure}. The game is saved, and the bot was shown {shown}")


def _print_summary(summary: Summary) -> None:
    say(summary["title"], "bold yellow")
    say(tables.headline(summary))
    if not summary["races"]:
        return
    print_table(*tables.bot_table(summary))
    print_table(*tables.seat_table(summary))
    for title, columns, rows in (tables.balance_table(summary), *tables.shape_tables(summary)):
        headings = [textwrap.fill(column, HEADING_WIDTH, break_long_words=False) for column in columns]
        print_table(title, headings, rows)
    if "changes" in summary:
        print_table(*tables.change_table(summary))
    say()
    for line in tables.remarks(summary):
        say(line)
