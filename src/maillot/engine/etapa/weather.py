"""Weather: E44 and E45."""

from __future__ import annotations

from typing import Final

from maillot.engine.core.chance import Chance
from maillot.engine.core.course import NO_LIMIT
from maillot.engine.etapa import shapes

KINDS: Final = ("calm", "tailwind", "headwind", "heat", "crosswind", "rain")


class Sky:
    """What one kind of weather does to the rider whose move starts under it."""

    def __init__(self, kind: str, rules: shapes.RuleSet) -> None:
        weather = rules["weather"]
        self.kind = kind
        self.wind: int = {"tailwind": weather["tailwind"], "headwind": weather["headwind"]}.get(kind, 0)
        self.heat: int = weather["heat"] if kind == "heat" else 0
        self.reach: int = weather["crosswind_reach"] if kind == "crosswind" else NO_LIMIT
        self.rain = kind == "rain"


def draw_forecast(pack: list[Sky], stretches: int, chance: Chance) -> list[Sky]:
    """Each stretch draws from the whole pack."""
    return [pack[chance.pick(list(range(len(pack))))] for _ in range(stretches)]


def describe_forecast(forecast: list[Sky], stretch: int, length: int) -> list[shapes.Stretch]:
    return [
        {"from": index * stretch + 1, "to": min((index + 1) * stretch, length), "kind": sky.kind}
        for index, sky in enumerate(forecast)
    ]
