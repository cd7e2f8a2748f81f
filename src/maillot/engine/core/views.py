"""A race as plain data, for screens and for users' bots. Nothing here changes a race."""

from __future__ import annotations

from maillot.engine.core.actions import Action
from maillot.engine.core.race import Race
from maillot.engine.core.riders import CLOSED, OPEN, RIDING, STATUS_NAMES, Rider
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import (
    Asking,
    CardView,
    Fact,
    Finisher,
    Group,
    Offer,
    RaceView,
    RiderGap,
    RiderView,
)


def offer(action: Action, topic: str, rule: str, facts: dict[str, Fact]) -> Offer:
    return {
        "id": action.id,
        "kind": action.kind,
        "topic": topic,
        "facts": facts,
        "rule": rule,
        "lands": None,
        "range": None,
        "cost": None,
        "card": None,
        "rider": None,
        "place": None,
        "followers": [],
    }


def paid_with(card: CardView, move: Offer) -> Offer:
    return {**move, "cost": card["id"], "card": card}


class Viewer:
    def __init__(self, setup: Setup, race: Race, start_rule: str, result_rule: str) -> None:
        self.setup = setup
        self.race = race
        self.start_rule = start_rule
        self.result_rule = result_rule

    def offer(self, action: Action) -> Offer:
        raise NotImplementedError

    def hand(self, seat: int) -> list[CardView]:
        return []

    def longest_to_follow(self, rider: Rider, distance: int, is_mate: bool) -> int:
        """C7: the longest move that he could take from a rider who began the round `distance` ahead."""
        return 0

    def placing(self, landing: int) -> int:
        """The mover's place if he ended beyond the line at `landing`, as things stand."""
        race = self.race
        return len(race.finishers) + 1 if isinstance(race, RoadRace) else 1

    def rider(self, rider: Rider) -> RiderView:
        race = self.race
        return {
            **self.setup.identify(rider.id),
            "space": rider.space,
            "lane": race.lane(rider) if isinstance(race, RoadRace) else 0,
            "status": STATUS_NAMES[rider.status],
            "jersey": rider.jersey or None,
            "moved": rider.moved,
            "flags": [],
            "cards_played": 0,
            "card": None,
        }

    def riders(self) -> list[RiderView]:
        return [self.rider(rider) for rider in self.race.riders]

    def view(self, stage: int, over: bool) -> RaceView:
        race = self.race
        groups: list[Group] = []
        gaps: dict[int, int] = {}
        arrivals: list[Finisher] = []
        if isinstance(race, RoadRace):
            groups, gaps = road_gaps(race)
            arrivals = [{"rider": rider, "late": race.late(rider)} for rider in race.finishers]
        asking: Asking = {"seat": race.mover.seat, "rider": race.mover.id, "kind": race.question}
        return {
            "stage": stage,
            "over": over,
            "game": self.setup.data["game"],
            "stages": len(self.setup.courses),
            "round": race.round,
            "decision": asking if race.options else None,
            "teams": [
                {"name": team["name"], "hand": self.hand(seat)}
                for seat, team in enumerate(self.setup.data["teams"])
            ],
            "riders": self.riders(),
            "drawn": None,
            "die": None,
            "groups": groups,
            "virtual": self.virtual(gaps),
            "arrivals": arrivals,
        }

    def virtual(self, gaps: dict[int, int]) -> list[RiderGap]:
        """The general classification if the stage ended with these gaps."""
        totals = [(self.race.stakes.gaps[rider] + gap, rider) for rider, gap in gaps.items()]
        totals.sort(key=lambda total: total[0])
        return [{"rider": rider, "gap": total - totals[0][0]} for total, rider in totals]

    def move(self, action: Action, topic: str, rule: str, distance: int, landing: int, open_to: int) -> Offer:
        """A move of `distance` that ends on `landing`, and is `open_to` those behind."""
        ridden = landing - self.race.mover.space
        over = landing > self.race.course.length
        return {
            **offer(action, topic, rule, {"ridden": ridden, "lost": max(0, distance - ridden), "over": over}),
            "lands": landing,
            "place": self.placing(landing) if over else None,
            "followers": self._followers(ridden, open_to),
        }

    def wheel(self, action: Action, race: RoadRace, rule: str, open_to: int) -> Offer:
        wheel = race.wheel
        assert wheel is not None
        move = self.move(action, "wheel", rule, wheel.advanced, race.landing(wheel.advanced), open_to)
        return {**move, "rider": wheel.id}

    def _followers(self, ridden: int, open_to: int) -> list[int]:
        race = self.race
        if not isinstance(race, RoadRace) or open_to == CLOSED or ridden <= 0:
            return []
        mover = race.mover
        return [
            rider.id
            for rider in race.order[race.turn :]
            if not rider.moved
            and (open_to == OPEN or rider.seat == mover.seat)
            and ridden <= self.longest_to_follow(rider, mover.began - rider.space, rider.seat == mover.seat)
        ]


def road_gaps(race: RoadRace) -> tuple[list[Group], dict[int, int]]:
    """The groups on the road, and each rider's estimated seconds behind the front.

    Both come from where the round began: half-way through one, those yet to move would all look dropped.
    """
    course = race.course
    bunches: list[list[Rider]] = []
    for rider in race.order:
        if rider.status == RIDING:
            if not bunches or bunches[-1][-1].began - rider.began > course.reach:
                bunches.append([])
            bunches[-1].append(rider)
    due = {rider: float(race.riders[rider].last_round) for rider in race.finishers}
    for bunch in bunches:
        for rider in bunch:
            due[rider.id] = float(race.round - 1) + max(1.0, course.rounds_left(bunch[0].began) + 0.4)
    first = min(due.values(), default=0.0)
    gaps = {rider: round((when - first) * course.round_seconds) for rider, when in due.items()}
    groups: list[Group] = [
        {
            "riders": [rider.id for rider in bunch],
            "space": max([rider.space for rider in bunch]),
            "gap": gaps[bunch[0].id],
        }
        for bunch in bunches
    ]
    return groups, gaps
