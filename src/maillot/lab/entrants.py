"""The bots entered in a simulation: built in, or a user's own."""

import inspect
import sys
import traceback
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from maillot.api.bots import BuiltInBot
from maillot.api.game import Game
from maillot.engine.bots.roster import BOTS
from maillot.files import words
from maillot.files.errors import BadInput, quoted, unknown
from maillot.files.shapes import Record
from maillot.files.text import as_path, read_text

Decide = Callable[[Game], object]

# A bot that calls sys.exit() has failed like any other. Ctrl-C is not its fault.
BOT_ERRORS = (Exception, SystemExit)


class BotFailure(Exception):
    """A user's bot raised or played illegally.

    `record` is the game up to that decision, and the bot was shown `game.fork(fork_seed)`.
    """

    def __init__(self, message: str, record: Record, fork_seed: int) -> None:
        super().__init__(message, record, fork_seed)
        self.record = record
        self.fork_seed = fork_seed

    def __str__(self) -> str:
        return str(self.args[0])


@dataclass(frozen=True)
class BotFile:
    """A class in a file. The text travels with it, since a worker on another machine has no such file."""

    path: Path
    text: str
    class_name: str

    def load(self) -> Any:
        module = _run_file(self.path, self.text)
        if not hasattr(module, self.class_name):
            found = [name for name, value in vars(module).items() if hasattr(value, "decide")]
            cause = unknown("bot", self.class_name, found) if found else "no class in it has a decide method"
            raise BadInput.at(str(self.path), "", cause)
        return getattr(module, self.class_name)


@dataclass(frozen=True)
class Entrant:
    name: str
    own: object = None  # a user's BotFile, class or instance; None for a built-in bot

    def make_own(self, seed: int) -> Decide:
        """A fresh copy of the user's bot, so that no race depends on the one before it."""
        given: Any = self.own.load() if isinstance(self.own, BotFile) else self.own
        try:
            if isinstance(given, type):
                bot = given(seed=seed) if "seed" in inspect.signature(given).parameters else given()
            else:
                bot = deepcopy(given)
        except BOT_ERRORS as error:
            raise BadInput.at(self.name, "", f"the bot cannot be made: {explain(error)}") from error
        decide: Decide | None = getattr(bot, "decide", None)
        if not callable(decide):
            raise BadInput.at(self.name, "", "a bot needs a method decide(self, game)")
        return decide


def enter(bot: object) -> Entrant:
    """The entrant for a built-in name, a "FILE.py:Class", a class or an instance."""
    if isinstance(bot, BuiltInBot):
        return Entrant(bot.name)
    if not isinstance(bot, str):
        entrant = Entrant((bot if inspect.isclass(bot) else type(bot)).__name__, bot)
    elif words.fold(bot) in BOTS:
        return Entrant(words.fold(bot))
    else:
        entrant = Entrant(bot.strip(), _read_bot_file(bot.strip()))
    entrant.make_own(0)  # a bot that cannot start is refused before any race
    return entrant


def explain(error: BaseException) -> str:
    """An error in a user's code on one line, with the last place in that code where it passed."""
    package = Path(__file__).parents[1]
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if package not in Path(frame.filename).parents
    ]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{place}"


def _read_bot_file(name: str) -> BotFile:
    file, _, class_name = name.rpartition(":")
    if name.endswith(".py"):
        raise BadInput.at("", "bots", f"{quoted(name)} names no class; write it as {name}:MyBot")
    if not file:
        raise BadInput.at("", "bots", unknown("bot", name, [*BOTS, "FILE.py:Class"]))
    return BotFile(as_path(file).absolute(), read_text(file), class_name)


@cache
def _run_file(path: Path, text: str) -> ModuleType:
    module = ModuleType(f"maillot_bot_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up by name
    sys.path.append(str(path.parent))  # it may import the files beside it
    try:
        exec(compile(text, path, "exec", dont_inherit=True), vars(module))
    except BOT_ERRORS as error:
        raise BadInput.at(str(path), "", f"cannot be run: {explain(error)}") from error
    return module
