"""The move clock's allowances: for a page that is still showing the race, and for a server that was down."""

import time

from maillot.server.tables.state import State
from maillot.server.tables.store import TableStore

ANIMATION_SECONDS = 45
RESULTS_SECONDS = 120
"""The longest that a clock is held for a page that has not yet shown the decision."""
HEARTBEAT_SECONDS = 60
SILENCE_SECONDS = 10
"""A patrol that comes so late means that the machine was asleep."""
RECONNECT_SECONDS = 10


def held(state: State) -> State:
    """For a new decision whose player has the table open. Their page ends the hold when it shows it."""
    if state.row.due is None or state.asking is None:
        return state
    behind_results = state.tour.stage > 0 and not state.answered()[state.asking]
    return state.due_at(state.row.due + (RESULTS_SECONDS if behind_results else ANIMATION_SECONDS))


class Outages:
    """Finds how long the server was not there. It errs by up to a heartbeat, in the players' favour."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._alive: float | None = None
        self._written = 0.0

    def length(self) -> float:
        """The seconds to give back to every running clock, or 0."""
        if self._alive is None:
            return max(time.time() - self._store.last_alive(), 0) + RECONNECT_SECONDS
        silence = time.time() - self._alive
        return silence + RECONNECT_SECONDS if silence > SILENCE_SECONDS else 0

    def note_alive(self) -> None:
        self._alive = time.time()

    async def beat(self) -> None:
        if time.time() > self._written + HEARTBEAT_SECONDS:
            self._written = time.time()
            if self._store.has_running_clock():
                await self._store.extend_clocks(0, ())
