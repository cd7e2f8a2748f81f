"""The cycling board games A Qui Le Tour? and Etapa. docs/api.md describes this API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from maillot import aqlt, etapa
from maillot.api.bots import bot
from maillot.api.game import Game, load, new_game
from maillot.engine.bots.weights import BadWeights
from maillot.engine.core.actions import IllegalAction
from maillot.files.errors import BadInput
from maillot.files.notices import InputWarning

if TYPE_CHECKING:
    from maillot.lab.entrants import BotFailure
    from maillot.lab.simulation import simulate

__all__ = [
    "BadInput",
    "BadWeights",
    "BotFailure",
    "Game",
    "IllegalAction",
    "InputWarning",
    "aqlt",
    "bot",
    "etapa",
    "load",
    "new_game",
    "simulate",
]

# The laboratory is slow to import, so it waits until it is wanted.
_LATER = {"BotFailure": "maillot.lab.entrants", "simulate": "maillot.lab.simulation"}

if not TYPE_CHECKING:  # or type checkers would accept any name at all

    def __getattr__(name: str) -> Any:
        if name not in _LATER:
            raise AttributeError(f"module 'maillot' has no attribute {name!r}")
        return getattr(import_module(_LATER[name]), name)
