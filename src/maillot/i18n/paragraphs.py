"""Long texts in Markdown, such as the rulebooks, are translated a paragraph at a time."""

import re

from maillot.i18n.messages import from_content


def paragraphs(text: str) -> list[str]:
    """The paragraphs, tables and headings, each with any template tags in it."""
    return re.split(r"\n{2,}", text.strip("\n"))


def translated(text: str) -> str:
    return "\n\n".join(map(from_content, paragraphs(text))) + "\n"
