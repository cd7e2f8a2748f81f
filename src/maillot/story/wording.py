"""Numbers and lists as they are written in a sentence."""

from collections.abc import Iterable

from maillot.engine.core.views import plural

_TAKE_AN_ARTICLE = ("Col ", "Colle ", "Côte ", "Passo ", "Ballon ", "Puy ", "Muro ")
_UNNAMED = ("Climb at km ", "Final climb")  # as an imported route has them


def series(items: Iterable[object]) -> str:
    """As in "4, 2 and 1"."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} and {last}" if most else last


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def points(scale: list[int]) -> str:
    """As in "4, 2 and 1 points"."""
    return plural(scale[0], "point") if len(scale) == 1 else f"{series(scale) or 'no'} points"


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def duration(seconds: int) -> str:
    """As in "40 seconds", "5 minutes", "2 minutes 10 seconds"."""
    minutes, rest = divmod(seconds, 60)
    if not minutes:
        return plural(rest, "second")
    return plural(minutes, "minute") + (f" {plural(rest, 'second')}" if rest else "")


def jersey_name(jersey: str) -> str:
    return f"the {jersey.replace('_', '-')} jersey"


def climb_name(name: str) -> str:
    """As in "the Col d'Aspin", but "Mont Ventoux"."""
    if name.startswith(_UNNAMED):
        return f"the {name.lower()}"
    return f"the {name}" if name.startswith(_TAKE_AN_ARTICLE) or name.endswith("berg") else name
