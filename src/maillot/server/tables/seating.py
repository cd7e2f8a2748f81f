"""Who sits where at a table, and who may change what. Players and links appear only as hashes."""

import time

from pydantic import BaseModel, model_validator

from maillot.engine.core.shapes import Team
from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.tables import league_ride
from maillot.server.tables.league_ride import LeagueRide
from maillot.server.tables.notes import Note, NoteKind
from maillot.server.tables.orders import TeamOrders

HUMAN = "human"
OPEN = "open"
STAND_IN = "club"
"""The bot that rides for people: on their orders, in their absence, and when the clock runs out."""
NOTES_KEPT = 40


class Seat(TeamOrders):
    name: str
    riders: list[str]
    holder: str | None = None
    link: str | None = None
    """Read only from the first release's tables; see `Seating.links`."""
    bot: str | None = None
    """With a holder too, the seat has been handed over."""
    open: bool = False
    offered: bool = False
    """Anybody may take it from its holder, who seems to have lost the way back."""
    riding_out: bool = False
    skipping: bool = False

    def give_to(self, rider: str, player: str | None = None) -> None:
        """The rider is HUMAN (that player), OPEN or a bot's name."""
        self.holder = player if rider == HUMAN else None
        self.bot = None if rider in (HUMAN, OPEN) else rider
        self.open = rider == OPEN
        self.offered = self.riding_out = self.skipping = False


