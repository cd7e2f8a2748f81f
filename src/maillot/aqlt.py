"""The sums of A Qui Le Tour?, for use without a game."""

from collections.abc import Iterable

from maillot.api.arguments import as_numbers
from maillot.engine.aqlt import timing as _timing
from maillot.files import catalogue
from maillot.files.checker import Checker
from maillot.files.errors import BadInput

__all__ = ["time_gaps"]


def time_gaps(
    turns: Iterable[int], mountain: bool = False, cards: Iterable[int] = (), timing: str = "example"
) -> list[int]:
    """Each finisher's seconds behind the winner, from his turn of arrival, in the order given.

    `cards` are the corner seconds of the cards drawn, in order of arrival. `timing` is "example" or "prose".
    """
    check = Checker("")
    arrivals = as_numbers(check, turns, "turns")
    corners = as_numbers(check, cards, "cards")
    mountain = check.flag(mountain, "mountain")
    timing = check.word(timing, "timing", "timing", _timing.TIMINGS)
    check.finish()
    two_turns = catalogue.default_rules("aqlt")["timing"]["two_turns"]
    try:
        return _timing.time_gaps(arrivals, mountain, corners, timing, two_turns)
    except ValueError as error:
        raise BadInput.at("", "cards", str(error)) from None
