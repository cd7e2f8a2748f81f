"""A game at the keyboard: bots and standing orders ride on until a player has to be asked."""

import os
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Final

from maillot.cli.standings import print_stage_result, print_standings, print_winner, standings_of
from maillot.cli.terminal import say
from maillot.engine.bots.orders import routine
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.actions import Action, Decision
from maillot.engine.core.events import Event
from maillot.engine.core.tour import Tour
from maillot.files.errors import BadInput
from maillot.files.records import rescue_record, to_record, write_record
from maillot.story.commentary import Commentator

HUMAN: Final = "you"
ORDERS: Final = {"always": "ask me always", "matters": "ask me when it matters", "auto": "ride for me"}
TOP: Final = 10  # the rows of a classification that are shown before the end

_STAND_IN: Final = "club"


class Session:
    def __init__(self, tour: Tour, seats: list[str], order: str, seed: int, path: Path | None) -> None:
        self.tour = tour
        self.path = path
        self.seed = seed
        self.orders = {rider["id"]: order for rider in tour.view()["riders"]}
        self.riding_out: set[int] = set()  # the seats handed over until the end of this stage
        self.full_log = False
        # Kept apart from the game, which Ctrl-C may stop half-way through a move.
        self._record = to_record(tour)
        self._seats = seats
        self._bots = [
            make_bot(_STAND_IN if name == HUMAN else name, seed + n + 1) for n, name in enumerate(seats)
        ]
        self._commentator = Commentator(tour.setup.data)
        self._asked: Counter[int] = Counter()  # prompts in this stage, by seat

    def catch_up(self, events: list[Event]) -> None:
        """Let the commentator hear what happened before the game was resumed."""
        self._commentator.tell(events)

    def tell(self, events: list[Event]) -> None:
        """Print the commentary, with each stage's results in their place."""
        lines = self._commentator.tell(events)
        ended = None
        for index, event in enumerate(events):
            if ended is not None and event.kind in ("jersey", "stage_start", "game_over"):
                self._close_stage(ended)
                ended = None
            for line in lines:
                if line["event"] == index and (line["level"] or self.full_log):
                    say(f"{line['text']} [{line['rule']}]", ("dim", "italic", "bold yellow")[line["level"]])
            if event.kind == "stage_end":
                ended = event.facts["stage"]
        if ended is not None:
            self._close_stage(ended)

    def ride(self, ask: Callable[[Decision], Action | None]) -> None:
        """Play to the end of the game. `ask` gives the player's choice, or None if he handed it over."""
        just_answered = False
        while (decision := self.tour.decision) is not None:
            action = self._unasked(decision, just_answered)
            just_answered = action is None
            if action is None:
                self._autosave()
                self._asked[decision.seat] += 1
                action = ask(decision) or self._bots[decision.seat].choose(self.tour)
            events = self.tour.play(action)
            self._record["moves"] += self.tour.moves(self.tour.played - 1)
            self.tell(events)
        self._autosave()

    def is_handed_over(self, decision: Decision) -> bool:
        seat = decision.seat
        return self._seats[seat] != HUMAN or seat in self.riding_out or self.orders[decision.rider] == "auto"

    def save(self, path: Path | None = None) -> Path:
        """Write the game to `path`, or where it was saved before, or else to a new file in this folder."""
        path = path or self._usual_path()
        write_record(path, self._record)
        self.path = path
        return path

    def rescue(self) -> Path:
        """Save a game whose player has gone, and so cannot be asked for another place."""
        return rescue_record(self._usual_path(), self._record)

    def _usual_path(self) -> Path:
        return self.path or _free_path(self._record["setup"]["game"])

    def _autosave(self) -> None:
        """A failure must not end a game that could still be saved elsewhere."""
        if self.path is not None:
            try:
                self.save()
            except BadInput as error:
                say(f"Not saved: {error}", "red")

    def _close_stage(self, stage: int) -> None:
        self._asked.clear()
        self.riding_out.clear()
        standings = standings_of(self.tour)
        say(f"\nResults under edition {standings['edition']}", "dim")
        print_stage_result(standings, standings["stages"][stage])
        if len(self.tour.setup.data["stages"]) > 1:
            print_standings(standings, top=None if self.tour.over else TOP)
        else:
            print_winner(standings)
        say()

    def _unasked(self, decision: Decision, just_answered: bool) -> Action | None:
        order = self.orders[decision.rider]
        if self.is_handed_over(decision) or (decision.kind == "place" and order != "always"):
            return self._bots[decision.seat].choose(self.tour)
        if order == "always":
            return None
        return routine(self.tour, self._asked[decision.seat], just_answered=just_answered)


def _free_path(game: str) -> Path:
    number = 1
    while os.path.lexists(path := Path(f"{game}-{number}.json")):
        number += 1
    return path


def refuse_to_overwrite(path: Path) -> None:
    if os.path.lexists(path):
        raise BadInput.at(str(path), "", "already exists; choose another name, or go on with it by --resume")
