"""The prompt of `maillot play`, which takes a choice or a command."""

import sys
from collections.abc import Callable
from typing import Final

from maillot.cli import play_road, play_screen
from maillot.cli.play_session import ORDERS, TOP, Session, refuse_to_overwrite
from maillot.cli.standings import print_standings, standings_of
from maillot.cli.terminal import console, print_table, say
from maillot.engine.core.actions import Action, Decision
from maillot.engine.core.shapes import Choice, RaceView
from maillot.engine.registry import box_of
from maillot.files.errors import BadInput, quoted, unknown
from maillot.files.text import as_path
from maillot.lab.hints import hint
from maillot.story import telling
from maillot.story.rulebook import rule_texts

_HELP: Final = f"""\
1, 2, ...        take that choice; Enter takes the first
hint             estimate what each choice is worth
orders ORDER     standing orders for the team: {", ".join(ORDERS)}
orders ORDER BIB the same for one rider
finish           ride the rest of this stage for me
cards            what each card in the hands does
standings        the classifications, and how they would change today
rule ID          read a rule, such as C7
log              switch between the commentary and the full log
save [FILE]      save now, and at every prompt from here on
quit             save and leave
A command's first letter is enough, except for save and help.
{play_road.LEGEND}"""


class Prompt:
    def __init__(self, session: Session, decision: Decision) -> None:
        self._session = session
        self._tour = session.tour
        self._decision = decision

    def ask(self) -> Action | None:
        """The player's choice, or None if he hands it over. Leaving raises EOFError or KeyboardInterrupt."""
        tour = self._tour
        round_word = box_of(tour).round_word
        play_screen.show_position(
            telling.course(tour.course(tour.stage)), self._view(), telling.choices(tour), round_word
        )
        numbered = {str(number): action for number, action in enumerate(self._decision.actions, 1)}
        while not self._session.is_handed_over(self._decision):
            try:
                word, _, rest = _read(f"1-{len(numbered)}, or ? for help: ").partition(" ")
                if action := numbered.get(word or "1"):
                    return action
                self._command(word.lower())(rest.strip())
            except BadInput as error:
                say(error, "red")
            except UnicodeDecodeError as error:
                say(f"that was not {error.encoding.upper()} text; type it again", "red")
        return None

    def _view(self) -> RaceView:
        return telling.view(self._tour.view())

    def _command(self, word: str) -> Callable[[str], object]:
        commands: dict[str, Callable[[str], object]] = {
            "help": lambda _: say(_HELP),
            "hint": self._hint,
            "orders": self._give_orders,
            "finish": lambda _: self._session.riding_out.add(self._decision.seat),
            "cards": lambda _: play_screen.show_cards(self._view()),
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

    def _hint(self, _: str) -> None:
        tour = self._tour
        with console.status("Riding each choice to the finish", spinner="line"):
            advice = hint(tour, self._session.seed + tour.played)
        columns = [">#", "Choice", ">The stage", ">Overall"][: 4 if len(tour.setup.courses) > 1 else 3]
        rows = []
        for number, (choice, row) in enumerate(zip(telling.choices(tour), advice["options"], strict=True), 1):
            stage = f"{row['stage']:.0%} ±{row['stage_margin']:.0%}"
            overall = f"{row['overall']:.0%} ±{row['overall_margin']:.0%}"
            rows.append([number, _named(choice), stage, overall][: len(columns)])
        print_table("Chances of winning", columns, rows)
        best = [action.id for action in self._decision.actions].index(advice["best"])
        say(f"Best: {best + 1}. {advice['why']}")

    def _give_orders(self, text: str) -> None:
        orders = self._session.orders
        riders = self._tour.view()["riders"]
        team = {str(rider["bib"]): rider for rider in riders if rider["seat"] == self._decision.seat}
        if text:
            order, *bibs = text.lower().replace("#", "").split() or [text]
            if order not in ORDERS:
                raise BadInput.at("", "", unknown("order", order, list(ORDERS)))
            for bib in bibs:
                if bib not in team:
                    raise BadInput.at("", "", unknown("bib", bib, list(team)))
            orders.update({team[bib]["id"]: order for bib in bibs or team})
        for bib, rider in team.items():
            say(f"#{bib} {rider['name']}: {ORDERS[orders[rider['id']]]}")

    def _save_as(self, text: str) -> None:
        path = as_path(text) if text else None
        if path is not None and path != self._session.path:
            refuse_to_overwrite(path)
        say(f"Saved to {self._session.save(path)}.")

    def _standings(self, _: str) -> None:
        print_standings(standings_of(self._tour), top=TOP)
        play_screen.show_virtual(self._tour.view())

    def _rule(self, text: str) -> None:
        setup = self._tour.setup.data
        rules = rule_texts(setup["game"], setup["rules"])
        if text.upper() not in rules:
            cause = f"there is no rule {quoted(text)}; a line ends with its rule, such as [C7]"
            raise BadInput.at("", "", cause)
        play_screen.show_rule(rules[text.upper()])

    def _switch_log(self, _: str) -> None:
        self._session.full_log = not self._session.full_log
        say("Showing every move." if self._session.full_log else "Showing the commentary only.")

    def _quit(self, _: str) -> None:
        self._session.save()  # if this fails, the player stays at the prompt
        raise EOFError


def _read(prompt: str) -> str:
    if sys.stdin is None:  # closed by whoever started the program
        raise EOFError
    return input(prompt).strip()


def _named(choice: Choice) -> str:
    """Several choices may share a label, but then they land on different spaces."""
    return choice["label"] + ("" if choice["lands"] is None else f" -> {choice['lands']}")
