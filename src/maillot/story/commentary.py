"""Turns events into words: a plain line for each, and a race announcer's for those that matter."""

from collections import Counter
from collections.abc import Iterator, Sequence
from zlib import crc32

from typing_extensions import TypedDict

from maillot.engine.core.events import Event
from maillot.engine.core.shapes import GameSetup
from maillot.i18n.phrasebook import phrasebook
from maillot.story.announcer import Announcer
from maillot.story.picture import Picture
from maillot.story.remarks import LOG_ONLY, Remark


class Told(TypedDict):
    text: str
    rule: str
    level: int  # 0 log, 1 news, 2 headline
    rider: int
    event: int  # an index into the events told


class Commentator:
    """Hearing the same events from a stage's start, he says the same things, whatever came before.

    He speaks the listener's language, and says the same things in any.
    """

    def __init__(self, setup: GameSetup) -> None:
        self._setup = setup
        self._book = phrasebook(setup["game"])
        self._begin(0)

    def _begin(self, stage: int) -> None:
        self._picture = Picture(self._setup, stage)
        self._announcer = Announcer(self._picture)
        self._said: Counter[str] = Counter()

    def tell(self, events: Sequence[Event]) -> list[Told]:
        return [line for index, event in enumerate(events) for line in self._lines(event, index)]

    def _lines(self, event: Event, index: int) -> Iterator[Told]:
        if event.kind == "stage_start" and event.facts["stage"] != self._picture.stage:
            self._begin(event.facts["stage"])
        picture, book = self._picture, self._book
        picture.follow(event)
        facts = picture.facts(event)
        topic = f"log.{event.kind}"
        text = book.say(topic if topic in book else "log.other", facts, picture.names.converters)
        yield {"text": text, "rule": event.rule, "level": LOG_ONLY, "rider": event.rider, "event": index}
        for remark in self._announcer.hear(event, facts):
            if remark.topic in book:
                yield {
                    "text": self._say(remark),
                    "rule": remark.rule or event.rule,
                    "level": remark.level,
                    "rider": remark.rider,
                    "event": index,
                }

    def _say(self, remark: Remark) -> str:
        """The next of a topic's phrases. Each stage begins at a different one."""
        picture = self._picture
        first = crc32(f"{picture.course['name']} {remark.topic}".encode(errors="replace"))
        turn = first + self._said[remark.topic]
        self._said[remark.topic] += 1
        facts = {**picture.scene(remark.rider), **remark.facts, "rider": remark.rider}
        return self._book.say(remark.topic, facts, picture.names.converters, turn)
