"""A table in memory. Every change is committed first, then taken as the state, then told to clients."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from maillot.engine.core.actions import Action, IllegalAction
from maillot.files.errors import either, quoted
from maillot.i18n import language, lazy, t
from maillot.server.address import Site
from maillot.server.errors import Refusal, already_decided
from maillot.server.tables import clock, missed, outgoing, vetting
from maillot.server.tables.audience import RECONNECT, Watcher, broadcast
from maillot.server.tables.commentary import Commentary, LinesByMove
from maillot.server.tables.history import rebuild
from maillot.server.tables.hooks import Hooks
from maillot.server.tables.load import LoadGauge
from maillot.server.tables.messages import (
    Acknowledgement,
    ChatMessage,
    Missed,
    Snapshot,
    SocketMessage,
    TableNotice,
    TableView,
    Update,
)
from maillot.server.tables.precedence import Precedence
from maillot.server.tables.run import Leg, Run
from maillot.server.tables.seating import Seating
from maillot.server.tables.state import State
from maillot.server.tables.store import CHAT_KEPT, ChatLine, Overtaken, Reading, TableStore


@dataclass(frozen=True)
class Surroundings:
    """What all the tables of a server share."""

    store: TableStore
    site: Site
    load: LoadGauge
    precedence: Precedence
    hooks: Hooks


class Table:
    def __init__(self, around: Surroundings, state: State, chat: list[ChatLine]) -> None:
        self.state = state
        self.spaces = vetting.spaces(state.tour.setup.data)
        self.watchers: list[Watcher] = []
        self.lock = asyncio.Lock()
        self.reviews: dict[Any, Any] = {}
        self.used = time.monotonic()
        self.retired = False
        """It has left the registry: whoever still holds it must ask for the table again."""
        self.on_change: Callable[[Table], None] = lambda _: None
        self._around = around
        self._store = around.store
        self._commentary = Commentary()
        self._chat = chat
        self._late: set[str | None] = set()
        """Those whose clock ran out last time. It is not held for them, whatever they have open."""

    @property
    def id(self) -> str:
        return self.state.row.id

    def as_seen_by(self, player: str) -> TableView:
        present = {watcher.player for watcher in self.watchers}
        seen = outgoing.table(self.state, player, present, self._around.site, self._around.hooks.name_of)
        if seen["rematch"] and not self._store.exists(seen["rematch"]):
            seen["rematch"] = None
        return seen

    async def missed_by(self, player: str) -> Missed:
        await self._commentary.begin(lambda: self.state)
        reading = self._store.reading(self.id, player) or Reading(chat=self._lines_said())
        return missed.missed(self.state, player, reading, self._commentary.lines(None))

    async def read_on(self, player: str, to: Reading) -> None:
        most = Reading(self.state.tour.played, self.state.stages_ridden, self._lines_said())
        if player in self.state.seating.members():
            await self._store.read_on(self.id, player, Reading(*map(min, to, most)))

    async def at_rest(self) -> None:
        """Returns when the table waits for a person, a clock or a league."""
        while self.state.is_due() and not self.retired:
            await asyncio.sleep(0.01)

    async def snapshot(self, player: str) -> Snapshot:
        await self._commentary.begin(lambda: self.state)
        return self._snapshot(player)

    async def admit(self, watcher: Watcher, check_room: Callable[[], None]) -> None:
        await self._commentary.begin(lambda: self.state)
        self._check_current()
        check_room()
        self.watchers.append(watcher)
        watcher.send(self._snapshot(watcher.player))
        broadcast(self.watchers[:-1], self.state.seating.addressees(), self._notice)

    def tell(self, message_for: Callable[[str], SocketMessage]) -> None:
        broadcast(self.watchers, self.state.seating.addressees(), message_for)

    def tell_seating(self) -> None:
        self.tell(self._notice)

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

    async def answer(self, player: str, turn: str, action: str) -> Acknowledgement:
        """A person's move. Sent twice it is played once, and acknowledged both times."""
        async with self.lock:
            state = self.state
            state.seating.require_not_closed(state.tour.stage)
            if turn != state.turn or state.asking is None:
                return {"played": self._played_before(player, turn, action), "repeated": True}
            state.seating.own_seat(player, state.asking)
            self._late.discard(player)
            try:
                with self._around.precedence.answering():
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
        run = self._begin_run()
        run.play(action, answered_by)
        await self._end_run(run)

    async def time_out(self) -> None:
        """The caller holds the lock."""
        late = self.state.seating.seats[self.state.tour.race.mover.seat].holder
        self._late.add(late)
        run = self._begin_run()
        run.time_out()
        await self._end_run(run)
        for watcher in self.watchers:
            if watcher.player == late:  # for programs that know nothing of notes
                watcher.warn(Refusal("stale", lazy("Your time ran out. A bot moved.")))

    async def start_clock(self, player: str, turn: str) -> None:
        """The player has the decision before them, so the clock is held no longer."""
        async with self.lock:
            state, seconds = self.state, self.state.seating.clock
            if turn == state.turn and state.asking is not None and seconds and state.row.due:
                state.seating.own_seat(player, state.asking)
                if time.time() + seconds < state.row.due:
                    await self._set_clock(time.time() + seconds)

    async def extend_clock(self, seconds: float) -> None:
        async with self.lock:
            if self.state.has_running_clock and self.state.row.due:
                await self._set_clock(self.state.row.due + seconds)

    async def _set_clock(self, due: float) -> None:
        after = self.state.touched().due_at(due)
        await self._commit(after, self._store.revise(after.row))
        self.tell(self._notice)

    def _with_clock_held(self, after: State) -> State:
        if after.seating.clock and after.asking is not None and after.row.due != self.state.row.due:
            holder = after.seating.seats[after.asking].holder
            if holder not in self._late and any(watcher.player == holder for watcher in self.watchers):
                return clock.held(after)
        return after

    def _begin_run(self) -> Run:
        # A view costs more than the moves between two, so a busy server sends only the last.
        in_legs = bool(self.watchers) and not self._around.load.is_busy
        return Run(self.state.tour, self.state.seating, self.state.answered(), in_legs)

    async def _end_run(self, run: Run) -> None:
        before = self.state
        run.roll_on()
        answers = before.answers if run.rows[0].answered_by is None else (*before.answers, run.rows[0])
        after = self._with_clock_held(before.moved(run.tour, run.seating, answers, run.asking))
        stage_ends = partial(self._around.hooks.write_stage_ends, before, after)
        await self._commit(after, self._store.add_moves(after.row, run.rows, stage_ends))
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
        if seating.teams() != before.seating.teams():
            await self._rename(seating)
            return
        after = self._with_clock_held(before.reseated(seating))
        await self._commit(after, self._store.reseat(after.row, None))
        self._tell_reseated(before)

    async def _rename(self, seating: Seating) -> None:
        """Names are part of the record, so the game so far is played again under the new ones."""
        before = self.state
        record = before.record.copy()
        record["setup"] = {**record["setup"], "teams": seating.teams()}
        after = before.reseated(seating, await rebuild(record))
        record["moves"] = record["moves"][: self._store.moves_in_record(self.id)]
        commentary = await self._commentary_on(after)
        await self._commit(after, self._store.reseat(after.row, record))
        self._take_commentary(commentary)
        if seating.started:
            self.tell(self._snapshot)
        else:
            self._tell_reseated(before)

    def _tell_reseated(self, before: State) -> None:
        seating = self.state.seating
        old = before.seating

        def news(player: str) -> SocketMessage:
            is_as_before = (seating.started, seating.held_by(player)) == (old.started, old.held_by(player))
            return self._notice(player) if is_as_before else self._snapshot(player)

        broadcast(self.watchers, seating.addressees() | old.addressees(), news)

    async def take_back(self, player: str, across_stages: bool) -> None:
        async with self.lock:
            before = self.state
            last = before.answer_to_take_back(player, across_stages)
            seating = before.seating.model_copy(deep=True)
            seating.practice, seating.paused = True, False
            seating.take_backs += 1
            seating.stop_riding_out()
            for seat in seating.seats:
                seat.stopping_from = 0
            tour = await rebuild(before.record, last.number)
            # Whatever the orders are by now, the decision goes back to the person who made it.
            after = before.moved(tour, seating, before.answers[:-1], last.answered_by)
            commentary = await self._commentary_on(after)
            await self._commit(after, self._store.drop_moves(after.row, last.number))
            self._take_commentary(commentary)
            self.tell(self._snapshot)

    async def _commentary_on(self, state: State) -> Commentary:
        return await Commentary.on(state, {watcher.language for watcher in self.watchers})

    def _take_commentary(self, commentary: Commentary) -> None:
        self._commentary.replace(commentary)
        self.reviews = {}
        for latecomer in [each for each in self.watchers if each.language not in commentary.languages]:
            self.watchers.remove(latecomer)
            latecomer.dismiss(RECONNECT)

    async def say(self, player: str, text: str, name: str | None, key: str | None) -> ChatMessage:
        """A line sent again under its key is said once."""
        async with self.lock:
            seating = self.state.seating
            seating.require_no_league()
            for said in self._chat:
                if key and (said.player, said.key) == (player, key):
                    return outgoing.chat(said)
            seat, own_name = next(iter(seating.held_by(player)), None), self._around.hooks.name_of(player)
            speaker = (
                (name or own_name or t("Spectator")) if seat is None else own_name or seating.seats[seat].name
            )
            line = ChatLine(self._lines_said() + 1, seat, speaker, text, time.time(), player, key)
            after = self.state.touched()
            await self._commit(after, self._store.add_chat(after.row, line))
            self._chat = [*self._chat, line][-CHAT_KEPT:]
            message = outgoing.chat(line)
            self.tell(lambda _: message)
            return message

    def reread_chat(self) -> None:
        if self._chat:
            self._chat = self._store.chat(self.id)

    def _lines_said(self) -> int:
        return self._chat[-1].number if self._chat else 0

    async def _commit(self, after: State, writing: Awaitable[None]) -> None:
        try:
            await writing
        except Overtaken:
            self.retire()
            self._check_current()
        before, self.state = self.state, after
        self.used = time.monotonic()
        self._around.hooks.announce(before, after)
        self.on_change(self)

    def _check_current(self) -> None:
        if self.retired:
            raise Refusal("stale", lazy("This table has changed elsewhere. Try again."))

    def _played_before(self, player: str, turn: str, action: str) -> int:
        state = self.state
        for row in reversed(state.answers):
            if state.turn_at(row.number) == turn:
                if row.move[0] == action and row.answered_by in state.seating.held_by(player):
                    return row.number + 1
                break
        raise already_decided()

    def _snapshot(self, player: str) -> Snapshot:
        state = self.state
        lines = self._commentary.lines(None if state.seating.paused else state.tour.stage)
        return outgoing.snapshot(state, player, self.as_seen_by(player), lines, self._chat)

    def _update(self, run: Run, leg: Leg, lines: dict[str, LinesByMove], player: str) -> Update:
        return outgoing.update(self.state, run, leg, lines[language().code], player)

    def _notice(self, player: str) -> TableNotice:
        return outgoing.notice(self.state, player, self.as_seen_by(player))
