"""The built-in bots behind the public `decide(game)` interface."""

from typing import Protocol

from maillot.api.arguments import as_seed
from maillot.api.game import Game, engine_tour
from maillot.engine.bots.roster import BOTS, make_bot
from maillot.engine.core.actions import Action, IllegalAction
from maillot.files import fields
from maillot.files.errors import BadInput, quoted
from maillot.files.faults import checked


class Bot(Protocol):
    """Any object with this method is a bot."""

    def decide(self, game: Game) -> Action | str:
        """One of `game.decision.actions`, or its id."""


class BuiltInBot:
    def __init__(self, name: str, seed: int) -> None:
        self.name = name
        self._seed = seed
        self._policy = make_bot(name, seed)

    def decide(self, game: Game) -> Action:
        try:
            tour = engine_tour(game)
        except AttributeError:
            raise BadInput.at("", "game", f"expected a maillot.Game, found {quoted(game)}") from None
        if tour.over:
            raise IllegalAction("the game is over, so there is nothing to decide")
        return self._policy.choose(tour)

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"

    def __reduce__(self) -> tuple[type["BuiltInBot"], tuple[str, int]]:
        return BuiltInBot, (self.name, self._seed)


def bot(name: str, seed: int | None = None) -> BuiltInBot:
    """A built-in bot: "random", "amateur", "club", "pro" or "champion". A `seed` fixes its decisions."""
    return BuiltInBot(checked(fields.word("bot", BOTS), name, "name"), as_seed(seed))
