"""One stage: placing, cards, slipstreaming, trumps, events and the broom wagon."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from maillot.engine.aqlt import timing
from maillot.engine.aqlt.board import Board
from maillot.engine.aqlt.rules import Card, Trump
from maillot.engine.aqlt.shapes import Facts
from maillot.engine.core.actions import ONLY_RIDE, RIDE, WHEEL, Action, numbered, offering
from maillot.engine.core.chance import Chance
from maillot.engine.core.course import NO_LIMIT
from maillot.engine.core.events import NOBODY, Log
from maillot.engine.core.hands import without
from maillot.engine.core.results import Arrival, StageResult
from maillot.engine.core.riders import OPEN, RIDING, WAITING, Rider
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.setup import Stakes

if TYPE_CHECKING:
    from mypy_extensions import i64

DRAW: Final = Action("draw")
_WHEEL_OR_DRAW: Final = [WHEEL, DRAW]
_PLACE: Final = numbered("place", 24)


class CardRace(RoadRace):
    def __init__(
        self, board: Board, riders: list[Rider], first_seat: int, stakes: Stakes, chance: Chance, log: Log
    ) -> None:
        super().__init__(board, riders, stakes, chance, log)
        self.board = board
        self.rules = board.rules
        self.first_seat = first_seat
        self.start_spaces = 2 if len(riders) <= self.rules.small_field else 3
        self.pile = self.rules.full_pile.copy()  # A8: reshuffled before each stage
        self.hands = [self.rules.full_hand] * self.seats  # A15: trumps return for each stage
        self.card = self.rules.deck[0]  # the card just drawn
        self.broom = 0

    def copy(self, chance: Chance, log: Log) -> CardRace:
        riders = [Rider(rider.id, rider.seat) for rider in self.riders]
        for rider in riders:
            rider.take_state(self.riders[rider.id])
        twin = CardRace(self.board, riders, self.first_seat, self.stakes, chance, log)
        twin.take_road(self)
        twin.pile = self.pile.copy()
        twin.hands = self.hands.copy()
        twin.card = self.card
        twin.broom = self.broom
        return twin

    def held(self, seat: int, trump: Trump) -> int:
        return self.hands[seat].count(trump)

    def trumps_left(self, rider: Rider) -> int:
        """A14: how many more trumps he may take in this stage, remedies aside."""
        return self.rules.trumps_per_rider - rider.cards_played

    def has_room(self, space: i64) -> bool:
        """C5: the start spaces have no width."""
        return space <= self.start_spaces or super().has_room(space)

    def proceed(self) -> None:
        if self.round == 0 and len(self.order) < len(self.riders):
            self._ask_to_place()
        else:
            super().proceed()

    def resolve(self, action: Action) -> None:
        if action is DRAW:
            self._draw()
        elif action is RIDE:
            self._ride(None)
        elif action is WHEEL:
            assert self.wheel is not None
            self._advance(self.wheel.advanced, self.wheel.open_to, "wheel", "A11")
        elif self.round == 0:
            self._place(action.number)
        else:
            self._ride(self.rules.trumps[action.number])

    # The start.

    def _ask_to_place(self) -> None:
        """A3: trainers take turns to place a rider."""
        first = (self.first_seat + len(self.order)) % self.seats * self.team_size
        waiting = [
            _PLACE[id] for id in range(first, first + self.team_size) if self.riders[id].status == WAITING
        ]
        self.ask("place", waiting[0].number, waiting)

    def free_start_space(self) -> int:
        """A4: the start spaces share the riders evenly, any remainder going to the front."""
        share, remainder = divmod(len(self.riders), self.start_spaces)
        space = self.start_spaces
        while self.crowd[space] == share + (self.start_spaces - space < remainder):
            space -= 1
        return space

    def _place(self, id: int) -> None:
        self.line_up(id, self.free_start_space())
        if self.log.on:
            rider = self.riders[id]
            self.log.add("place", "A3", id, {"to": rider.space, "lane": self.lane(rider)})

    # A turn.

    @property
    def dealer(self) -> int:
        """A6: the deal passes round the table."""
        return (self.first_seat + max(self.round, 1) - 1) % self.seats

    def begin_round(self) -> None:
        if self.log.on:
            facts: Facts = {"round": self.round, "dealer": self.dealer}
            self.log.add("round", "A6", NOBODY, facts)

    def begin_turn(self) -> None:
        """A11: offer the longest wheel, if there is one."""
        rules = self.rules
        if self.round == 1:
            self.wheel = None
        elif self.slope > 0:
            self.wheel = self.longest_wheel(rules.climb_reach, rules.climb_wheel)
        else:
            self.wheel = self.longest_wheel(rules.reach, NO_LIMIT)
        if self.wheel is None:
            self._draw()
        else:
            self.ask("wheel", self.mover.id, _WHEEL_OR_DRAW)

    @property
    def slope(self) -> i64:
        """C6: the space where a move starts governs all of it."""
        return self.board.slope[self.mover.space]

    def _next_card(self) -> Card:
        """A8: the deck is reshuffled when it runs out."""
        if not self.pile:
            self.pile = self.rules.full_pile.copy()
        return self.rules.deck[self.chance.pick(self.pile)]

    def _draw(self) -> None:
        """A7, A14: draw for the mover, and offer the trumps that go with the card."""
        card = self.card = self._next_card()
        rider = self.mover
        slope = self.slope
        if self.log.on:
            facts: Facts = {"card": card.face, "pace": card.pace(slope)}
            self.log.add("draw", "A7", rider.id, facts)
        options = ONLY_RIDE
        if card.is_event or self.trumps_left(rider):
            for trump in self.hands[rider.seat]:
                if trump.goes_with(card, slope):
                    options = offering(options, trump.action)
        self.ask("card", rider.id, options)

    def distance(self, card: Card, trump: Trump | None) -> i64:
        """A9, A13, A16, A20: how far a card takes the mover, if no event stops him."""
        pace = card.pace(self.slope)
        if trump is None:
            return pace + card.bonus
        if trump.is_remedy:
            return max(1, pace - self.rules.remedy_cost)
        return pace + self.board.worth(trump) + (0 if trump.escape else card.bonus)

    def shelter(self, landing: i64) -> i64:
        """A12: the empty space that the mover gains behind someone who has already moved."""
        board = self.board
        if landing > board.length or self.slope > 0 or board.slope[landing] > 0:
            return 0
        for space in range(landing + 1, min(landing + self.rules.shelter + 1, board.length) + 1):
            if self.crowd[space]:
                return space - landing - 1
        return 0

    def _ride(self, trump: Trump | None) -> None:
        card = self.card
        if trump is not None:
            self._play(trump)
        elif card.is_event:
            self._suffer(card)
        else:
            distance = self.distance(card, None)
            shelter = self.shelter(self.landing(distance))
            rule = "A12" if shelter else card.rule
            open_to = self.rules.attacks_open_to if card.is_breakaway else OPEN
            self._advance(distance, open_to, "draw", rule, shelter)

    def _play(self, trump: Trump) -> None:
        rider = self.mover
        self.hands[rider.seat] = without(self.hands[rider.seat], trump)
        if not trump.is_remedy:
            rider.count_card(self.board.worth(trump))
        rule = trump.rule
        if self.log.on:
            self.log.add("card", rule, rider.id, {"card": trump.describe(self.board.worth(trump))})
            if trump.is_remedy:
                self.log.add("mishap", rule, rider.id, {"what": self.card.kind, "saved": True, "down": []})
        self._advance(self.distance(self.card, trump), self.rules.attacks_open_to, "draw", rule)

    def _advance(self, distance: i64, open_to: i64, how: str, rule: str, shelter: i64 = 0) -> None:
        self.move(distance, open_to, how, rule, shelter)
        if self.mover.status != RIDING:
            self.announce_finishers("A29")

    # Events.

    def brought_down(self) -> list[Rider]:
        """A19: those in the mover's space who have yet to move."""
        space = self.mover.space
        return [rider for rider in self.order[self.turn :] if rider.space == space and not rider.moved]

    def slip_space(self) -> int:
        """A19: where a blackout leaves the mover."""
        space = self.mover.space - self.rules.blackout_slip
        while 1 <= space < self.mover.space and not self.has_room(space):
            space -= 1
        return space if space >= 1 else self.mover.space

    def _suffer(self, card: Card) -> None:
        """A18, A19: the victim stays where he is, or worse."""
        rider = self.mover
        start = rider.space
        down = self.brought_down() if card.kind == "crash" else []
        space = self.slip_space() if card.kind == "blackout" else start
        if self.log.on:
            facts: Facts = {"what": card.kind, "saved": False, "down": [other.id for other in down]}
            self.log.add("mishap", "A18" if card.kind == "puncture" else "A19", rider.id, facts)
        if space == start:
            self.stay(rider, card.kind, "A18")
        else:
            rider.moved = True
            self.put(rider, space)
            if self.log.on:
                self.log.add("move", "A19", rider.id, self.move_facts(start, "slip"))
        for other in down:
            self.stay(other, "brought_down", "A19")

    # The broom wagon and the finish.

    def end_round(self) -> None:
        """A21 to A23: the broom wagon moves after the riders, and takes in those it reaches."""
        rules = self.rules
        if not rules.broom_wagon or self.round <= rules.broom_delay:
            return
        reach = min(self.broom + rules.broom_speed, self.board.length)
        riding = [rider for rider in self.order if rider.status == RIDING]
        caught = [rider for rider in riding if rider.space <= reach]
        if not riding or (len(caught) == len(riding) and not self.finishers):
            return
        self.broom = reach
        if self.log.on:
            self.log.add("broom", "A21", NOBODY, {"to": reach})
        for rider in sorted(caught, key=lambda rider: (rider.space, -rider.arrived)):
            self.drop_out(rider, "broom_wagon", "A22")

    def result(self) -> StageResult:
        arrivals = [Arrival(id, self.riders[id].last_round) for id in self.finishers]
        arrivals += [Arrival(id, self.riders[id].last_round, out=True) for id in self.dropped]
        corners = [self._next_card().seconds for _ in timing.corner_drawers(self.board, arrivals)]
        return timing.score(self.board, arrivals, self.passings, corners)
