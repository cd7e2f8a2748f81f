"""A rider of Etapa during one stage."""

from __future__ import annotations

from maillot.engine.core.riders import Rider
from maillot.engine.etapa.cards import JerseyCard


class Cyclist(Rider):
    def __init__(self, id: int, seat: int) -> None:
        super().__init__(id, seat)
        self.rainbow = False
        self.own_card: JerseyCard | None = None
        self.injured = False
        self.punctured = False
        self.escapes = 0  # how many of his coming moves are closed to rivals

    def copy(self) -> Cyclist:
        twin = Cyclist(self.id, self.seat)
        twin.take_state(self)
        twin.rainbow = self.rainbow
        twin.own_card = self.own_card
        twin.injured = self.injured
        twin.punctured = self.punctured
        twin.escapes = self.escapes
        return twin
