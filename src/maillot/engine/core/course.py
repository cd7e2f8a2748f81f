"""A stage laid out space by space."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from maillot.engine.core.shapes import CourseView, LaidSection, Sprint, Stage, Summit

if TYPE_CHECKING:
    from mypy_extensions import i64

NO_LIMIT: Final = 1000


class Climb:
    """An unbroken run of uphill spaces, or several joined by dips."""

    def __init__(self, foot: int) -> None:
        self.foot = foot
        self.summit = foot
        self.name = ""

    @property
    def length(self) -> int:
        return self.summit - self.foot + 1


class Mark:
    """A summit or an intermediate sprint: a place on the road where riders are ranked (C8)."""

    def __init__(self, kind: str, rule: str, at: int, name: str, points: list[int]) -> None:
        self.kind = kind
        self.rule = rule
        self.at = at
        self.name = name
        self.points = points
        self.length: i64 = 0  # these three are a summit's
        self.category = ""
        self.difficulty = 0

    def worth(self, rank: int) -> int:
        return points_for(self.points, rank)

    def as_sprint(self) -> Sprint:
        return {"at": self.at, "name": self.name, "points": list(self.points)}

    def as_summit(self) -> Summit:
        return {
            **self.as_sprint(),
            "length": self.length,
            "category": self.category,
            "difficulty": self.difficulty,
        }


def unnamed(kind: str, number: int) -> str:
    """The id of a landmark that the stage gives no name."""
    return f"{kind}#{number}"


def points_for(scale: list[int], rank: int) -> int:
    return scale[rank] if rank < len(scale) else 0


class Course:
    """Lists are indexed by space. Space 0 is the start: it rides like space 1 but holds any number."""

    def __init__(self, stage: Stage, slopes: dict[str, int], usual_widths: list[int]) -> None:
        self.stage = stage
        self.edition = 1
        self.name: str = stage["name"]
        self.kind: str = stage.get("kind") or ""
        self.sections: list[LaidSection] = []
        self.width = [NO_LIMIT]
        self.slope = [slopes[stage["road"][0]["terrain"]]]
        for section, usual in zip(stage["road"], usual_widths, strict=True):
            length: int = section["length"]
            width: int = section.get("width") or usual
            slope = slopes[section["terrain"]]
            first = len(self.width)
            last = first + length - 1
            self.sections.append({**section, "width": width, "slope": slope, "from": first, "to": last})
            self.width += [width] * length
            self.slope += [slope] * length
        self.length = len(self.width) - 1
        self.climbs = _find_climbs(self.sections)
        self.summit_finish = self.slope[self.length] > 0
        self.marks: list[Mark] = []
        self._pace: list[float] = []
        self._finishing_pace = 1.0
        self._rounds_left: list[float] = []
        self.rounds_uphill: list[float] = []
        self.survey: object = None  # where the bots keep what they have worked out about the road
        self.round_seconds = 0.0
        self.reach = 0  # the longest from which a wheel can be taken

    def add_mark(self, mark: Mark) -> None:
        self.marks.append(mark)
        self.marks.sort(key=lambda each: each.at)

    def add_summit(self, climb: Climb, rule: str, points: list[int], category: str, difficulty: int) -> None:
        name = climb.name or unnamed("summit", self.climbs.index(climb) + 1)
        mark = Mark("summit", rule, climb.summit, name, points)
        mark.length, mark.category, mark.difficulty = climb.length, category, difficulty
        self.add_mark(mark)

    def set_pace(self, usual_moves: list[list[int]], round_seconds: float) -> None:
        """Work out the rounds that a rider needs from each space, for estimates of gaps and for the bots."""
        self.round_seconds = max(1.0, round_seconds)
        self._pace = [sum(moves) / len(moves) for moves in usual_moves]
        self._finishing_pace = self._pace[self.length]
        self._rounds_left = [0.0] * (self.length + 1)
        for space in range(self.length, -1, -1):
            total = 0.0
            for move in usual_moves[space]:
                total += self.rounds_left(space + move)
            self._rounds_left[space] = 1 + total / len(usual_moves[space])
        self.rounds_uphill = self.rounds_on([slope > 0 for slope in self.slope])

    def pace(self, space: int) -> float:
        """The spaces that a move from here usually covers."""
        return self._pace[space]

    def rounds_left(self, space: i64) -> float:
        """Between 0 and -1 beyond the line, so that further is always better."""
        if space > self.length:
            beyond = float(space - self.length - 1)
            return -beyond / (beyond + self._finishing_pace)
        return self._rounds_left[space]

    def rounds_on(self, counts: list[bool]) -> list[float]:
        """From each space, about how many of the remaining rounds start on a space that `counts`."""
        rounds = [0.0] * (self.length + 2)
        for space in range(self.length, -1, -1):
            rounds[space] = rounds[space + 1] + (1 / self._pace[space] if counts[space] else 0.0)
        return rounds

    def named(self, key: str) -> list[LaidSection]:
        return [section for section in self.sections if section.get(key)]

    def describe(self) -> CourseView:
        return {
            "name": self.name,
            "game": self.stage["game"],
            "edition": self.edition,
            "kind": self.kind,
            "about": self.stage.get("about"),
            "start": self.stage.get("start"),
            "finish": self.stage.get("finish"),
            "landscape": self.stage.get("landscape"),
            "length": self.length,
            "road": [section.copy() for section in self.sections],
            "summits": [mark.as_summit() for mark in self.marks if mark.kind == "summit"],
            "sprints": [mark.as_sprint() for mark in self.marks if mark.kind == "sprint"],
            "checks": [],
            "places": [
                {"at": (section["from"] + section["to"]) // 2, "name": section["place"]}
                for section in self.named("place")
            ],
            "summit_finish": self.summit_finish,
        }


def _find_climbs(sections: list[LaidSection]) -> list[Climb]:
    climbs: list[Climb] = []
    climbing = False
    for section in sections:
        if section["slope"] > 0:
            if not climbing:
                climbs.append(Climb(section["from"]))
            climbs[-1].summit = section["to"]
            climbs[-1].name = section.get("summit") or climbs[-1].name
            climbing = True
        elif not section.get("dip"):
            climbing = False
    return climbs
