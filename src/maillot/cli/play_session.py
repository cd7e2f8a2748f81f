"""A game at the keyboard: bots and standing orders ride on until a player has to be asked."""

import os
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Final

from maillot.cli import play_screen
from maillot.cli.standings import print_stage_result, print_standings
from maillot.cli.terminal import print_table, say
from maillot.engine.bots.coach import hint
from maillot.engine.bots.orders import routine
from maillot.engine.bots.roster import make_bot
from maillot.engine.core.actions import Action, Decision
from maillot.engine.core.events import Event
from maillot.engine.core.tour import Tour
from maillot.engine.registry import box_of
from maillot.files.errors import BadInput, quoted, unknown
from maillot.files.records import to_record, write_record
from maillot.files.text import as_path
from maillot.story.commentary import Commentator
from maillot.story.rulebook import rule_texts

HUMAN: Final = "you"
ORDERS: Final = {"always": "ask me always", "matters": "ask me when it matters", "auto": "ride for me"}

_STAND_IN: Final = "club"
_HINT_ROLLOUTS: Final = 200
_TOP: Final = 10
_HELP: Final = f"""\
1, 2, ...        take that choice; Enter takes the first
hint             estimate what each choice is worth
orders ORDER     standing orders for the team: {", ".join(ORDERS)}
orders ORDER BIB the same for one rider
finish           ride the rest of this stage for me
standings        the classifications, and how they would change today
rule ID          read a rule, such as C7
log              switch between the commentary and the full log
save [FILE]      save now, and after every choice from here on
quit             save and leave
A command's first letter is enough, except for save and help.
{play_screen.LEGEND}"""


