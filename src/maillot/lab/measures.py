"""What each game asks the simulator to count and the environments to show: its `content/GAME/shape.toml`."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from maillot.engine.registry import BOXES


@dataclass(frozen=True)
class Incident:
    """Something that happens in a stage or does not. One of the last three fields says how to tell."""

    title: str
    needs: str = ""  # the option without which it is not counted
    status: str = ""  # a rider ends the stage with this status
    gap_over: tuple[str, ...] = ()  # a finisher loses more seconds than the number there in the rule set
    control_lists: str = ""  # this list of the control's is not empty


@dataclass(frozen=True)
class Observed:
    """The game's own words in a view and its actions, for the environments' observations."""

    rider_actions: Sequence[str] = ()  # kinds that name a rider
    card_actions: Sequence[str] = ()  # kinds that name a card of the hand
    held_actions: Sequence[str] = ()  # kinds that are themselves a card of the hand
    flags: Sequence[str] = ()
    stretches: str = ""  # the part of a view that lists stretches of road, each of a `kind`
    stretch_kinds: Sequence[str] = ()
    allowance: str = ""  # the part of a rider's view that counts the cards he may still take, or is null


@dataclass(frozen=True)
class Measures:
    bunch_seconds: int = 0
    control: str = ""
    solo_kinds: Sequence[str] = ()
    fates: Mapping[str, str] = field(default_factory=dict)  # each status's title
    incidents: Mapping[str, Incident] = field(default_factory=dict)
    observed: Observed = Observed()


@cache
def measures(game: str) -> Measures:
    """A game without the file has the common figures alone."""
    file = files("maillot").joinpath("content", game, "shape.toml")
    if not file.is_file():
        return Measures()
    data = tomllib.loads(file.read_text(encoding="utf-8"))
    incidents = {name: Incident(**row) for name, row in data.pop("incidents", {}).items()}
    observed = Observed(**data.pop("observed", {}))
    return Measures(**data, incidents=incidents, observed=observed)


def all_fates() -> dict[str, str]:
    """Every game's, so that results and sheets have the same columns whatever was ridden."""
    return {status: title for game in BOXES for status, title in measures(game).fates.items()}
