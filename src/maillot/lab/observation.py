"""A game as numbers, from one team's side of the table. docs/bots.md lists them."""

from typing import Any

from maillot.engine.core.chance import DIE_FACES
from maillot.engine.core.road_race import RoadRace
from maillot.engine.core.setup import Setup
from maillot.engine.core.shapes import CourseView, RaceView, RiderView
from maillot.engine.core.tour import Tour
from maillot.engine.registry import BOXES, start
from maillot.lab.measures import measures

STATUSES = ("riding", "finished", "out")
SPACES_AHEAD = 16

# What counts as 1. Anything larger is clipped.
LONG_MOVE = 42
FAR_AWAY = 30
MANY_ROUNDS = 40
MANY_CARDS = 6
MANY_SECONDS = 600
STEEPEST = WIDEST = 4


class Observer:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._words = words = measures(setup.data["game"]).observed
        # Every game's flags and stretches have a place, so that the games' observations are laid out alike.
        self._flags = [flag for game in BOXES for flag in measures(game).observed.flags]
        self._stretch_kinds = [kind for game in BOXES for kind in measures(game).observed.stretch_kinds]
        ids = BOXES[setup.data["game"]].action_ids(setup.data)
        self.action_names = list(dict.fromkeys(map(self._name, ids)))
        self._numbers = {action: self.action_names.index(self._name(action)) for action in ids}
        parts = [action.partition(":") for action in ids]
        held = (
            card if kind in words.card_actions else kind
            for kind, _, card in parts
            if kind in (*words.card_actions, *words.held_actions)
        )
        self._cards = list(dict.fromkeys(held))
        self._roads = [_road(course.describe()) for course in setup.courses]
        self.size = len(self.observe(start(setup, 0, quiet=True), 0)[0])

    def number(self, action: str) -> int:
        return self._numbers[action]

    def observe(self, tour: Tour, seat: int) -> tuple[list[float], list[bool]]:
        """The features and the action mask. Distances count from the rider whose turn it is."""
        view, course = tour.view(), self.setup.courses[tour.stage]
        decision = tour.decision
        mover = None if decision is None else decision.rider
        here = course.length if mover is None else view["riders"][mover]["space"]
        mask, reach = [False] * len(self.action_names), [0.0] * len(self.action_names)
        for choice in tour.choices() if decision is not None and decision.seat == seat else ():
            lands = sum(choice["range"]) / 2 if choice["range"] else choice["lands"]
            mask[self.number(choice["id"])] = True
            reach[self.number(choice["id"])] = 0.0 if lands is None else (lands - here) / LONG_MOVE

        stretches = self._stretches_at(view, here)
        features = [
            tour.stage / len(self.setup.courses),
            view["round"] / MANY_ROUNDS,
            here / course.length,
            (view["die"] or 0) / DIE_FACES,
            not isinstance(tour.race, RoadRace),
            *(kind in stretches for kind in self._stretch_kinds),
            *mask,
            *reach,
        ]
        road = self._roads[tour.stage]
        for space in range(here, here + SPACES_AHEAD):
            features += road[min(max(space, 1), len(road)) - 1]
        gaps = {row["rider"]: row["gap"] for row in view["virtual"]}
        for team in [*range(seat, self.setup.seats), *range(seat)]:
            counts = {card["id"]: card.get("count", 1) for card in view["teams"][team]["hand"]}
            features += [counts.get(card, 0) / MANY_CARDS for card in self._cards]
            for rider in self.setup.team(team):
                gap = gaps.get(rider, tour.race.stakes.gaps[rider])
                features += [rider == mover, *self._rider(view["riders"][rider], here, course.length, gap)]
        return features, mask

    def _name(self, action: str) -> str:
        """Riders are numbered within the team, so that one policy suits every seat."""
        kind, _, rider = action.partition(":")
        return f"{kind}:{int(rider) % self.setup.team_size}" if kind in self._words.rider_actions else action

    def _stretches_at(self, view: RaceView, space: int) -> list[str]:
        stretches: Any = view.get(self._words.stretches, ())
        return [each["kind"] for each in stretches if each["from"] <= space <= each["to"]]

    def _rider(self, rider: RiderView, here: int, length: int, gap: int) -> list[float]:
        allowance = rider.get(self._words.allowance)
        return [
            *(rider["status"] == status for status in STATUSES),
            rider["space"] / length,
            (rider["space"] - here) / FAR_AWAY,
            rider["lane"] / WIDEST,
            rider["moved"],
            gap / MANY_SECONDS,
            rider["jersey"] is not None,
            rider["card"] is not None,
            (allowance if isinstance(allowance, int) else rider["cards_played"]) / MANY_CARDS,
            *(flag in rider["flags"] for flag in self._flags),
        ]


def _road(course: CourseView) -> list[list[float]]:
    """Each space from the first, and then one that stands for all beyond the line."""
    scoring = {mark["at"] for mark in (*course["summits"], *course["sprints"])}
    spaces = [
        [
            section["slope"] / STEEPEST,
            section["width"] / WIDEST,
            bool(section.get("cobbles")),
            space in scoring,
        ]
        for section in course["road"]
        for space in range(section["from"], section["to"] + 1)
    ]
    return [*spaces, [0.0] * len(spaces[0])]
