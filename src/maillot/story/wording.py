"""Numbers, times and riders as they are written in a sentence."""

from typing import Final

from maillot.engine.core.shapes import GameSetup
from maillot.i18n import listed, t, tn
from maillot.i18n.phrasebook import Converters

_MOST_NAMED: Final = 4


class Names:
    """What a phrase can make of a rider's or a seat's number, as in `{rider:name}` and `{down:names}`."""

    def __init__(self, setup: GameSetup) -> None:
        self.riders = [name for team in setup["teams"] for name in team["riders"]]
        self.seats = [seat for seat, team in enumerate(setup["teams"]) for _ in team["riders"]]
        self.teams = [team["name"] for team in setup["teams"]]
        self.converters: Converters = {
            "name": self._name,
            "names": self._few,
            "team": lambda rider: self.teams[self.seats[rider]],
            "seat": self.teams.__getitem__,
            "duration": duration,
        }

    def _name(self, riders: int | list[int]) -> str | list[str]:
        return self.riders[riders] if isinstance(riders, int) else [self.riders[rider] for rider in riders]

    def _few(self, riders: list[int]) -> list[str]:
        """A few riders by name; of a crowd, the first few and the number of the others."""
        names = [self.riders[rider] for rider in riders]
        if len(names) <= _MOST_NAMED:
            return names
        first = names[: _MOST_NAMED - 1]
        return [*first, tn("{n} other", "{n} others", len(names) - len(first))]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def points(scale: list[int]) -> str:
    """As in "4, 2 and 1 points"."""
    if len(scale) == 1:
        return tn("{n} point", "{n} points", scale[0])
    return t("{scale} points", scale=listed(scale)) if scale else t("no points")


def duration(seconds: int) -> str:
    """As in "40 seconds", "5 minutes", "2 minutes 10 seconds"."""
    minutes, rest = divmod(abs(seconds), 60)
    parts = [tn("{n} minute", "{n} minutes", minutes)] if minutes else []
    if rest or not minutes:
        parts.append(tn("{n} second", "{n} seconds", rest))
    return " ".join(parts)
