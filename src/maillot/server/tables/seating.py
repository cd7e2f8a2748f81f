"""Who sits where at a table, and who may change what. Browsers and links appear only as hashes."""

from pydantic import BaseModel

from maillot.engine.core.data import Fault
from maillot.engine.core.shapes import Team
from maillot.files.words import fold
from maillot.i18n import lazy, lazy_n
from maillot.server.errors import Code, Refusal
from maillot.server.tables.orders import TeamOrders

HUMAN = "human"
OPEN = "open"
STAND_IN = "club"
"""The bot that rides for people: on their orders, in their absence, and when the clock runs out."""


class Seat(TeamOrders):
    name: str
    riders: list[str]
    holder: str | None = None
    link: str | None = None
    bot: str | None = None
    """With a holder too, the seat has been handed over."""
    open: bool = False
    riding_out: bool = False
    skipping: bool = False

    def give_to(self, player: str, browser: str | None = None) -> None:
        """The player is HUMAN (that browser), OPEN or a bot's name."""
        self.holder = browser if player == HUMAN else None
        self.bot = None if player in (HUMAN, OPEN) else player
        self.open = player == OPEN
        self.link = None


class Seating(BaseModel):
    """All that is stored about a table besides its game. A new field needs a default, or a migration."""

    seats: list[Seat]
    host: str
    host_link: str | None = None
    online: bool = False
    guided: bool = False
    practice: bool = False
    hints: bool = True
    clock: int | None = None
    started: bool = True
    paused: bool = False
    take_backs: int = 0
    rematch: str | None = None

    def teams(self) -> list[Team]:
        return [{"name": seat.name, "riders": seat.riders} for seat in self.seats]

    def members(self) -> set[str]:
        return {self.host, *(seat.holder for seat in self.seats if seat.holder)}

    def held_by(self, browser: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder == browser]

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refusal("not_found", lazy("This table has seats 0 to {last}.", last=len(self.seats) - 1))
        return self.seats[number]

    def own_seat(self, browser: str, number: int) -> Seat:
        seat = self.seat(number)
        if seat.holder != browser:
            raise Refusal("forbidden", lazy("You do not hold the seat of {team}.", team=seat.name))
        return seat

    def require_host(self, browser: str) -> None:
        if browser != self.host:
            raise Refusal("forbidden", lazy("Only the host can do that."))

    def require_member(self, browser: str) -> None:
        if browser not in self.members():
            raise players_only()

    def require_lobby(self) -> None:
        if self.started:
            raise Refusal("conflict", lazy("The race has already started."))

    def sit(self, browser: str, number: int, name: str | None, riders: list[str] | None) -> None:
        """Take an open seat, or name the team. Only the host's screen may hold several by sitting."""
        seat = self.seat(number)
        if seat.open:
            if browser != self.host:
                for held in self.held_by(browser):
                    self.leave(browser, held)
            seat.give_to(HUMAN, browser)
        elif browser != (seat.holder or self.host):
            raise Refusal("conflict", lazy("The seat of {team} is taken.", team=seat.name))
        if riders is not None and len(riders) != len(seat.riders):
            message = lazy_n("A team here has {n} rider.", "A team here has {n} riders.", len(seat.riders))
            raise Refusal("bad_input", message)
        name = name or seat.name
        riders = [new or old for new, old in zip(riders or seat.riders, seat.riders, strict=True)]
        if (name, riders) != (seat.name, seat.riders):
            self.require_lobby()
            if any(fold(other.name) == fold(name) for other in self.seats if other is not seat):
                raise name_taken("conflict", name, "name")
            seat.name, seat.riders = name, riders

    def leave(self, browser: str, number: int) -> None:
        self.require_lobby()
        self.own_seat(browser, number).give_to(OPEN)

    def assign(self, browser: str, number: int, player: str) -> None:
        """Open a seat or give it to a bot. Once racing, nobody can be put out of a seat."""
        self.require_host(browser)
        seat = self.seat(number)
        if player == OPEN and not self.online:
            raise Refusal("conflict", lazy("Only an online table has open seats."))
        if self.started and seat.holder:
            raise Refusal("conflict", lazy("That seat is a player's. Hand it to a bot while they are away."))
        riding = seat.bot
        seat.give_to(player)
        if self.started:
            seat.bot = seat.bot or riding

    def start(self, browser: str, bot: str) -> None:
        self.require_host(browser)
        self.require_lobby()
        for seat in self.seats:
            if seat.open:
                seat.give_to(bot)
        self.started = True

    def hand_over(self, browser: str, number: int, bot: str) -> None:
        seat = self.seat(number)
        if browser != seat.holder:
            self.require_host(browser)
        if seat.holder is None:
            raise Refusal("conflict", lazy("Nobody sits there."))
        seat.bot = bot

    def ride_out(self, browser: str, on: bool, skip: bool, only: int | None) -> None:
        """For one seat, or for all that the browser holds."""
        for number in self.held_by(browser) if only is None else [only]:
            seat = self.own_seat(browser, number)
            seat.riding_out, seat.skipping = on, on and skip

    def stop_riding_out(self) -> None:
        for seat in self.seats:
            seat.riding_out = seat.skipping = False

    def all_skip(self) -> bool:
        people = [seat for seat in self.seats if seat.holder]
        return bool(people) and all(seat.skipping for seat in people)

    def set_link(self, browser: str, link: str) -> None:
        self.require_member(browser)
        for number in self.held_by(browser):
            self.seats[number].link = link
        if browser == self.host:
            self.host_link = link

    def claim(self, browser: str, link: str) -> None:
        """Move all that a personal link stands for to this browser."""
        seats = [seat for seat in self.seats if seat.link == link]
        if not seats and link != self.host_link:
            raise Refusal("forbidden", lazy("That personal link is no longer valid. Make a new one."))
        for seat in seats:
            seat.holder = browser
        if link == self.host_link:
            self.host = browser

    def for_rematch(self, browser: str) -> "Seating":
        """The same people in the same seats, with whoever asked as the host."""
        seats = [
            seat.model_copy(update={"link": None, "stopping": False, "stopping_from": 0})
            for seat in self.seats
        ]
        for seat in seats:
            seat.bot = None if seat.holder or seat.open else seat.bot
        return Seating(
            seats=seats,
            host=browser,
            online=self.online,
            hints=self.hints,
            clock=self.clock,
            started=not self.online,
        )


def players_only() -> Refusal:
    return Refusal("forbidden", lazy("Only the players at this table can do that."))


def name_taken(code: Code, name: str, place: str) -> Refusal:
    message = lazy("Another team is already called {name}.", name=name)
    return Refusal(code, message, [Fault(place, message)])
