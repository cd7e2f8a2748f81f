"""A table in memory. Every change is committed first, then taken as the state, then told to clients."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from maillot.engine.core.actions import Action, IllegalAction
from maillot.engine.core.data import Data
from maillot.engine.registry import start
from maillot.files.records import fresh_seed, to_record
from maillot.server.address import Site
from maillot.server.errors import Refusal
from maillot.server.tables import outgoing
from maillot.server.tables.audience import RECONNECT, Watcher, broadcast
from maillot.server.tables.history import Narration, Replay
from maillot.server.tables.run import Run
from maillot.server.tables.seating import Seating
from maillot.server.tables.state import State
from maillot.server.tables.store import CHAT_KEPT, ChatLine, Overtaken, TableStore


class Table:
    def __init__(
        self, store: TableStore, site: Site, state: State, narration: Narration, chat: list[ChatLine]
    ) -> None:
        self.state = state
        self.watchers: list[Watcher] = []
        self.lock = asyncio.Lock()
        self.reviews: dict[int, Data] = {}
        self.used = time.monotonic()
        self.retired = False
        """It has left the registry: whoever still holds it must ask for the table again."""
        self.on_change: Callable[[Table], None] = lambda _: None
        self._store = store
        self._site = site
        self._narration = narration
        self._chat = chat

    @property
    def id(self) -> str:
        return self.state.row.id

    def as_seen_by(self, browser: str) -> Data:
        present = {watcher.browser for watcher in self.watchers}
        return outgoing.table(self.state, browser, present, self._site)

    def snapshot(self, browser: str) -> Data:
        state = self.state
        lines = self._narration.lines if state.seating.paused else self._narration.of_stage(state.tour.stage)
        return outgoing.snapshot(state, browser, self.as_seen_by(browser), lines, self._chat)

    def admit(self, watcher: Watcher) -> None:
        self._check_current()
        self.watchers.append(watcher)
        watcher.send(self.snapshot(watcher.browser))
        broadcast(self.watchers[:-1], self.state.seating.members(), self._notice)

    def tell(self, message_for: Callable[[str], Data]) -> None:
        broadcast(self.watchers, self.state.seating.members(), message_for)

    def release(self, watcher: Watcher) -> None:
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

    async def answer(self, browser: str, turn: str, action: str) -> Data:
        """A person's move. Sent twice it is played once, and acknowledged both times."""
        async with self.lock:
            state = self.state
            if turn != state.turn or state.asking is None:
                return outgoing.acknowledgement(self._played_before(browser, turn, action), repeated=True)
            state.seating.own_seat(browser, state.asking)
            try:
                await self.play(action, state.asking)
            except IllegalAction as error:
                raise Refusal("bad_input", str(error)) from None
            return outgoing.acknowledgement(state.tour.played + 1, repeated=False)

    async def play(self, action: Action | str, answered_by: int | None = None) -> None:
        """Play a move and the quick ones after it, in one commit. The caller holds the lock."""
        before = self.state
        run = Run(before.tour, before.seating, before.answered())
        run.play(action, answered_by)
        run.roll_on()
        answers = before.answers if answered_by is None else (*before.answers, run.rows[0])
        after = before.moved(run.tour, run.seating, answers, run.asking)
        await self._commit(after, self._store.add_moves(after.row, run.rows))
        for leg in run.legs:
            lines = [
                self._narration.tell(events, move) for move, events in enumerate(leg.events, leg.since + 1)
            ]
            self.tell(partial(outgoing.update, after, run, leg, lines))
        if run.ended_stage or bool(answers) != bool(before.answers):  # the first answer can be taken back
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
            self._narration = Replay(renamed).narration
        old = before.seating

        def news(browser: str) -> Data:
            is_as_before = (seating.started, seating.held_by(browser)) == (old.started, old.held_by(browser))
            return self._notice(browser) if is_as_before else self.snapshot(browser)

        broadcast(self.watchers, seating.members() | old.members(), news)

    async def take_back(self, browser: str) -> None:
        async with self.lock:
            before = self.state
            before.seating.require_host(browser)
            if before.seating.online:
                raise Refusal("conflict", "Moves cannot be taken back at an online table.")
            if not before.answers:
                raise Refusal("conflict", "There is no move to take back.")
            move = before.answers[-1].number
            replay = await Replay.at(before, move)
            seating = before.seating.model_copy(deep=True)
            seating.practice, seating.paused = True, False
            seating.take_backs += 1
            seating.stop_riding_out()
            # Whatever the orders are by now, the decision goes back to the person who made it.
            after = before.moved(replay.tour, seating, before.answers[:-1], before.answers[-1].answered_by)
            await self._commit(after, self._store.drop_moves(after.row, move))
            self._narration = replay.narration
            self.reviews = {}
            self.tell(self.snapshot)

    async def say(self, browser: str, text: str, name: str | None) -> Data:
        async with self.lock:
            seating = self.state.seating
            seat = next(iter(seating.held_by(browser)), None)
            speaker = (name or "Spectator") if seat is None else seating.seats[seat].name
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
            raise Refusal("stale", "This table has changed elsewhere. Try again.")

    def _played_before(self, browser: str, turn: str, action: str) -> int:
        state = self.state
        for row in reversed(state.answers):
            if state.turn_at(row.number) == turn:
                if row.move[0] == action and row.answered_by in state.seating.held_by(browser):
                    return row.number + 1
                break
        raise Refusal("stale", "That decision has already been made.")

    def _notice(self, browser: str) -> Data:
        return outgoing.notice(self.state, browser, self.as_seen_by(browser))
