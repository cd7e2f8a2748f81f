"""What is worth a sign along a course."""

from dataclasses import dataclass

from maillot.engine.core.data import Data


@dataclass(frozen=True)
class Mark:
    at: int
    kind: str
    title: str
    name: str
    points: tuple[int, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.name} ({self.title})" if self.name and self.title else self.name or self.title

    @property
    def has_line(self) -> bool:
        """Whether it matters who reaches its space first, or at all."""
        return self.kind != "place"


def marks_of(course: Data) -> list[Mark]:
    marks = [
        *(
            Mark(top["at"], "summit", _category(top), top["name"], (*top["points"],))
            for top in course["summits"]
        ),
        *(Mark(it["at"], "sprint", "Sprint", it["name"], (*it["points"],)) for it in course["sprints"]),
        *(Mark(check["at"], "check", "Time check", check["name"]) for check in course["checks"]),
    ]
    if course.get("zone"):
        marks.append(Mark(course["zone"], "zone", "Protective zone", ""))
    named = {course["start"], course["finish"], *(mark.name for mark in marks)}
    marks += [Mark(it["at"], "place", "", it["name"]) for it in course["places"] if it["name"] not in named]
    return sorted(marks, key=lambda mark: mark.at)


def _category(summit: Data) -> str:
    return f"Cat. {summit['category']}" if summit["category"] else "Summit"
