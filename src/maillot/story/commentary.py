"""Turns events into words: a plain line for each, and a race announcer's for those that matter."""

from collections import Counter
from collections.abc import Sequence
from typing import Final
from zlib import crc32

from maillot.engine.core.data import Data
from maillot.engine.core.events import NOBODY, Event
from maillot.story import log
from maillot.story.announcer import Announcer
from maillot.story.picture import Picture
from maillot.story.remarks import Remark
from maillot.story.templates import read_toml

_LOG_ONLY: Final = 0


class Commentator:
    """Hearing the same events from a stage's start, he says the same things, whatever came before."""

    def __init__(self, setup: Data) -> None:
        self._picture = Picture(setup)
        self._announcer = Announcer(self._picture)
        self._said: Counter[str] = Counter()

    def tell(self, events: Sequence[Event]) -> list[Data]:
        """A line has `text`, `rule`, `rider`, `event` (an index) and `level`: 0 log, 1 news, 2 headline."""
        lines: list[Data] = []
        for index, event in enumerate(events):
            self._picture.follow(event)
            if event.kind == "stage_start":
                self._announcer = Announcer(self._picture)
                self._said.clear()
            lines.append(_line(log.entry(event, self._picture), event.rule, _LOG_ONLY, event.rider, index))
            for remark in self._announcer.hear(event):
                lines.append(
                    _line(self._say(remark), remark.rule or event.rule, remark.level, remark.rider, index)
                )
        return lines

    def _say(self, remark: Remark) -> str:
        """The next of a topic's phrases. Each stage begins at a different one."""
        picture = self._picture
        table, key = remark.topic.split(".")
        phrases: list[str] = read_toml("commentary.toml")[table][key]
        first = crc32(f"{picture.course['name']} {remark.topic}".encode(errors="replace"))
        phrase = phrases[(first + self._said[remark.topic]) % len(phrases)]
        self._said[remark.topic] += 1
        words = {"left": picture.distance(picture.left + 1), **remark.words}
        if remark.rider != NOBODY:
            rider = remark.rider
            words |= {
                "rider": picture.names[rider],
                "team": picture.teams[rider],
                "near": picture.near(rider),
            }
        return phrase.format_map(words)


def _line(text: str, rule: str, level: int, rider: int, event: int) -> Data:
    return {"text": text, "rule": rule, "level": level, "rider": rider, "event": event}
