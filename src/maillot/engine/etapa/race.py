"""A road stage: the die, drafting, cards and mishaps."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from maillot.engine.core.actions import ONLY_RIDE, RIDE, WHEEL, Action, numbered, offering
from maillot.engine.core.chance import Chance
from maillot.engine.core.events import NOBODY, Log
from maillot.engine.core.hands import without
from maillot.engine.core.results import Arrival, StageResult
from maillot.engine.core.riders import OPEN, OUT, TEAM
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.setup import Stakes
from maillot.engine.etapa import doping, timing
from maillot.engine.etapa.cards import JERSEY_CARD, Card, describe_slow_down
from maillot.engine.etapa.cars import CAR_NAMES, Cars
from maillot.engine.etapa.cyclist import Cyclist
from maillot.engine.etapa.ground import Ground
from maillot.engine.etapa.route import Route
from maillot.engine.etapa.shapes import Facts
from maillot.engine.etapa.weather import Sky, describe_forecast, draw_forecast

if TYPE_CHECKING:
    from mypy_extensions import i64

THROW: Final = Action("throw")
_WHEEL_OR_THROW: Final = [WHEEL, THROW]
_SLOW: Final = numbered("slow", 64)
_SERVE: Final = numbered("serve", 15)


class DiceRace(RoadRace):
    def __init__(self, route: Route, riders: list[Cyclist], stakes: Stakes, chance: Chance, log: Log) -> None:
        super().__init__(route, [*riders], stakes, chance, log)
        self.cyclists = riders
        self.route = route
        self.rules = route.rules
        self.hands: list[list[Card]] = []
        self.slow_downs: list[int] = []
        self.cars = Cars(self.seats)
        self.forecast: list[Sky] = []
        self.zone_mishaps: list[tuple[int, list[int]]] = []
        self.die = 0
        self.points = 0  # the mover's throw with all that adds to it, cards apart

    def copy(self, chance: Chance, log: Log) -> DiceRace:
        twin = DiceRace(self.route, [rider.copy() for rider in self.cyclists], self.stakes, chance, log)
        twin.take_road(self)
        twin.hands = self.hands.copy()
        twin.slow_downs = self.slow_downs.copy()
        twin.cars = self.cars.copy()
        twin.forecast = self.forecast
        twin.zone_mishaps = self.zone_mishaps.copy()
        twin.die = self.die
        twin.points = self.points
        return twin

    @property
    def cyclist(self) -> Cyclist:
        """The mover."""
        return cast(Cyclist, self.mover)

    def gather(self, starters: list[int]) -> None:
        """E2, E3: line the riders up, and deal each team the hand for the riders it has left."""
        for id in starters:
            self.line_up(id, 0)
        for seat in range(self.seats):
            size = len([id for id in starters if self.cyclists[id].seat == seat])
            self.hands.append(self.rules.hands[size])
            self.slow_downs.append(self.rules.slow_downs[size])

    def begin(self) -> None:
        rules = self.rules
        if rules.weather_pack:
            stretches = (self.route.length - 1) // rules.stretch + 1
            self.forecast = draw_forecast(rules.weather_pack, stretches, self.chance)
            facts: Facts = {"stretches": describe_forecast(self.forecast, rules.stretch, self.route.length)}
            self.log.add("weather", "E45", NOBODY, facts)
        super().begin()

    def held(self, seat: int, card: Card) -> int:
        return self.hands[seat].count(card)

    @property
    def ground(self) -> Ground:
        """C6: the field where a move starts governs all of it."""
        return self.route.ground[self.mover.space]

    @property
    def sky(self) -> Sky:
        """E44, E45: the weather over the mover, in his own turn."""
        return self.sky_at(self.mover.space)

    def sky_at(self, field: int) -> Sky:
        if not self.forecast:
            return self.rules.calm
        return self.forecast[max(0, field - 1) // self.rules.stretch]

    @property
    def reach(self) -> i64:
        """E7, E45: how far ahead the mover can find a wheel."""
        return min(self.ground.reach, self.sky.reach)

    def resolve(self, action: Action) -> None:
        if action is WHEEL:
            self._follow()
        elif action is THROW:
            self._throw()
        elif action is RIDE:
            self._advance(self.distance(0), "throw", self.ground.rule)
        elif action.kind == "slow":
            self._slow_down(action.number)
        elif action.kind == "serve":
            self._serve(self.cyclists[action.number])
            self._send_cars()
        else:
            self._play(self.card_of(action))

    # The round.

    def begin_round(self) -> None:
        if self.log.on:
            self.log.add("round", "C1", NOBODY, {"round": self.round})
        for rider in self.cyclists:
            if rider.punctured:
                self._send_cars()
                return

    def end_round(self) -> None:
        """E20: within a round, the furthest beyond the line places first."""
        if self.placed < len(self.finishers):
            arrived = self.finishers[self.placed :]
            self.finishers[self.placed :] = sorted(arrived, key=lambda id: -self.cyclists[id].space)
            self.announce_finishers("E20")

    def _send_cars(self) -> None:
        """E12: cars serve punctured riders. With too few cars, the player chooses who is served."""
        for seat in range(self.seats):
            waiting = [rider for rider in self.cyclists if rider.seat == seat and rider.punctured]
            cars = len(self.cars.free(seat, self.round)) if waiting else 0
            if len(waiting) > cars > 0:
                self.ask("serve", waiting[0].id, [_SERVE[rider.id] for rider in waiting])
                return
            for rider in waiting[:cars]:
                self._serve(rider)

    def _serve(self, rider: Cyclist) -> None:
        car = self.cars.free(rider.seat, self.round)[0]
        self.cars.send(rider.seat, car, self.round + self.rules.car_busy + 1)
        rider.punctured = False
        if self.log.on:
            facts: Facts = {"car": CAR_NAMES[car]}
            self.log.add("service", "E12", rider.id, facts)

    # A turn.

    def begin_turn(self) -> None:
        rider = self.cyclist
        self.wheel = None
        if rider.punctured:
            self._lose_move("no_car", "E12")
        elif self.round == 1:
            # E4: two dice added up, whatever the terrain.
            self._advance(self._throw_die("first") + self._throw_die("first"), "first", "E4")
        else:
            self._offer_wheel()

    def _offer_wheel(self) -> None:
        """E7, E14: whom he may draft behind depends on his field, and on cobbles on his being injured."""
        ground = self.ground
        if ground.draft_team or (ground.cobbled and self.cyclist.injured):
            self.wheel = self.longest_wheel(self.reach, ground.longest_of_rivals)
        if self.wheel is None:
            self._throw()
        else:
            self.ask("wheel", self.mover.id, _WHEEL_OR_THROW)

    def _follow(self) -> None:
        wheel = self.wheel
        assert wheel is not None
        nursed = self.cyclist.injured and self.ground.cobbled
        if nursed and self._throw_die("move") == 1 and self._meets_mishap():
            return
        self._advance(wheel.advanced, "wheel", "E14" if nursed else "E7", wheel.open_to)

    def _throw_die(self, why: str) -> int:
        """E31, E32: the world champion throws a 1 again, except on cobbles."""
        rider = self.cyclist
        die = self.chance.throw()
        if self.log.on:
            self.log.add("throw", "E4" if why == "first" else "E6", rider.id, {"die": die, "why": why})
        if die == 1 and rider.rainbow and not self.ground.cobbled:
            die = self.chance.throw()
            if self.log.on:
                self.log.add("throw", "E31", rider.id, {"die": die, "why": "again"})
        return die

    def points_for(self, die: int) -> int:
        """E5, E6, E13, E45: what a throw is worth to the mover."""
        ground = self.ground
        sky = self.sky
        points = die + ground.move + sky.wind
        if ground.slope > 0:
            points += sky.heat
        if self.cyclist.injured:
            points -= self.rules.injury_cost
        return max(1, points)

    def distance(self, card_value: i64) -> i64:
        return self.route.thrown_distance(self.mover.space, self.points + card_value)

    def _throw(self) -> None:
        self.die = self._throw_die("move")
        if self.die == 1 and self._meets_mishap():
            return
        self.points = self.points_for(self.die)
        self._offer_cards()

    def _offer_cards(self) -> None:
        """E8, E9, E30: after the throw he may play one card."""
        rider = self.cyclist
        ground = self.ground
        options = ONLY_RIDE
        for card in self.hands[rider.seat]:
            if card.value <= ground.top_card:
                options = offering(options, card.action)
        own = rider.own_card
        if own is not None and own.value <= ground.top_card and own.allowed_on(ground.slope):
            options = offering(options, JERSEY_CARD)
        if self.slow_downs[rider.seat]:
            for distance in range(self.landing(self.distance(0)) - rider.space):
                if distance == 0 or self.has_room(rider.space + distance):
                    options = offering(options, _SLOW[distance])
        self.ask("card", rider.id, options)

    def card_of(self, action: Action) -> Card:
        own = self.cyclist.own_card
        return own if action is JERSEY_CARD and own is not None else self.rules.cards[action.number]

    def _play(self, card: Card) -> None:
        rider = self.cyclist
        if card is rider.own_card:
            rider.own_card = None
        else:
            self.hands[rider.seat] = without(self.hands[rider.seat], card)
        rider.count_card(card.value)
        rider.escapes = max(rider.escapes, card.escapes)
        if self.log.on:
            self.log.add(
                "card", "E30" if card.action is JERSEY_CARD else "E8", rider.id, {"card": card.describe()}
            )
        self._advance(self.distance(card.value), "throw", "E8")

    def _slow_down(self, distance: int) -> None:
        self.slow_downs[self.mover.seat] -= 1
        if self.log.on:
            self.log.add("card", "E9", self.mover.id, {"card": describe_slow_down()})
        self._advance(distance, "slow", "E9")

    def _advance(self, distance: i64, how: str, rule: str, open_to: i64 = OPEN) -> None:
        """E8: an escape closes his move to rivals, and so does following a team-mate's."""
        rider = self.cyclist
        if rider.escapes:
            rider.escapes -= 1
            open_to = TEAM
        self.move(distance, open_to, how, rule)

    # Mishaps.

    def _meets_mishap(self) -> bool:
        """E10, E11, E13, E15: after a throw of 1, the check die. A mishap costs the move."""
        rider = self.cyclist
        ground = self.ground
        slippery = ground.cobbled or (ground.slope < 0 and self.sky.rain)
        die = self.chance.throw()
        what = (self.rules.cobbles_check if slippery else self.rules.tarmac_check)[die - 1]
        if self.log.on:
            self.log.add("throw", "E10" if ground.cobbled else "E11", rider.id, {"die": die, "why": "check"})
        if what == "none":
            return False
        if self.log.on:
            self.log.add("mishap", "E11", rider.id, {"what": what, "saved": False, "down": []})
        if what == "injury" and rider.injured:
            rider.moved = True
            self.drop_out(rider, "injured", "E15")
            return True
        rider.injured = rider.injured or what == "injury"
        rider.punctured = what == "puncture"
        if rider.space >= self.route.zone:
            reach = self.rules.zone_reach
            beside = [other.id for other in self.order if abs(other.began - rider.began) <= reach]
            self.zone_mishaps.append((rider.id, beside))
        self._lose_move(what, "E11")
        return True

    def _lose_move(self, why: str, rule: str) -> None:
        self.cyclist.escapes = max(0, self.cyclist.escapes - 1)
        self.stay(self.mover, why, rule)

    def result(self) -> StageResult:
        arrivals: list[Arrival] = []
        for id in self.finishers + self.dropped:
            rider = self.cyclists[id]
            beyond = rider.space - self.route.length
            arrival = Arrival(id, rider.last_round, beyond, rider.status == OUT, rider.cards_played)
            arrival.companions = [beside for victim, beside in self.zone_mishaps if victim == id]
            arrivals.append(arrival)
        result = timing.score_road(self.route, arrivals, self.passings)
        doping.control(result, self.rules.doping)
        return result
