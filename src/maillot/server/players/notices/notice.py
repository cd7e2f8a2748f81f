"""What a player is told."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from maillot.i18n import speaking, translate

# At six bytes a character in JSON, these fit the 4 kB that a push service must take.
LONGEST_TITLE = 120
LONGEST_BODY = 400


class WordedNotice(TypedDict):
    title: str
    body: str
    url: str


@dataclass(frozen=True)
class Notice:
    title: str
    body: str
    url: str
    """The page to open. A notice replaces an older one for the same page."""

    def worded(self, language: str) -> WordedNotice:
        with speaking(language):
            title, body = translate(self.title), translate(self.body)
        return {"title": title[:LONGEST_TITLE], "body": body[:LONGEST_BODY], "url": self.url}
