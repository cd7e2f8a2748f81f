"""Sprint, escape and slow-down cards."""

from __future__ import annotations

import re
from typing import Final

from maillot.engine.core.actions import Action
from maillot.engine.etapa import shapes

SLOW_DOWN: Final = "slow"
NOTATION: Final = re.compile(r"\+([1-9]|1[0-9])(?:e([1-9]))?")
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
        self.kind = "escape" if self.escapes else "sprint"
        self.action = Action(f"card:{id}", number)

    def allowed_on(self, slope: int) -> bool:
        return True

    def describe(self) -> shapes.CardView:
        return {
            "id": self.id,
            "name": self.kind,
            "kind": self.kind,
            "text": "",
            "value": self.value,
            "escapes": self.escapes,
        }


class JerseyCard(Card):
    """E30: the extra card of a jersey's wearer."""

    def __init__(self, jersey: str, row: shapes.JerseyRow) -> None:
        super().__init__(row["card"], 0)
        self.jersey = jersey
        self.on: str = row["on"]
        self.action = JERSEY_CARD

    def allowed_on(self, slope: int) -> bool:
        if self.on == "flat":
            return slope == 0
        return slope > 0 or self.on == "any"

    def describe(self) -> shapes.CardView:
        return {**super().describe(), "jersey": self.jersey, "on": self.on}


class TrialCard(Card):
    """E39: against the clock, a card multiplies the die."""

    def describe(self) -> shapes.CardView:
        return {**super().describe(), "factor": self.value}


def describe_slow_down() -> shapes.CardView:
    return {"id": SLOW_DOWN, "name": "slow", "kind": "slow", "text": "", "value": 0, "escapes": 0}


def distinct(ids: list[str]) -> list[str]:
    """Each id once, slow-downs apart, in order of first mention."""
    return [id for id in dict.fromkeys(ids) if id != SLOW_DOWN]
