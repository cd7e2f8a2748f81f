"""Long texts in Markdown, the rulebooks, are translated a passage at a time.

A passage is a heading, a table's row, an item of a list or a paragraph. A line that is all template logic
ends a passage and is never translated, so words that it shows must come from the game's phrases.
"""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from maillot.i18n.messages import from_content
from maillot.i18n.phrasebook import CONTENT, phrasebook

TAG: Final = re.compile(r"\{[{%](.*?)[%}]\}", re.DOTALL)

_LOGIC: Final = r"\{[%#].*[%#]\}$"
_PASSAGE: Final = re.compile(
    rf"""^\#\#\#\ \S+\ ·\ (?P<title>.+)\ ·
       | ^\#+\ (?P<heading>.+)
       | ^(?P<row>\|.+)
       | ^(?:-\ )?(?!{_LOGIC})(?P<prose>.+(?:\n(?![|\#]|-\ |{_LOGIC}).+)*)""",
    re.MULTILINE | re.VERBOSE,
)
_GAMES_OWN: Final = re.compile(r"\{\{ (space|round) \}\}")


class Passage(NamedTuple):
    text: str  # on one line, so that wrapping it anew changes no message
    context: str


def book(game: str, name: str) -> str:
    """A Markdown file of content/, with the game's English words for `{{ space }}` and `{{ round }}`.

    They go in before translation, since the rest of a sentence has to agree with them.
    """
    text = (CONTENT / name).read_text(encoding="utf-8")
    return _GAMES_OWN.sub(lambda found: phrasebook(game).english(f"terms.{found[1]}"), text)


def passages(text: str) -> Iterator[Passage]:
    """Those that have words to translate."""
    return filter(None, map(_passage, _PASSAGE.finditer(text)))


def translated(text: str) -> str:
    def replacement(found: re.Match[str]) -> str:
        passage = _passage(found)
        if passage is None or (said := from_content(*passage)) == passage.text:
            return found[0]
        start, end = found.span(str(found.lastgroup))
        return text[found.start() : start] + said + text[end : found.end()]

    return _PASSAGE.sub(replacement, text)


def _passage(found: re.Match[str]) -> Passage | None:
    kind = str(found.lastgroup)
    text = " ".join(found[kind].split())
    has_words = "count(" in text or re.search("[A-Za-z]", TAG.sub("", text))
    return Passage(text, "heading" if kind in ("title", "heading") else "") if has_words else None
