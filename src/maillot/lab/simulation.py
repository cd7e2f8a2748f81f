"""Many races between bots, with the seats rotated."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing
from operator import index
from typing import Any, SupportsIndex, cast

from maillot.api.arguments import as_seed
from maillot.engine.core.shapes import GameSetup
from maillot.engine.registry import BOXES
from maillot.files.catalogue import game_id
from maillot.files.errors import BadInput, either, quoted
from maillot.files.setups import find_setup
from maillot.files.text import PathLike
from maillot.lab.batches import batches
from maillot.lab.comparison import changes
from maillot.lab.entrants import enter
from maillot.lab.interrupts import uninterrupted
from maillot.lab.race_files import RaceFiles
from maillot.lab.racing import Plan, Race
from maillot.lab.results import Summary
from maillot.lab.tally import Tally

# An executor does not say how many workers it has. This many are kept busy.
ASSUMED_WORKERS = 32
USUAL_RACES = 1000
USUAL_BOT = "club"


class Simulation:
    """Races under one set-up, or under two that differ in their rules. It has a summary at any moment."""

    def __init__(
        self,
        setup: GameSetup,
        bots: Sequence[object],
        races: int,
        seed: int | None,
        *,
        against: GameSetup | None = None,
        csv: PathLike | None = None,
        save: PathLike | None = None,
    ) -> None:
        if not isinstance(races, SupportsIndex) or index(races) < 1:
            raise BadInput.at("", "races", f"expected a whole number of at least 1, found {quoted(races)}")
        seed = secrets.randbelow(1_000_000) if seed is None else as_seed(seed)  # short enough to type again
        entrants = tuple(enter(bot) for bot in bots)
        self.races = index(races)
        self.files = RaceFiles(csv, save, len(entrants), self.races)
        self.tallies = {
            side: Tally(Plan(given, entrants, seed, keep_records=save is not None))
            for side, given in (("base", setup), ("against", against))
            if given is not None
        }

    def run(
        self,
        executor: Executor | None = None,
        workers: int = 1,
        progress: Callable[[int], object] | None = None,
    ) -> None:
        plans = [tally.plan for tally in self.tallies.values()]
        with self.files, closing(batches(plans, self.races, executor, workers)) as ridden:
            for batch in ridden:
                with uninterrupted():  # the tallies and the files always hold the same races
                    for races in batch:
                        self._take(races)
                if progress:
                    progress(self.tallies["base"].races)

    def summary(self) -> Summary:
        base, against = self.tallies["base"], self.tallies.get("against")
        summary = cast(Summary, {**base.summary(), "interrupted": base.races < self.races})
        if against is not None:
            summary["against"] = against.summary()
            summary["changes"] = changes(base, against)
        return summary

    def _take(self, races: list[Race]) -> None:
        for (side, tally), race in zip(self.tallies.items(), races, strict=True):
            tally.add(race)
            self.files.add(tally, race, side)


def prepare(
    game: str,
    bots: str | Sequence[object] | None,
    races: int,
    seed: int | None,
    *,
    rules: PathLike | Mapping[str, object] | None,
    against: PathLike | Mapping[str, object] | None,
    csv: PathLike | None,
    save: PathLike | None,
    **race: Any,
) -> Simulation:
    """A simulation from what a user names. `race` is the tour or stage, riders and options."""
    box = BOXES[game_id(game)]
    bots = [USUAL_BOT] * box.default_teams if bots is None else bots
    if not isinstance(bots, Sequence):
        raise BadInput.at("", "bots", f"expected a bot for each seat, found {quoted(bots)}")
    bots = bots.split(",") if isinstance(bots, str) else bots
    if len(bots) not in box.team_counts:
        cause = f"{box.title} is played by {either(box.team_counts)} teams with a bot each, not {len(bots)}"
        raise BadInput.at("", "bots", cause)
    setup = find_setup(game, teams=len(bots), rules=rules, **race)
    other = None if against is None else find_setup(game, teams=len(bots), rules=against, **race)
    return Simulation(setup, bots, races, seed, against=other, csv=csv, save=save)


def simulate(
    game: str,
    *,
    bots: str | Sequence[object] | None = None,
    races: int = USUAL_RACES,
    tour: PathLike | None = None,
    stage: PathLike | None = None,
    riders: int | None = None,
    options: Mapping[str, object] | None = None,
    rules: PathLike | Mapping[str, object] | None = None,
    against: PathLike | Mapping[str, object] | None = None,
    seed: int | None = None,
    executor: Executor | None = None,
    csv: PathLike | None = None,
    save: PathLike | None = None,
    progress: Callable[[int], object] | None = None,
) -> Summary:
    """Ride `races` games between `bots`, rotating the seats. Returns what `maillot simulate --json` prints.

    A bot is a built-in name, "FILE.py:Class", a class or an instance; by default all are "club". The races
    run on `executor`, or in this thread without one; the results are the same. `progress` is called with the
    number of races done. Raises BotFailure if a user's bot raises or plays illegally.
    """
    if executor is not None and not hasattr(executor, "submit"):
        raise BadInput.at("", "executor", f"expected an executor, found {quoted(executor)}")
    if progress is not None and not callable(progress):
        raise BadInput.at("", "progress", f"expected a function, found {quoted(progress)}")
    simulation = prepare(
        game, bots, races, seed, rules=rules, against=against, csv=csv, save=save,
        tour=tour, stage=stage, riders=riders, options=options,
    )  # fmt: skip
    simulation.run(executor, ASSUMED_WORKERS, progress)
    return simulation.summary()
