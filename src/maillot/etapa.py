"""The sums of Etapa, for use without a game."""

from maillot.engine.etapa import trial_moves as _trial_moves
from maillot.files import catalogue, words
from maillot.files.checker import Checker
from maillot.files.stages import ALIASES

__all__ = ["trial_move"]


def trial_move(
    die: int, value: int | None, terrain: str, cobbles: bool = False, level: str = "beginner"
) -> int:
    """The fields that a time-trial throw is worth on open road, with a card of `value` or with none (0).

    Raises IllegalAction if the rules have no such throw, or do not allow the card there.
    """
    check = Checker("")
    die = check.whole(die, "die")
    value = check.whole(value or 0, "value")
    terrain = words.fold(check.name(terrain, "terrain"))
    cobbles = check.flag(cobbles, "cobbles")
    level = words.fold(check.name(level, "level"))
    check.finish()
    rules = catalogue.default_rules("etapa")
    return _trial_moves.trial_move(die, value, ALIASES.get(terrain, terrain), cobbles, level, rules)
