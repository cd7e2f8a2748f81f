"""What a game tells the bots about riding it well."""

from __future__ import annotations

from maillot.engine.core.actions import Action
from maillot.engine.core.race import Race


class Tactics:
    def club_move(self, race: Race) -> Action:
        """A sound answer to the open decision, quick enough for rollouts. It must not touch chance."""
        raise NotImplementedError
