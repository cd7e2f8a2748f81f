"""Reads the road: who is away, who has been caught, and what lies just ahead."""

from collections.abc import Iterator
from typing import Final

from maillot.story.picture import Picture
from maillot.story.remarks import HEADLINE, NEWS, Remark
from maillot.story.wording import climb_name

_DAYLIGHT: Final = 4  # opens a gap; a break that is away keeps it on one less, so the news does not flicker
_BREAK_SHARE: Final = 1 / 3  # a larger front group is the bunch itself
_SPLIT: Final = 3  # riders who must leave or join the front group before it is news
_ROUNDS_BETWEEN_GAPS: Final = 3
_LONG_CLIMB: Final = 6
_FINALE: Final = 6  # the last sixth of the road
_WHEELS: Final = "C7"


class RoadWatch:
    """One stage's memory of what has been said, so that the same news is not told twice."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._front: list[int] = []
        self._away: list[int] = []
        self._leader: int | None = None
        self._round_told = 0
        self._gap_told = 0
        self._told: set[str] = set()

    def is_alone_in_front(self, rider: int) -> bool:
        return self._away == [rider]

    def led_into_round(self, rider: int) -> bool:
        return rider == self._leader

    def look(self) -> Iterator[Remark]:
        """The remarks for a round that is about to begin."""
        picture = self._picture
        if picture.spaces and picture.round > 1 and picture.left >= 0:
            groups = picture.groups(_DAYLIGHT - bool(self._away))
            if picture.round > 2:  # the first move scatters the field, and means little
                yield from self._front_of_race(groups)
                yield from self._yellow(groups)
                self._front = groups[0]
            self._leader = groups[0][0]
            if picture.left * _FINALE < picture.course["length"] and self._first_time("finale"):
                yield Remark("road.finale", NEWS, self._leader, {}, "C1")

    def climb_begun(self, rider: int) -> Iterator[Remark]:
        """A long climb is announced with the move that first takes someone on to it."""
        picture = self._picture
        for summit in picture.course["summits"]:
            climbing = summit["at"] - summit["length"] < picture.spaces[rider] == picture.front < summit["at"]
            if climbing and summit["length"] >= _LONG_CLIMB and self._first_time(f"climb {summit['at']}"):
                words = {"name": climb_name(summit["name"]), "length": picture.distance(summit["length"])}
                yield Remark("road.climb", NEWS, rider, words, "C6")

    def _front_of_race(self, groups: list[list[int]]) -> Iterator[Remark]:
        picture = self._picture
        front, was_away = groups[0], self._away
        gap = picture.spaces[front[-1]] - picture.spaces[groups[1][0]] if len(groups) > 1 else 0
        self._away = front if gap and len(front) <= len(picture.spaces) * _BREAK_SHARE else []
        lost = len(self._front or picture.spaces) - len(front)
        riders = front
        if self._away and not set(front) & set(was_away):
            topic, level = "alone" if len(front) == 1 else "break", HEADLINE
        elif self._away and len(front) == 1 < len(was_away):
            topic, level = "alone", HEADLINE
        elif self._away and set(front) > set(was_away):
            topic, level, riders = "joined", NEWS, [rider for rider in front if rider not in was_away]
        elif self._away and picture.round >= self._round_told + _ROUNDS_BETWEEN_GAPS:
            topic = "holding" if gap == self._gap_told else "gaining" if gap > self._gap_told else "fading"
            level = NEWS
        elif was_away and not self._away:
            topic, level, riders = "caught", NEWS, was_away
        elif not self._away and gap and lost >= _SPLIT:
            topic, level = "split", NEWS
        elif not self._away and -lost >= _SPLIT:
            topic, level = "regrouped", NEWS
        else:
            return
        self._round_told, self._gap_told = picture.round, gap
        words = {"riders": picture.named(riders), "gap": picture.distance(gap), "number": str(len(front))}
        yield Remark(f"road.{topic}", level, front[0], words, _WHEELS)

    def _yellow(self, groups: list[list[int]]) -> Iterator[Remark]:
        """He is dropped when most of the field is in the groups ahead of his."""
        picture = self._picture
        yellow = picture.yellow
        if yellow is not None and yellow in picture.spaces:
            group = next(index for index, riders in enumerate(groups) if yellow in riders)
            if sum(map(len, groups[:group])) * 2 > len(picture.spaces) and self._first_time("yellow"):
                gap = picture.distance(picture.front - picture.spaces[yellow])
                yield Remark("road.yellow_dropped", HEADLINE, yellow, {"gap": gap}, _WHEELS)

    def _first_time(self, news: str) -> bool:
        told = news in self._told
        self._told.add(news)
        return not told
