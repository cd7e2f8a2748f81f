"""The race as the commentator sees it, pieced together from events."""

from statistics import median_low
from typing import Final

from maillot.engine.core.events import Event
from maillot.engine.core.shapes import GameSetup
from maillot.engine.registry import BOXES
from maillot.story import telling
from maillot.story.cues import cues
from maillot.story.wording import Names

_NEAR: Final = 2
_PODIUM: Final = 3


class Picture:
    """One stage, from the event that starts it."""

    def __init__(self, setup: GameSetup, stage: int) -> None:
        self.setup = setup
        self.stage = stage
        self.names = Names(setup)
        self.cues = cues(setup["game"])
        self.course = BOXES[setup["game"]].describe(setup["stages"][stage], setup["rules"], setup["options"])
        self.spaces: dict[int, int] = {}  # of those on the road or past the line, in order of arrival
        self.leader: int | None = None  # who wears the jersey of the overall leader
        self.best: int | None = None  # who has finished best so far
        self.round = 0  # stays 0 where riders go one at a time
        self._moves: dict[int, int] = {}  # how far each rider has gone in this round
        self._last_moves: dict[int, int] = {}

    def follow(self, event: Event) -> None:
        facts = event.facts
        match event.kind:
            case "stage_start":
                wearers = (
                    each["id"] for each in facts["riders"] if each["jersey"] == self.cues.leader_jersey
                )
                self.leader = next(wearers, None)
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
                self.best = event.rider
            case "out":
                self.spaces.pop(event.rider, None)

    def facts(self, event: Event) -> dict[str, object]:
        """An event's facts, with what follows from them. Cues and phrases may use any."""
        own = event.facts
        facts: dict[str, object] = {**telling.event(event, self.setup["game"]), "road": self.course["kind"]}
        facts["leader"] = event.rider == self.leader
        if "from" in own:
            ridden = own["to"] - own["from"]
            facts |= {"ridden": abs(ridden), "pace": "on" if ridden > 0 else "back" if ridden else "none"}
        if "gap" in own:
            facts |= {
                "timed": True,
                "pace": "slower" if own["gap"] > 0 else "faster" if own["gap"] else "level",
            }
        if "place" in own:
            facts["podium"] = own["place"] <= _PODIUM
            facts["sets_the_mark"] = own["place"] == 1 and not own.get("gap")
        if "at" in own:
            facts["at_the_line"] = own["at"] == self.course["length"]
        if "stage" in own:
            facts |= {"stage": telling.stage_name(self.setup, own["stage"]), "best": self.best}
        if "winner" in own:
            facts |= {"won": own["winner"] is not None, "tour": telling.title(self.setup)}
            facts["many_stages"] = len(self.setup["stages"]) > 1
        return facts

    def scene(self, rider: int) -> dict[str, object]:
        """What any remark may mention: the stage, what is left of it, and where the rider is."""
        course = self.course
        space = self.spaces.get(rider, 0)
        climbs = (each for each in course["summits"] if each["at"] - each["length"] < space <= each["at"])
        towns = (each for each in course["places"] if abs(each["at"] - space) <= _NEAR)
        return {
            "length": course["length"],
            "left": self.left + 1,
            "start": course["start"],
            "finish": course["finish"],
            "route_known": course["start"] and course["finish"],
            "is_loop": course["start"] == course["finish"],
            "climb": next((each["name"] for each in climbs), ""),
            "town": next((each["name"] for each in towns), ""),
        }

    @property
    def front(self) -> int:
        return max(self.spaces.values(), default=0)

    @property
    def left(self) -> int:
        """What the first rider has still to ride; negative once he has finished."""
        return self.course["length"] - self.front

    @property
    def usual_move(self) -> int:
        return median_low(self._last_moves.values() or [0])

    def are_mates(self, one: int, other: int) -> bool:
        return self.names.seats[one] == self.names.seats[other]

    def groups(self, daylight: int) -> list[list[int]]:
        """The leading group first, parted wherever two riders are `daylight` apart."""
        groups: list[list[int]] = []
        for rider in sorted(self.spaces, key=lambda rider: -self.spaces[rider]):
            if not groups or self.spaces[groups[-1][-1]] - self.spaces[rider] >= daylight:
                groups.append([])
            groups[-1].append(rider)
        return groups

    def gap(self, ahead: list[int], behind: list[int]) -> int:
        return self.spaces[ahead[-1]] - self.spaces[behind[0]]

    def lead(self, rider: int) -> int:
        """How far ahead he is likely to be, once those who have yet to move have made a usual move."""
        usual = self.usual_move
        others = (
            space if other in self._moves else space + usual
            for other, space in self.spaces.items()
            if other != rider
        )
        return self.spaces.get(rider, 0) - max(others, default=0)
