"""A table in memory. Every change is committed first, then taken as the state, then told to clients."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from maillot.engine.core.actions import Action, IllegalAction
from maillot.engine.registry import start
from maillot.files.errors import either, quoted
from maillot.files.records import fresh_seed, to_record
from maillot.i18n import language, lazy, t
from maillot.server.address import Site
from maillot.server.errors import Refusal, already_decided
from maillot.server.tables import outgoing, vetting
from maillot.server.tables.audience import RECONNECT, Watcher, broadcast
from maillot.server.tables.commentary import Commentary, LinesByMove
from maillot.server.tables.history import rebuild
from maillot.server.tables.load import LoadGauge
from maillot.server.tables.messages import (
    Acknowledgement,
    ChatMessage,
    Snapshot,
    SocketMessage,
    TableNotice,
    TableView,
    Update,
)
from maillot.server.tables.run import Leg, Run
from maillot.server.tables.seating import Seating
from maillot.server.tables.state import State
from maillot.server.tables.store import CHAT_KEPT, ChatLine, Overtaken, TableStore


class Table:
    def __init__(
        self, store: TableStore, site: Site, load: LoadGauge, state: State, chat: list[ChatLine]
    ) -> None:
        self.state = state
        self.spaces = vetting.spaces(state.tour.setup.data)
        self.watchers: list[Watcher] = []
        self.lock = asyncio.Lock()
        self.reviews: dict[Any, Any] = {}
        self.used = time.monotonic()
        self.retired = False
        """It has left the registry: whoever still holds it must ask for the table again."""
        self.on_change: Callable[[Table], None] = lambda _: None
        self._store = store
        self._site = site
        self._load = load
        self._commentary = Commentary()
        self._chat = chat

    @property
    def id(self) -> str:
        return self.state.row.id

    def as_seen_by(self, browser: str) -> TableView:
        present = {watcher.browser for watcher in self.watchers}
        return outgoing.table(self.state, browser, present, self._site)

    async def snapshot(self, browser: str) -> Snapshot:
        await self._commentary.begin(lambda: self.state)
        return self._snapshot(browser)

    async def admit(self, watcher: Watcher, check_room: Callable[[], None]) -> None:
        await self._commentary.begin(lambda: self.state)
        self._check_current()
        check_room()
        self.watchers.append(watcher)
        watcher.send(self._snapshot(watcher.browser))
        broadcast(self.watchers[:-1], self.state.seating.members(), self._notice)

    def tell(self, message_for: Callable[[str], SocketMessage]) -> None:
        broadcast(self.watchers, self.state.seating.members(), message_for)

    def warn(self, reason: Refusal) -> None:
        self.tell(lambda _: outgoing.alarm(reason))

    def release(self, watcher: Watcher) -> None:
        if watcher in self.watchers:
            self.watchers.remove(watcher)
            self.used = time.monotonic()
            self.tell(self._notice)

    def retire(self) -> None:
        self.retired = True
        for watcher in self.watchers:
            watcher.dismiss(RECONNECT)

    def close(self, reason: Refusal) -> None:
        self.retired = True
        for watcher in self.watchers:
            watcher.turn_away(reason)

    async def answer(self, browser: str, turn: str, action: str) -> Acknowledgement:
        """A person's move. Sent twice it is played once, and acknowledged both times."""
        async with self.lock:
            state = self.state
            if turn != state.turn or state.asking is None:
                return {"played": self._played_before(browser, turn, action), "repeated": True}
            state.seating.own_seat(browser, state.asking)
            try:
                await self.play(action, state.asking)
            except IllegalAction:
                message = lazy(
                    "{action} is not legal now; choose {choices}",
                    action=quoted(action),
                    choices=either(option.id for option in state.tour.race.options),
                )
                raise Refusal("bad_input", message) from None
            return {"played": state.tour.played + 1, "repeated": False}

    async def play(self, action: Action | str, answered_by: int | None = None) -> None:
        """Play a move and the quick ones after it, in one commit. The caller holds the lock."""
        before = self.state
        # A view costs more than the moves between two, so a busy server sends only the last.
        in_legs = bool(self.watchers) and not self._load.is_busy
        run = Run(before.tour, before.seating, before.answered(), in_legs)
        run.play(action, answered_by)
        run.roll_on()
        answers = before.answers if answered_by is None else (*before.answers, run.rows[0])
        after = before.moved(run.tour, run.seating, answers, run.asking)
        await self._commit(after, self._store.add_moves(after.row, run.rows))
        for leg in run.legs:
            self.tell(partial(self._update, run, leg, self._commentary.hear(leg.events, leg.since)))
        if after.seating is not before.seating or after.has_answer_in_stage != before.has_answer_in_stage:
            self.tell(self._notice)

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[Seating]:
        """Lends a copy of the seating, and commits it unless the block raises."""
        async with self.lock:
            seating = self.state.seating.model_copy(deep=True)
            yield seating
            await self.reseat(seating)

    async def reseat(self, seating: Seating) -> None:
        """The caller holds the lock."""
        before = self.state
        if seating == before.seating:
            return
        renamed = None
        if seating.teams() != before.seating.teams():
            renamed = start({**before.tour.setup.data, "teams": seating.teams()}, fresh_seed())
        after = before.reseated(seating, renamed)
        await self._commit(after, self._store.reseat(after.row, to_record(renamed) if renamed else None))
        if renamed:
            self._commentary.restart(renamed)
        old = before.seating

        def news(browser: str) -> SocketMessage:
            is_as_before = (seating.started, seating.held_by(browser)) == (old.started, old.held_by(browser))
            return self._notice(browser) if is_as_before else self._snapshot(browser)

        broadcast(self.watchers, seating.members() | old.members(), news)

    async def take_back(self, browser: str, across_stages: bool) -> None:
        async with self.lock:
            before = self.state
            last = before.answer_to_take_back(browser, across_stages)
            seating = before.seating.model_copy(deep=True)
            seating.practice, seating.paused = True, False
            seating.take_backs += 1
            seating.stop_riding_out()
            for seat in seating.seats:
                seat.stopping_from = 0
            tour = await rebuild(before.record, last.number)
            # Whatever the orders are by now, the decision goes back to the person who made it.
            after = before.moved(tour, seating, before.answers[:-1], last.answered_by)
            commentary = await Commentary.on(after, {watcher.language for watcher in self.watchers})
            await self._commit(after, self._store.drop_moves(after.row, last.number))
            self._commentary.replace(commentary)
            self.reviews = {}
            for latecomer in [each for each in self.watchers if each.language not in commentary.languages]:
                self.watchers.remove(latecomer)
                latecomer.dismiss(RECONNECT)
            self.tell(self._snapshot)

    async def say(self, browser: str, text: str, name: str | None) -> ChatMessage:
        async with self.lock:
            seating = self.state.seating
            seat = next(iter(seating.held_by(browser)), None)
            speaker = (name or t("Spectator")) if seat is None else seating.seats[seat].name
            line = ChatLine(self._chat[-1].number + 1 if self._chat else 1, seat, speaker, text, time.time())
            after = self.state.touched()
            await self._commit(after, self._store.add_chat(after.row, line))
            self._chat = [*self._chat, line][-CHAT_KEPT:]
            message = outgoing.chat(line)
            self.tell(lambda _: message)
            return message

    async def _commit(self, after: State, writing: Awaitable[None]) -> None:
        try:
            await writing
        except Overtaken:
            self.retire()
            self._check_current()
        self.state = after
        self.used = time.monotonic()
        self.on_change(self)

    def _check_current(self) -> None:
        if self.retired:
            raise Refusal("stale", lazy("This table has changed elsewhere. Try again."))

    def _played_before(self, browser: str, turn: str, action: str) -> int:
        state = self.state
        for row in reversed(state.answers):
            if state.turn_at(row.number) == turn:
                if row.move[0] == action and row.answered_by in state.seating.held_by(browser):
                    return row.number + 1
                break
        raise already_decided()

    def _snapshot(self, browser: str) -> Snapshot:
        state = self.state
        lines = self._commentary.lines(None if state.seating.paused else state.tour.stage)
        return outgoing.snapshot(state, browser, self.as_seen_by(browser), lines, self._chat)

    def _update(self, run: Run, leg: Leg, lines: dict[str, LinesByMove], browser: str) -> Update:
        return outgoing.update(self.state, run, leg, lines[language().code], browser)

    def _notice(self, browser: str) -> TableNotice:
        return outgoing.notice(self.state, browser, self.as_seen_by(browser))
