"""What is worth a sign along a course."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from maillot.engine.core.shapes import Summit
from maillot.i18n import from_content, t, tc
from maillot.printing.board import Board


@dataclass(frozen=True)
class Mark:
    at: int
    kind: str
    title: str
    name: str
    badge: str = ""  # only for a place where it matters who gets there first, or at all
    points: tuple[int, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.name} ({self.title})" if self.name and self.title else self.name or self.title


def marks_of(board: Board) -> list[Mark]:
    course = board.course
    marks = [
        Mark(top["at"], "summit", _category(top), top["name"], top["category"] or "▲", (*top["points"],))
        for top in course["summits"]
    ]
    marks += [
        Mark(it["at"], "sprint", t("Sprint"), it["name"], tc("a sprint's badge", "S"), (*it["points"],))
        for it in course["sprints"]
    ]
    marks += _signs(board)
    named = {course["start"], course["finish"], *(mark.name for mark in marks)}
    marks += [Mark(it["at"], "place", "", it["name"]) for it in course["places"] if it["name"] not in named]
    return sorted(marks, key=lambda mark: mark.at)


def _signs(board: Board) -> Iterator[Mark]:
    facts: Mapping[str, object] = board.course
    for sign in board.form.signs:
        where, title = facts.get(sign.key), from_content(sign.label)
        if isinstance(where, int):
            yield Mark(where, "notice", title, "", sign.badge)
        elif isinstance(where, list):
            yield from (Mark(each["at"], "notice", title, each["name"], sign.badge) for each in where)


def _category(summit: Summit) -> str:
    return t("Cat. {category}", category=summit["category"]) if summit["category"] else t("Summit")
