"""`maillot play`: either game in the terminal."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from maillot.cli.parameters import (
    AnyGameOption,
    OptionsOption,
    RidersOption,
    RulesOption,
    StageOption,
    TourOption,
)
from maillot.cli.play_prompt import Prompt
from maillot.cli.play_session import HUMAN, ORDERS, Session, refuse_to_overwrite
from maillot.cli.standings import print_standings, standings_of
from maillot.cli.terminal import say
from maillot.engine.bots.roster import BOTS
from maillot.engine.bots.weights import BadWeights
from maillot.engine.core.tour import Tour
from maillot.engine.registry import start
from maillot.files import catalogue, fields, records
from maillot.files.errors import BadInput
from maillot.files.faults import Faults
from maillot.files.options import named_edition
from maillot.files.setups import find_game, find_setup


def play(
    game: AnyGameOption = None,
    tour: TourOption = None,
    stage: StageOption = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="A,B,...",
            help=f"Who runs each team: {HUMAN}, or a bot. By default, you against club bots.",
        ),
    ] = None,
    riders: RidersOption = None,
    options: OptionsOption = None,
    rules: RulesOption = None,
    orders: Annotated[
        str, typer.Option(metavar="ORDER", help="When you are asked: always, matters or auto (never).")
    ] = "matters",
    seed: Annotated[int | None, typer.Option(metavar="S", help="Fixes the cards and dice.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save here at every prompt.")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")] = None,
) -> None:
    """Play in the terminal. With no tour or stage, ride the game's quick race.

    With no seed, rule set or saved game, it is the newest edition unless --option edition=N names another.
    """
    faults = Faults()
    order = faults.read(fields.word("order", ORDERS), orders, "--orders", otherwise="")
    player = fields.word("player", [HUMAN, *BOTS])
    names = [faults.read(player, name, "--seats", otherwise="") for name in seats.split(",")] if seats else []
    faults.finish()
    if save is not None and save != resume:
        refuse_to_overwrite(save)
    luck = records.fresh_seed() if seed is None else seed

    if resume is None:
        game = game or find_game(tour, stage) or catalogue.games()[0]
        if seed is None and rules is None and named_edition(game, options) is None:
            options = [f"edition={catalogue.newest_edition(game)}", *(options or [])]
        quick = catalogue.settings(game)["quick"] if tour is None and stage is None else stage
        setup = find_setup(
            game,
            tour=tour,
            stage=quick,
            teams=len(names) or None,
            riders=riders,
            options=options,
            rules=rules,
        )
        race = start(setup, luck)
        history = [race.opening_events]
    elif any((game, tour, stage, riders, options, rules)):
        raise BadInput.at(
            "", "--resume", "a saved game brings its own game, stages, teams, options and rules"
        )
    else:
        record = records.read_record(resume)
        steps = list(records.replay(record, str(resume)))
        race, history = steps[-1][0].fork(luck), [events for _, events in steps]

    names = _seated(race, names)
    session = Session(race, names, order, luck, save or resume)
    if save is not None:
        session.save()  # a place that cannot be written is refused before anything is at stake
    say(f"{race.setup.data['title']} (edition {race.setup.options['edition']})", "bold")
    for team, name in zip(race.setup.data["teams"], names, strict=True):
        say(f"{team['name']}: {name}")
    if resume is not None and race.over:
        print_standings(standings_of(race))
        return
    for events in history[:-1]:
        session.catch_up(events)
    try:
        session.tell(history[-1])
        session.ride(lambda decision: Prompt(session, decision).ask())
    except (EOFError, KeyboardInterrupt):
        _leave(session, names)
    except BadWeights:
        if race.played:
            _leave(session, names)
        raise


def _seated(race: Tour, names: list[str]) -> list[str]:
    teams = len(race.setup.data["teams"])
    if names and len(names) != teams:
        raise BadInput.at("", "--seats", f"the saved game has {teams} teams, not {len(names)}")
    return names or [HUMAN, *["club"] * (teams - 1)]


def _leave(session: Session, names: list[str]) -> None:
    say()
    command = ["maillot", "play", "--resume", str(session.rescue()), "--seats", ",".join(names)]
    say(f"Saved. To go on: {shlex.join(command)}")
