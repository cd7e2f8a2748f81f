"""A race as plain data, for screens and for users' bots. Nothing here changes a race."""

from __future__ import annotations

from maillot.engine.core.actions import Action
from maillot.engine.core.data import Data
from maillot.engine.core.race import Race
from maillot.engine.core.riders import RIDING, STATUS_NAMES, Rider
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.setup import Setup


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def choice(action: Action, label: str, detail: str, rule: str, **more: object) -> Data:
    blank: Data = {"lands": None, "range": None, "cost": None, "card": None, "rider": None}
    named = {"id": action.id, "kind": action.kind, "label": label, "detail": detail, "rule": rule}
    return {**named, **blank, **more}


class Viewer:
    def __init__(self, setup: Setup, race: Race, start_rule: str, result_rule: str, word: str) -> None:
        self.setup = setup
        self.race = race
        self.start_rule = start_rule
        self.result_rule = result_rule
        self.word = word  # the game's word for a space

    def choice(self, action: Action) -> Data:
        raise NotImplementedError

    def hand(self, seat: int) -> list[Data]:
        raise NotImplementedError

    def rider(self, rider: Rider) -> Data:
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

    def riders(self) -> list[Data]:
        return [self.rider(rider) for rider in self.race.riders]

    def view(self) -> Data:
        race = self.race
        groups: list[Data] = []
        gaps: dict[int, int] = {}
        arrivals: list[Data] = []
        if isinstance(race, RoadRace):
            groups, gaps = road_gaps(race)
            arrivals = [{"rider": rider, "late": race.late(rider)} for rider in race.finishers]
        asking = {"seat": race.mover.seat, "rider": race.mover.id, "kind": race.question}
        return {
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

    def virtual(self, gaps: dict[int, int]) -> list[Data]:
        """The general classification if the stage ended with these gaps."""
        totals = [(self.race.stakes.gaps[rider] + gap, rider) for rider, gap in gaps.items()]
        totals.sort(key=lambda total: total[0])
        return [{"rider": rider, "gap": total - totals[0][0]} for total, rider in totals]

    def outcome(self, distance: int, landing: int) -> str:
        """A move of `distance` that ends on `landing`, in words."""
        ridden = landing - self.race.mover.space
        text = plural(ridden, self.word)
        if landing > self.race.course.length:
            return f"{text}, over the line"
        return f"{text}; {distance - ridden} lost to a full road" if ridden < distance else text

    def wheel_choice(self, action: Action, race: RoadRace, rule: str, warning: str = "") -> Data:
        wheel = race.wheel
        assert wheel is not None
        landing = race.landing(wheel.advanced)
        label = f"Follow {self.setup.names[wheel.id]}"
        detail = self.outcome(wheel.advanced, landing) + warning
        return choice(action, label, detail, rule, lands=landing, rider=wheel.id)


def road_gaps(race: RoadRace) -> tuple[list[Data], dict[int, int]]:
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
            due[rider.id] = race.round - 1 + max(1.0, course.rounds_left(bunch[0].began) + 0.4)
    first = min(due.values(), default=0.0)
    gaps = {rider: round((when - first) * course.round_seconds) for rider, when in due.items()}
    groups: list[Data] = [
        {
            "riders": [rider.id for rider in bunch],
            "space": max([rider.space for rider in bunch]),
            "gap": gaps[bunch[0].id],
        }
        for bunch in bunches
    ]
    return groups, gaps
