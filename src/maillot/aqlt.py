"""The sums of A Qui Le Tour?, for use without a game."""

from collections.abc import Iterable
from typing import cast

from maillot.api.arguments import as_numbers
from maillot.engine.aqlt import timing as _timing
from maillot.engine.aqlt.shapes import RuleSet
from maillot.files import catalogue, fields
from maillot.files.errors import BadInput
from maillot.files.faults import Faults

__all__ = ["time_gaps"]


def time_gaps(
    turns: Iterable[int], mountain: bool = False, cards: Iterable[int] = (), timing: str = "example"
) -> list[int]:
    """Each finisher's seconds behind the winner, from his turn of arrival, in the order given.

    `cards` are the corner seconds of the cards drawn, in order of arrival. `timing` is "example" or "prose".
    """
    faults = Faults()
    arrivals = as_numbers(faults, turns, "turns")
    corners = as_numbers(faults, cards, "cards")
    mountain = faults.read(fields.FLAG, mountain, "mountain", otherwise=False)
    timing = faults.read(fields.word("timing", _timing.TIMINGS), timing, "timing", otherwise="")
    faults.finish()
    two_turns = cast(RuleSet, catalogue.default_rules("aqlt"))["timing"]["two_turns"]
    try:
        return _timing.time_gaps(arrivals, mountain, corners, timing, two_turns)
    except ValueError as error:
        raise BadInput.at("", "cards", str(error)) from None