class Session:
    def __init__(self, tour: Tour, seats: list[str], order: str, seed: int, path: Path | None) -> None:
        self.tour = tour
        self.path = path
        # Kept apart from the game, which Ctrl-C may stop half-way through a move.
        self._record = to_record(tour)
        self._seats = seats
        self._seed = seed
        self._bots = [
            make_bot(_STAND_IN if name == HUMAN else name, seed + n + 1) for n, name in enumerate(seats)
        ]
        self._orders = {rider["id"]: order for rider in tour.view()["riders"]}
        self._commentator = Commentator(tour.setup.data)
        self._least_level = 1
        self._asked: Counter[int] = Counter()  # prompts in this stage, by seat
        self._riding_out: set[int] = set()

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
                if line["event"] == index and line["level"] >= self._least_level:
                    say(f"{line['text']} [{line['rule']}]", ("dim", "italic", "bold yellow")[line["level"]])
            if event.kind == "stage_end":
                ended = event.facts["stage"]
        if ended is not None:
            self._close_stage(ended)

    def ride(self) -> None:
        """Play to the end of the game. Leaving early raises EOFError or KeyboardInterrupt."""
        while (decision := self.tour.decision) is not None:
            action = self._unasked(decision) or self._ask(decision)
            events = self.tour.play(action)
            self._record["moves"] += self.tour.moves(self.tour.played - 1)
            self.tell(events)
        self._autosave()

    def save(self, path: Path | None = None) -> Path:
        """Write the game to `path`, or where it was saved before, or else to a new file in this folder."""
        path = path or self.path or _free_path(self._record["setup"]["game"])
        write_record(path, self._record)
        self.path = path
        return path

    def _autosave(self) -> None:
        """A failure must not end a game that could still be saved elsewhere."""
        if self.path is not None:
            try:
                self.save()
            except BadInput as error:
                say(f"Not saved: {error}", "red")

    def _close_stage(self, stage: int) -> None:
        self._asked.clear()
        self._riding_out.clear()
        standings = self.tour.standings()
        print_stage_result(standings, standings["stages"][stage])
        if len(self.tour.setup.data["stages"]) > 1:
            print_standings(standings, top=None if self.tour.over else _TOP)
        say()

    def _is_handed_over(self, decision: Decision) -> bool:
        seat = decision.seat
        return (
            self._seats[seat] != HUMAN or seat in self._riding_out or self._orders[decision.rider] == "auto"
        )

    def _unasked(self, decision: Decision) -> Action | None:
        order = self._orders[decision.rider]
        if self._is_handed_over(decision) or (decision.kind == "place" and order != "always"):
            return self._bots[decision.seat].choose(self.tour)
        return routine(self.tour, self._asked[decision.seat]) if order == "matters" else None

    def _ask(self, decision: Decision) -> Action:
        self._autosave()
        self._asked[decision.seat] += 1
        tour = self.tour
        round_word = box_of(tour).round_word
        play_screen.show_position(tour.course(tour.stage), tour.view(), tour.choices(), round_word)
        numbered = {str(number): action for number, action in enumerate(decision.actions, 1)}
        while True:
            word, _, rest = input(f"1-{len(numbered)}, or ? for help: ").strip().partition(" ")
            if action := numbered.get(word or "1"):
                return action
            try:
                self._command(word.lower())(decision, rest.strip())
            except BadInput as error:
                say(error, "red")
            if self._is_handed_over(decision):
                return self._bots[decision.seat].choose(tour)

    def _command(self, word: str) -> Callable[[Decision, str], object]:
        commands: dict[str, Callable[[Decision, str], object]] = {
            "help": lambda *_: say(_HELP),
            "hint": self._hint,
            "orders": self._give_orders,
            "finish": lambda decision, _: self._riding_out.add(decision.seat),
            "save": self._save_as,
            "standings": self._standings,
            "rule": self._rule,
            "log": self._switch_log,
            "quit": self._quit,
        }
        initials = {name[0]: command for name, command in commands.items()}  # the later of two wins
        found = {**commands, **initials, "?": commands["help"]}.get(word)
        if found is None:
            raise BadInput.at("", "", f"{quoted(word)} is neither a choice nor a command; type ? for help")
        return found

    def _hint(self, decision: Decision, _: str) -> None:
        choices = {choice["id"]: choice["label"] for choice in self.tour.choices()}
        rows = [
            [
                choices[row["action"]],
                *(f"{row[key]:.0%} ±{row[f'{key}_margin']:.0%}" for key in ("stage", "overall")),
            ]
            for row in hint(self.tour, self._seed + self.tour.played, _HINT_ROLLOUTS)
        ]
        print_table("Chances of winning", ["Choice", ">The stage", ">Overall"], rows)

    def _give_orders(self, decision: Decision, text: str) -> None:
        team = {
            str(rider["bib"]): rider for rider in self.tour.view()["riders"] if rider["seat"] == decision.seat
        }
        if text:
            order, *bibs = text.lower().replace("#", "").split() or [text]
            if order not in ORDERS:
                raise BadInput.at("", "", unknown("order", order, list(ORDERS)))
            for bib in bibs:
                if bib not in team:
                    raise BadInput.at("", "", unknown("bib", bib, list(team)))
            self._orders.update({team[bib]["id"]: order for bib in bibs or team})
        for bib, rider in team.items():
            say(f"#{bib} {rider['name']}: {ORDERS[self._orders[rider['id']]]}")

    def _save_as(self, decision: Decision, text: str) -> None:
        path = as_path(text) if text else None
        if path is not None and path != self.path:
            refuse_to_overwrite(path)
        say(f"Saved to {self.save(path)}.")

    def _standings(self, decision: Decision, _: str) -> None:
        print_standings(self.tour.standings(), top=_TOP)
        play_screen.show_virtual(self.tour.view())

    def _rule(self, decision: Decision, text: str) -> None:
        setup = self.tour.setup.data
        rules = rule_texts(setup["game"], setup["rules"])
        if text.upper() not in rules:
            raise BadInput.at(
                "", "", f"there is no rule {quoted(text)}; a line ends with its rule, such as [C7]"
            )
        play_screen.show_rule(rules[text.upper()])

    def _switch_log(self, decision: Decision, _: str) -> None:
        self._least_level = 1 - self._least_level
        say("Showing the commentary only." if self._least_level else "Showing every move.")

    def _quit(self, decision: Decision, _: str) -> None:
        self.save()  # if this fails, the player stays at the prompt
        raise EOFError


def _free_path(game: str) -> Path:
    number = 1
    while os.path.lexists(path := Path(f"{game}-{number}.json")):
        number += 1
    return path


def refuse_to_overwrite(path: Path) -> None:
    if os.path.lexists(path):
        raise BadInput.at(str(path), "", "already exists; choose another name, or go on with it by --resume")