class Seating(BaseModel):
    """All that is stored about a table besides its game. A new field needs a default, or a migration."""

    seats: list[Seat]
    host: str
    host_link: str | None = None
    links: dict[str, str] = {}
    """The player for whom each personal link stands."""
    online: bool = False
    guided: bool = False
    practice: bool = False
    briefing: bool = False
    hints: bool = True
    clock: int | None = None
    started: bool = True
    paused: bool = False
    take_backs: int = 0
    rematch: str | None = None
    ride: LeagueRide | None = None
    unlisted: list[str] = []
    """The guests who have taken the finished game off their list."""
    notes: list[Note] = []
    notes_made: int = 0

    @model_validator(mode="after")
    def _gather_old_links(self) -> "Seating":
        for seat in self.seats:
            if seat.link and seat.holder:
                self.links[seat.link], seat.link = seat.holder, None
        if self.host_link:
            self.links[self.host_link], self.host_link = self.host, None
        return self

    @property
    def stand_in(self) -> str:
        return league_ride.STAND_IN if self.ride else STAND_IN

    def teams(self) -> list[Team]:
        return [{"name": seat.name, "riders": seat.riders} for seat in self.seats]

    def holders(self) -> set[str]:
        return {seat.holder for seat in self.seats if seat.holder}

    def members(self) -> set[str]:
        return {self.host, *self.holders()}

    def addressees(self) -> set[str]:
        """Those who are not told the same as any spectator."""
        return {*self.members(), *(note.player for note in self.notes)}

    def held_by(self, player: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder == player]

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refusal("not_found", lazy("This table has seats 0 to {last}.", last=len(self.seats) - 1))
        return self.seats[number]

    def own_seat(self, player: str, number: int) -> Seat:
        seat = self.seat(number)
        if seat.holder != player:
            raise Refusal("forbidden", lazy("You do not hold the seat of {team}.", team=seat.name))
        return seat

    def require_host(self, player: str) -> None:
        """A league's rides are the league's to run."""
        self.require_no_league()
        if player != self.host:
            raise Refusal("forbidden", lazy("Only the host can do that."))

    def require_member(self, player: str) -> None:
        if player not in self.members():
            raise players_only()

    def require_lobby(self) -> None:
        if self.started:
            raise Refusal("conflict", lazy("The race has already started."))

    def require_no_league(self) -> None:
        if self.ride:
            raise league_ride.not_in_a_league()

    def is_closed(self, stage: int) -> bool:
        return self.ride is not None and stage < self.ride.closed_stages

    def require_not_closed(self, stage: int) -> None:
        if self.is_closed(stage):
            raise Refusal("conflict", lazy("This stage has closed, and a bot has ridden the rest."))

    def end_pause(self, stage: int) -> None:
        if self.paused and self.ride and stage >= self.ride.open_stages:
            raise Refusal("conflict", lazy("The league has not opened this stage yet."))
        self.paused = False

    def hand_over(self, player: str, number: int, bot: str) -> None:
        self.require_no_league()
        seat = self.seat(number)
        if player != seat.holder:
            self.require_host(player)
        if seat.holder is None:
            raise Refusal("conflict", lazy("Nobody sits there."))
        if player != seat.holder and seat.bot is None:
            self.note(seat.holder, "handed_over", number)
        seat.bot = bot

    def offer(self, player: str, number: int, on: bool) -> None:
        """The holder keeps the seat until somebody takes it."""
        self.require_host(player)
        seat = self.seat(number)
        if not self.online or seat.holder in (None, player):
            raise Refusal("conflict", lazy("Only a guest’s seat can be offered again."))
        if not on:
            self.drop_notes(seat.holder, "offered")
        elif not seat.offered:
            self.note(seat.holder, "offered", number)
        seat.offered = on

    def come_back(self, number: int) -> None:
        """Its holder is riding again, and needs no more word of what happened meanwhile."""
        seat = self.seats[number]
        seat.bot, seat.offered = None, False
        self.notes = [note for note in self.notes if (note.player, note.seat) != (seat.holder, number)]

    def ride_out(self, player: str, on: bool, skip: bool, only: int | None) -> None:
        """For one seat, or for all that the player holds."""
        for number in self.held_by(player) if only is None else [only]:
            seat = self.own_seat(player, number)
            seat.riding_out, seat.skipping = on, on and skip

    def stop_riding_out(self) -> None:
        for seat in self.seats:
            seat.riding_out = seat.skipping = False

    def all_skip(self) -> bool:
        people = [seat for seat in self.seats if seat.holder]
        return bool(people) and all(seat.skipping for seat in people)

    def note(self, player: str | None, kind: NoteKind, seat: int) -> None:
        """One that repeats an unread note takes its place, and counts it."""
        assert player is not None
        same = [old for old in self.notes if (old.player, old.kind, old.seat) == (player, kind, seat)]
        self.notes_made += 1
        times = 1 + sum(old.times for old in same)
        new = Note(number=self.notes_made, player=player, kind=kind, seat=seat, at=time.time(), times=times)
        self.notes = [*(old for old in self.notes if old not in same), new][-NOTES_KEPT:]

    def drop_notes(self, player: str | None, kind: NoteKind) -> None:
        self.notes = [note for note in self.notes if (note.player, note.kind) != (player, kind)]

    def read_notes(self, player: str, upto: int) -> None:
        self.notes = [note for note in self.notes if note.player != player or note.number > upto]

    def set_link(self, player: str, link: str) -> None:
        self.drop_links(player)
        self.links[link] = player

    def drop_links(self, player: str) -> None:
        self.links = {link: owner for link, owner in self.links.items() if owner != player}

    def linked(self, link: str) -> str | None:
        """Whose link it is, while they have a part in the game."""
        return owner if (owner := self.links.get(link)) in self.members() else None

    def transfer(self, player: str, to: str) -> None:
        """All that is the one's at this table becomes the other's."""

        def successor(one: str) -> str:
            return to if one == player else one

        for number in self.held_by(player):
            self.seats[number].holder, self.seats[number].offered = to, False
        for note in self.notes:
            note.player = successor(note.player)
        self.host = successor(self.host)
        self.links = {link: successor(owner) for link, owner in self.links.items()}

    def for_rematch(self) -> "Seating":
        """The same host, and the same people in the same seats with the same links."""
        fresh = {"stopping": False, "stopping_from": 0, "offered": False}
        seats = [seat.model_copy(update=fresh) for seat in self.seats]
        for seat in seats:
            seat.bot = None if seat.holder or seat.open else seat.bot
            if seat.holder in self.unlisted:
                seat.give_to(OPEN)
        return Seating(
            seats=seats,
            host=self.host,
            links=self.links,
            online=self.online,
            briefing=self.briefing,
            hints=self.hints,
            clock=self.clock,
            started=not self.online,
            paused=self.briefing and not self.online,
        )


def players_only() -> Refusal:
    return Refusal("forbidden", lazy("Only the players at this table can do that."))
