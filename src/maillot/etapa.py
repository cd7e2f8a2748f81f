"""The sums of Etapa, for use without a game."""

from typing import cast

from maillot.engine.etapa import trial_moves as _trial_moves
from maillot.engine.etapa.shapes import RuleSet
from maillot.files import catalogue, fields, words
from maillot.files.faults import Faults

__all__ = ["trial_move"]


def trial_move(
    die: int, value: int | None, terrain: str, cobbles: bool = False, level: str = "beginner"
) -> int:
    """The fields that a time-trial throw is worth on open road, with a card of `value` or with none (0).

    Raises IllegalAction if the rules have no such throw, or do not allow the card there.
    """
    faults = Faults()
    die = faults.read(fields.WHOLE, die, "die", otherwise=0)
    value = faults.read(fields.WHOLE, value or 0, "value", otherwise=0)
    terrain = words.fold(faults.read(fields.NAME, terrain, "terrain", otherwise=""))
    cobbles = faults.read(fields.FLAG, cobbles, "cobbles", otherwise=False)
    level = words.fold(faults.read(fields.NAME, level, "level", otherwise=""))
    faults.finish()
    terrain = catalogue.settings("etapa")["aliases"].get(terrain, terrain)
    rules = cast(RuleSet, catalogue.default_rules("etapa"))
    return _trial_moves.trial_move(die, value, terrain, cobbles, level, rules)
