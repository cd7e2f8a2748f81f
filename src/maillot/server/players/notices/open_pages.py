"""The pages that listen for notices, each over a socket of its own."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from typing_extensions import TypedDict

from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.players.notices.notice import WordedNotice

MOST_PAGES = 1000
PAGES_A_DEVICE = 16
LONGEST_QUEUE = 50


class NoticeMessage(WordedNotice):
    type: Literal["notice"]


class LookingQuestion(TypedDict):
    """The page answers `seen` at the next sign of life while it shows `url`."""

    type: Literal["looking"]
    url: str


PageMessage = NoticeMessage | LookingQuestion


@dataclass(eq=False)
class OpenPage:
    device: str
    language: str
    showing: str | None = None
    """Its path, while it is on screen."""
    queue: asyncio.Queue[PageMessage] = field(default_factory=asyncio.Queue)

    def send(self, message: PageMessage) -> None:
        if self.queue.qsize() < LONGEST_QUEUE:
            self.queue.put_nowait(message)


class OpenPages:
    def __init__(self) -> None:
        self._by_device: dict[str, set[OpenPage]] = {}
        self._count = 0

    def of(self, devices: Iterable[str]) -> list[OpenPage]:
        return [page for device in devices for page in self._by_device.get(device, ())]

    @contextmanager
    def listening(self, page: OpenPage) -> Iterator[None]:
        if self._count >= MOST_PAGES or len(self.of([page.device])) >= PAGES_A_DEVICE:
            raise Refusal("busy", lazy("The server has as many connections as it can take."))
        pages = self._by_device.setdefault(page.device, set())
        pages.add(page)
        self._count += 1
        try:
            yield
        finally:
            self._count -= 1
            pages.remove(page)
            if not pages:
                del self._by_device[page.device]
