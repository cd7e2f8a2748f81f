"""Words the faults that a game finds in a rule set, a stage or a set-up."""

from collections.abc import Iterable

from maillot.engine.core.data import Fault


def worded(game: str, found: Iterable[Fault]) -> list[Fault]:
    return list(found)
