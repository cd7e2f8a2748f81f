"""The faults that a game finds in a rule set, a stage or a set-up, put into words."""

from collections.abc import Iterable

from maillot.engine.core.data import Fault, Flaw
from maillot.i18n.phrasebook import phrasebook


def worded(game: str, found: Iterable[Flaw]) -> list[Fault]:
    return [Fault(flaw.place, phrasebook(game).later(f"flaw.{flaw.topic}", flaw.facts)) for flaw in found]
