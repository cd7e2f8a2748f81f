"""A table's commentary, kept up in each language that somebody has asked for and in no other."""

import asyncio
from collections.abc import Callable, Collection, Iterable

from maillot.engine.core.events import Event
from maillot.i18n import language, speaking
from maillot.server.tables.history import Line, Narration, Replay
from maillot.server.tables.state import State

LinesByMove = list[list[Line]]


class Commentary:
    def __init__(self) -> None:
        self._narrations: dict[str, Narration] = {}
        self._beginning = asyncio.Lock()

    @classmethod
    async def on(cls, state: State, languages: Iterable[str]) -> "Commentary":
        commentary = cls()
        for code in languages:
            with speaking(code):
                await commentary.begin(lambda: state)
        return commentary

    @property
    def languages(self) -> Collection[str]:
        return self._narrations.keys()

    async def begin(self, current: Callable[[], State]) -> None:
        """Catch up in the listener's language. The table may move on meanwhile."""
        while language().code not in self._narrations:
            async with self._beginning:
                if language().code not in self._narrations:
                    await self._catch_up(current)

    def replace(self, other: "Commentary") -> None:
        self._narrations = other._narrations

    def hear(self, moves: list[list[Event]], played_before: int) -> dict[str, LinesByMove]:
        lines = {}
        for code, narration in self._narrations.items():
            with speaking(code):
                lines[code] = [narration.tell(events, n) for n, events in enumerate(moves, played_before + 1)]
        return lines

    def lines(self, stage: int | None) -> list[Line]:
        """In the listener's language: those of one stage, or all that are kept."""
        narration = self._narrations[language().code]
        return narration.lines if stage is None else narration.of_stage(stage)

    async def _catch_up(self, current: Callable[[], State]) -> None:
        state = current()
        replay = await Replay.at(state, state.tour.played)
        tour = current().tour
        if tour.setup is state.tour.setup:  # new names and take-backs start from a new set-up
            for move in tour.moves(state.tour.played):
                replay.play(move)
            self._narrations[language().code] = replay.narration
