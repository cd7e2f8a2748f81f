"""Long texts in Markdown, such as the rulebooks, are translated a paragraph at a time."""

import re

from maillot.i18n.messages import from_content

_PARAGRAPH = re.compile(r".+(?:\n.+)*")


def paragraphs(text: str) -> list[str]:
    """The paragraphs, tables and headings, each with any template tags in it."""
    return _PARAGRAPH.findall(text)


def translated(text: str) -> str:
    return _PARAGRAPH.sub(lambda found: from_content(found[0]), text)
