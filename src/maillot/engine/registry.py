"""The games. Everything above the engine reaches them through here."""

from typing import Final

from maillot.engine.aqlt.box import AqltBox
from maillot.engine.core.box import Box
from maillot.engine.core.chance import GameChance
from maillot.engine.core.events import Log
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import GameSetup
from maillot.engine.core.tour import Tour
from maillot.engine.etapa.box import EtapaBox

BOXES: Final[dict[str, Box]] = {"aqlt": AqltBox(), "etapa": EtapaBox()}


def box_of(tour: Tour) -> Box:
    return BOXES[tour.setup.data["game"]]


def lay_out(setup: GameSetup) -> Setup:
    """Build a set-up's courses once, for a caller that starts many games from it."""
    return BOXES[setup["game"]].set_up(setup)


def start(setup: GameSetup | Setup, seed: int, opening: list[int] | None = None, quiet: bool = False) -> Tour:
    """A game at its first decision. `opening` replays recorded outcomes; a `quiet` game emits no events."""
    laid_out = setup if isinstance(setup, Setup) else lay_out(setup)
    tour = BOXES[laid_out.data["game"]].new_tour(laid_out, GameChance(seed), Log(not quiet))
    tour.open(opening)
    return tour
