"""The race as the commentator sees it, pieced together from events."""

from statistics import median_low
from typing import Final

from maillot.engine.core.data import Data
from maillot.engine.core.events import Event
from maillot.engine.core.views import plural
from maillot.engine.registry import BOXES
from maillot.story.wording import climb_name, series

_NEAR: Final = 2
_MOST_NAMED: Final = 4


class Picture:
    def __init__(self, setup: Data) -> None:
        self.setup = setup
        self.box = BOXES[setup["game"]]
        self.names: list[str] = [name for team in setup["teams"] for name in team["riders"]]
        self.teams: list[str] = [team["name"] for team in setup["teams"] for _ in team["riders"]]
        self.course: Data = {"name": "", "kind": "", "length": 0, "finish": None, "places": [], "summits": []}
        self.spaces: dict[int, int] = {}  # of those on the road or past the line, in order of arrival
        self.yellow: int | None = None
        self.hot_seat: int | None = None  # who has finished best so far
        self.round = 0
        self._moves: dict[int, int] = {}  # how far each rider has gone in this round
        self._last_moves: dict[int, int] = {}

    def follow(self, event: Event) -> None:
        facts = event.facts
        match event.kind:
            case "stage_start":
                setup = self.setup
                self.course = self.box.describe(
                    setup["stages"][facts["stage"]], setup["rules"], setup["options"]
                )
                self.spaces = {}
                self.yellow = next(
                    (each["id"] for each in facts["riders"] if each["jersey"] == "yellow"), None
                )
                self.hot_seat = None
                self.round = 0
                self._moves = {}
            case "round":
                self.round = facts["round"]
                self._last_moves, self._moves = self._moves, {}
            case "stay":
                self._moves[event.rider] = 0
            case "place" | "move":
                self.spaces.pop(event.rider, None)
                self.spaces[event.rider] = facts["to"]
                if event.kind == "move":
                    self._moves[event.rider] = facts["to"] - facts["from"]
            case "finish" if facts["place"] == 1:
                self.hot_seat = event.rider
            case "out":
                self.spaces.pop(event.rider, None)

    @property
    def is_trial(self) -> bool:
        return bool(self.course["kind"] == "trial")

    @property
    def front(self) -> int:
        return max(self.spaces.values(), default=0)

    @property
    def left(self) -> int:
        """What the leader has still to ride; negative once he has finished."""
        return int(self.course["length"]) - self.front

    def groups(self, daylight: int) -> list[list[int]]:
        """The leading group first, parted wherever two riders are `daylight` apart."""
        groups: list[list[int]] = []
        for rider in sorted(self.spaces, key=lambda rider: -self.spaces[rider]):
            if not groups or self.spaces[groups[-1][-1]] - self.spaces[rider] >= daylight:
                groups.append([])
            groups[-1].append(rider)
        return groups

    def lead(self, rider: int) -> int:
        """How far ahead he is likely to be, once those who have yet to move have made a usual move."""
        usual = median_low(self._last_moves.values() or [0])
        others = (
            space if other in self._moves else space + usual
            for other, space in self.spaces.items()
            if other != rider
        )
        return self.spaces.get(rider, 0) - max(others, default=0)

    def near(self, rider: int) -> str:
        """Where he is, to go after a verb: " on Mont Ventoux", " at Pau", or nothing in open country."""
        space = self.spaces.get(rider, 0)
        for summit in self.course["summits"]:
            if summit["at"] - summit["length"] < space <= summit["at"]:
                return f" on {climb_name(summit['name'])}"
        places = (place for place in self.course["places"] if abs(place["at"] - space) <= _NEAR)
        return next((f" at {place['name']}" for place in places), "")

    def distance(self, spaces: int) -> str:
        return plural(spaces, self.box.space_word)

    def named(self, riders: list[int]) -> str:
        """A few riders by name; of a crowd, the first few and the number of the others."""
        if len(riders) <= _MOST_NAMED:
            return series(self.names[rider] for rider in riders)
        first = [self.names[rider] for rider in riders[: _MOST_NAMED - 1]]
        return series([*first, f"{len(riders) - len(first)} others"])
