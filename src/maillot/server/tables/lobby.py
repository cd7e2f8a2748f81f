"""People taking and leaving seats. The names that a person typed go wherever the person goes."""

from collections.abc import Sequence
from typing import NamedTuple

from maillot.engine.core.data import Fault
from maillot.files import catalogue
from maillot.files.words import fold
from maillot.i18n import lazy, lazy_n
from maillot.server.errors import Code, Refusal
from maillot.server.tables.seating import HUMAN, OPEN, STAND_IN, Seat, Seating


class Names(NamedTuple):
    """Whatever is missing or blank stays as it is."""

    team: str | None = None
    riders: Sequence[str] | None = None


class Lobby:
    """Changes a seating."""

    def __init__(self, seating: Seating, game: str) -> None:
        seating.require_no_league()
        self._seating = seating
        self._game = game

    def sit(self, player: str, number: int, own: Names) -> None:
        """Take a seat that is open or offered. Only the host's screen may hold several by sitting."""
        seating, seat = self._seating, self._seating.seat(number)
        if not self._is_free(seat, player):
            if player != (seat.holder or seating.host):
                raise Refusal("conflict", lazy("The seat of {team} is taken.", team=seat.name))
            return
        if (held := seating.held_by(player)) and player != seating.host:
            left = seating.seats[held[0]]
            name, riders = left.name, left.riders
            self.leave(player, *held)
            if not self._is_stock(name, riders):
                seat.name, seat.riders = name, riders
        elif not held and not seating.started:
            self.name(number, Names(None if self._is_taken(own.team, seat) else own.team, own.riders))
        if seat.holder:
            seating.drop_notes(seat.holder, "offered")
            seating.note(seat.holder, "taken", number)
        seating.drop_notes(player, "freed")
        seat.give_to(HUMAN, player)

    def seat_for(self, player: str, wanted: int | None) -> int:
        """That seat if it is free; else the one that the player has; else any that is open."""
        seating = self._seating
        if wanted is not None:
            seat = seating.seat(wanted)
            if seat.holder == player or self._is_free(seat, player):
                return wanted
        for number in [*seating.held_by(player), *(n for n, seat in enumerate(seating.seats) if seat.open)]:
            return number
        raise Refusal("conflict", lazy("Every seat is taken. The host can open one for you."))

    def name(self, number: int, names: Names) -> bool:
        """Returns whether anything changed."""
        seat = self._seating.seats[number]
        if names.riders is not None and len(names.riders) != len(seat.riders):
            message = lazy_n("A team here has {n} rider.", "A team here has {n} riders.", len(seat.riders))
            raise Refusal("bad_input", message)
        if names.team and self._is_taken(names.team, seat):
            raise name_taken("conflict", names.team, "name")
        before = seat.name, seat.riders
        seat.name = names.team or seat.name
        seat.riders = [new or old for new, old in zip(names.riders or seat.riders, seat.riders, strict=True)]
        return (seat.name, seat.riders) != before

    def leave(self, player: str, *numbers: int) -> None:
        self._seating.require_lobby()
        for number in numbers:
            self._seating.own_seat(player, number).give_to(OPEN)
            self.unname(number)

    def quit(self, player: str) -> None:
        """For good. Once the race has started a bot rides on, and the others are told."""
        seating = self._seating
        if not seating.started:
            self.leave(player, *seating.held_by(player))
        for number in seating.held_by(player):
            seating.seats[number].give_to(seating.seats[number].bot or STAND_IN)
            for other in seating.members() - {player}:
                seating.note(other, "left", number)
        seating.drop_links(player)
        seating.read_notes(player, seating.notes_made)

    def assign(self, player: str, number: int, rider: str) -> None:
        """The host opens a seat or gives it to a bot. Once racing, nobody can be put out of a seat."""
        seating = self._seating
        seating.require_host(player)
        seat = seating.seat(number)
        if rider == OPEN and not seating.online:
            raise Refusal("conflict", lazy("Only an online table has open seats."))
        if seating.started and seat.holder:
            raise Refusal(
                "conflict",
                lazy("That seat is a player’s. Hand it to a bot while they are away, or offer it again."),
            )
        if seat.holder:
            self.unname(number)
            if seat.holder != player:
                seating.note(seat.holder, "freed", number)
        riding = seat.bot
        seat.give_to(rider)
        if seating.started:
            seat.bot = seat.bot or riding

    def start(self, player: str, bot: str) -> None:
        self._seating.require_host(player)
        self._seating.require_lobby()
        for seat in self._seating.seats:
            if seat.open:
                seat.give_to(bot)
        self._seating.started = True

    def unname(self, number: int) -> None:
        """Back to one of the game's own teams: the seat's, unless another seat has taken its name."""
        seat, stock = self._seating.seats[number], catalogue.teams(self._game)
        team = next(team for team in stock[number:] + stock if not self._is_taken(team["name"], seat))
        seat.name, seat.riders = team["name"], team["riders"][: len(seat.riders)]

    def _is_free(self, seat: Seat, player: str) -> bool:
        return seat.open or (seat.offered and player not in self._seating.members())

    def _is_taken(self, name: str | None, by_others_than: Seat) -> bool:
        others = (seat for seat in self._seating.seats if seat is not by_others_than)
        return name is not None and any(fold(seat.name) == fold(name) for seat in others)

    def _is_stock(self, name: str, riders: list[str]) -> bool:
        stock = catalogue.teams(self._game)
        return any((team["name"], team["riders"][: len(riders)]) == (name, riders) for team in stock)


def name_taken(code: Code, name: str, place: str) -> Refusal:
    message = lazy("Another team is already called {name}.", name=name)
    return Refusal(code, message, [Fault(place, message)])
