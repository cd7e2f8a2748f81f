"""How to ride Etapa."""

from __future__ import annotations

from maillot.engine.core.actions import Action
from maillot.engine.core.race import Race
from maillot.engine.core.tactics import Tactics


class DiceTactics(Tactics):
    def club_move(self, race: Race) -> Action:
        return race.options[0]
