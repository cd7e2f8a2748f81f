"""Sprint, escape and slow-down cards."""

from __future__ import annotations

import re
from typing import Final

from maillot.engine.core.actions import Action
from maillot.engine.core.data import Data
from maillot.engine.core.views import plural

SLOW_DOWN: Final = "slow"
NOTATION: Final = re.compile(r"\+([1-9]|1[0-9])(?:e([1-9]))?")
JERSEY_NAMES: Final = {"yellow": "Yellow", "green": "Green", "polka_dot": "Polka-dot", "white": "White"}
JERSEY_CARD: Final = Action("jersey-card")


class Card:
    """E8: a sprint card adds its value; an escape card also closes `escapes` moves to rivals."""

    def __init__(self, id: str, number: int) -> None:
        match = NOTATION.fullmatch(id)
        assert match is not None
        self.id = id
        self.number = number
        self.value = int(match[1])
        self.escapes = int(match[2] or 0)
        self.name = f"{'Escape' if self.escapes else 'Sprint'} +{self.value}"
        self.action = Action(f"card:{id}", number)

    def allowed_on(self, slope: int) -> bool:
        return True

    def describe(self) -> Data:
        return {
            "id": self.id,
            "name": self.name,
            "kind": "escape" if self.escapes else "sprint",
            "text": f"Rivals cannot follow for {plural(self.escapes, 'move')}"
            if self.escapes
            else "Open to all",
            "value": self.value,
            "escapes": self.escapes,
        }


class JerseyCard(Card):
    """E30: the extra card of a jersey's wearer."""

    def __init__(self, jersey: str, row: Data) -> None:
        super().__init__(row["card"], 0)
        self.jersey = jersey
        self.on: str = row["on"]
        self.name = f"{JERSEY_NAMES[jersey]} jersey +{self.value}"
        self.action = JERSEY_CARD

    def allowed_on(self, slope: int) -> bool:
        if self.on == "flat":
            return slope == 0
        return slope > 0 or self.on == "any"

    def describe(self) -> Data:
        card = {**super().describe(), "jersey": self.jersey}
        if self.on != "any":
            card["text"] = "On the flat only" if self.on == "flat" else "Uphill only"
        return card


def describe_slow_down() -> Data:
    text = "Ride any shorter distance"
    return {"id": SLOW_DOWN, "name": "Slow-down", "kind": "slow", "text": text, "value": 0, "escapes": 0}


def distinct(ids: list[str]) -> list[Card]:
    """One card for each id among `ids`, slow-downs apart, numbered in order of first mention."""
    unique = [id for id in dict.fromkeys(ids) if id != SLOW_DOWN]
    return [Card(id, number) for number, id in enumerate(unique)]
