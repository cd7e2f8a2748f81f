"""Plain data, as it enters and leaves the engine, and the faults found in it."""

from typing import Any, NamedTuple

from maillot.engine.core.shapes import Fact

Data = dict[str, Any]


class Fault(NamedTuple):
    """One thing wrong, at a place such as `road[3].width`."""

    place: str
    cause: str


class Flaw(NamedTuple):
    """A fault as the engine finds it. `topic` names its words in the table `flaw` of a words.toml."""

    place: str
    topic: str
    facts: dict[str, Fact]
