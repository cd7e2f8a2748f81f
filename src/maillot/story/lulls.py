"""What the announcer finds to say while nothing happens."""

from collections.abc import Iterator
from typing import Final

from maillot.story.picture import Picture
from maillot.story.remarks import NEWS, Remark

_SILENT_ROUNDS: Final = 2
_SOON: Final = 3  # usual moves
_ORDER: Final = "C1"


class Lulls:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._last_word = 0
        self._told: set[str] = set()

    def end(self) -> None:
        self._last_word = self._picture.round

    def fill(self, front: list[int], is_break_away: bool) -> list[Remark]:
        """After some rounds of silence, the best thing that has not been said yet."""
        picture = self._picture
        if front and picture.left >= 0 and picture.round - self._last_word >= _SILENT_ROUNDS:
            for subject, remark in self._subjects(front, is_break_away):
                if subject not in self._told:
                    self._told.add(subject)
                    return [remark]
        return []

    def _subjects(self, front: list[int], is_break_away: bool) -> Iterator[tuple[str, Remark]]:
        picture, course = self._picture, self._picture.course
        first, move = front[0], picture.usual_move

        def remark(topic: str, rider: int = first, **facts: object) -> Remark:
            return Remark(f"lull.{topic}", NEWS, rider, facts, _ORDER)

        for summit in course["summits"]:
            ahead = summit["at"] - summit["length"] + 1 - picture.front
            if move < ahead <= _SOON * move:  # a nearer one is about to be announced anyway
                yield f"climb {summit['at']}", remark("climb_ahead", name=summit["name"], ahead=ahead)
        for sprint in course["sprints"]:
            ahead = sprint["at"] - picture.front
            if 0 < ahead <= _SOON * move:
                yield f"sprint {sprint['at']}", remark("sprint_ahead", name=sprint["name"], ahead=ahead)
        if 0 <= picture.front - course["length"] // 2 <= move:
            yield "halfway", remark("halfway")
        for town in course["places"]:
            if abs(town["at"] - picture.front) <= move:
                yield f"town {town['name']}", remark("town", name=town["name"])
        if not is_break_away:
            if picture.leader in front[1:]:
                yield "leader", remark("yellow", picture.leader, place=front.index(picture.leader) + 1)
            if picture.front * 2 < course["length"]:
                yield f"pace {first}", remark("pace", number=len(front))
            if len(front) == len(picture.spaces):
                yield f"together {4 * picture.front // course['length']}", remark("together")
