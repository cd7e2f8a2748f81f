"""Reads the road: the break, the chase and the catch, the lead-outs and the kind of finish."""

from collections.abc import Iterator
from typing import Final

from maillot.story.picture import Picture
from maillot.story.remarks import HEADLINE, NEWS, Remark

_DAYLIGHT: Final = 4  # opens a gap; a break that is away keeps it on one less, so the news does not flicker
_BREAK_SHARE: Final = 1 / 3  # a larger front group is the bunch itself
_GROWN_SHARE: Final = 1 / 2  # unless it is a break that others have joined
_SPLIT: Final = 3  # riders who must leave or join the front group before it is news
_ROUNDS_BETWEEN_GAPS: Final = 3
_LONG_CLIMB: Final = 6
_FINALE: Final = 6  # the last sixth of the road
_RUN_IN: Final = 2  # usual moves from the line, where a sprint is led out
_MOST_LEAD_OUTS: Final = 2
_WHEELS: Final = "C7"


class RoadWatch:
    """One stage's memory of what has been said, so that the same news is not told twice."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self.front_group: list[int] = []  # as the round began, like all that follows
        self._judged: list[int] = []  # the front group, once the start has settled
        self._away: list[int] = []
        self._escaped: set[int] = set()  # all who have been in the break that is away
        self._sprinters: list[int] = []  # the bunch, if it is together in the run-in
        self._dropped: set[int] = set()
        self._lead_outs: set[int] = set()
        self._gap_to_bunch = 0
        self._round_told = 0
        self._gap_told = 0
        self._told: set[str] = set()

    @property
    def is_break_away(self) -> bool:
        return bool(self._away)

    def is_in_break(self, rider: int) -> bool:
        return rider in self._away

    def is_in_contention(self, rider: int) -> bool:
        """He is at the head of the race or in the bunch behind a break, not off the back."""
        return rider not in self._dropped

    def is_alone_in_front(self, rider: int) -> bool:
        return self._away == [rider]

    def led_into_round(self, rider: int) -> bool:
        return self.front_group[:1] == [rider]

    def manner_of_winning(self, winner: int | None) -> str:
        if winner in self._away:
            return "solo" if len(self._away) == 1 else "breakaway"
        if self._picture.course["summit_finish"]:
            return "summit"
        return "bunch" if winner in self._sprinters else "winner"

    def look(self) -> Iterator[Remark]:
        """The remarks for a round that is about to begin."""
        picture = self._picture
        if picture.spaces and picture.round > 1 and picture.left >= 0:
            groups = picture.groups(_DAYLIGHT - bool(self._away))
            self.front_group = groups[0]
            behind = groups[groups.index(max(groups, key=len)) + 1 :]
            self._dropped = {rider for group in behind for rider in group}
            if picture.round > 2:  # the first move scatters the field, and means little
                news = [*self._front_of_race(groups)]
                chase = [*self._chase(groups, bool(news))]
                yield from news + chase
                yield from self._leader(groups)
                self._judged = groups[0]
            yield from self._run_in()

    def climb_begun(self, rider: int) -> Iterator[Remark]:
        """A long climb is announced with the move that first takes someone on to it."""
        picture = self._picture
        for summit in picture.course["summits"]:
            climbing = summit["at"] - summit["length"] < picture.spaces[rider] == picture.front < summit["at"]
            if climbing and summit["length"] >= _LONG_CLIMB and self._first_time(f"climb {summit['at']}"):
                facts = {"name": summit["name"], "height": summit["length"]}
                yield Remark("road.climb", NEWS, rider, facts, "C6")

    def lead_out(self, rider: int, wheel: int) -> Iterator[Remark]:
        """In the run-in to a sprint, he has taken the wheel of a team-mate who is at the very front."""
        picture = self._picture
        seat = picture.names.seats[rider]
        is_led_out = rider in self._sprinters and picture.are_mates(rider, wheel) and picture.left >= 0
        is_news = seat not in self._lead_outs and len(self._lead_outs) < _MOST_LEAD_OUTS
        if is_led_out and is_news and picture.spaces[wheel] == picture.front:
            self._lead_outs.add(seat)
            yield Remark("road.lead_out", NEWS, rider, {"wheel": wheel}, _WHEELS)

    @property
    def _in_finale(self) -> bool:
        return self._picture.left * _FINALE < self._picture.course["length"]

    def _run_in(self) -> Iterator[Remark]:
        picture = self._picture
        move = picture.usual_move
        close = [rider for rider in self.front_group if picture.front - picture.spaces[rider] <= move]
        together = len(close) * 2 >= len(picture.spaces) and len(close) >= _SPLIT and not self._away
        sprint = together and picture.left < _RUN_IN * move and not picture.course["summit_finish"]
        self._sprinters = close if sprint else []
        if sprint and self._first_time("sprint"):
            self._told.add("finale")
            yield Remark("road.sprint_coming", HEADLINE, close[0], {"number": len(close)}, "C1")
        elif self._in_finale and self._first_time("finale"):
            yield Remark("road.finale", NEWS, self.front_group[0], {}, "C1")

    def _front_of_race(self, groups: list[list[int]]) -> Iterator[Remark]:
        picture = self._picture
        front, was_away = groups[0], self._away
        gap = picture.gap(front, groups[1]) if len(groups) > 1 else 0
        share = _GROWN_SHARE if set(front) & set(was_away) else _BREAK_SHARE
        self._away = front if gap and len(front) <= len(picture.spaces) * share else []
        self._escaped = self._escaped | set(front) if self._away else set()
        lost = len(self._judged or picture.spaces) - len(front)
        riders = front
        if self._away and not set(front) & set(was_away):
            is_one_team = all(picture.are_mates(front[0], rider) for rider in front)
            topic, level = "alone" if len(front) == 1 else "team_break" if is_one_team else "break", HEADLINE
        elif self._away and len(front) == 1 < len(was_away):
            topic, level = "alone", HEADLINE
        elif self._away and set(front) > set(was_away):
            topic, level, riders = "joined", NEWS, [rider for rider in front if rider not in was_away]
        elif self._away and set(front) < set(was_away):
            topic, level, riders = "shed", NEWS, [rider for rider in was_away if rider not in front]
        elif self._away and picture.round >= self._round_told + _ROUNDS_BETWEEN_GAPS:
            topic = "holding" if gap == self._gap_told else "gaining" if gap > self._gap_told else "fading"
            level = NEWS
        elif was_away and not self._away:
            topic, level = ("caught_late", HEADLINE) if self._in_finale else ("caught", NEWS)
            riders = was_away
        elif not self._away and gap and lost >= _SPLIT:
            topic, level = "split", NEWS
        elif not self._away and -lost >= _SPLIT:
            topic, level = "regrouped", NEWS
        else:
            return
        self._round_told, self._gap_told = picture.round, gap
        facts = {"riders": riders, "gap": gap, "number": len(front)}
        yield Remark(f"road.{topic}", level, front[0], facts, _WHEELS)

    def _chase(self, groups: list[list[int]], has_news: bool) -> Iterator[Remark]:
        """Behind a break: a few who have left the bunch, or a team that missed it and is closing the gap."""
        picture = self._picture
        before, self._gap_to_bunch = self._gap_to_bunch, 0
        if not self._away:
            return
        bunch = max(groups[1:], key=len)
        self._gap_to_bunch = gap = picture.gap(self._away, bunch)
        if has_news:
            return
        chasers, driver = groups[1], bunch[0]
        has_missed = not any(picture.are_mates(driver, rider) for rider in self._away)
        if chasers is not bunch:
            is_fresh = not set(chasers) & {*self._judged, *self._escaped}
            if is_fresh and self._first_time(f"counter {min(self._away)}"):
                facts = {"riders": chasers, "gap": picture.gap(self._away, chasers)}
                yield Remark("road.counter", NEWS, chasers[0], facts, _WHEELS)
        elif gap < before and has_missed and self._first_time(f"chase {picture.names.seats[driver]}"):
            self._round_told, self._gap_told = picture.round, gap
            yield Remark("road.chase", NEWS, driver, {"gap": gap}, _WHEELS)

    def _leader(self, groups: list[list[int]]) -> Iterator[Remark]:
        """The overall leader is dropped when most of the field is in the groups ahead of his."""
        picture = self._picture
        leader = picture.leader
        if leader is not None and leader in picture.spaces:
            group = next(index for index, riders in enumerate(groups) if leader in riders)
            if sum(map(len, groups[:group])) * 2 > len(picture.spaces) and self._first_time("leader"):
                gap = picture.front - picture.spaces[leader]
                yield Remark("road.yellow_dropped", HEADLINE, leader, {"gap": gap}, _WHEELS)

    def _first_time(self, news: str) -> bool:
        told = news in self._told
        self._told.add(news)
        return not told
