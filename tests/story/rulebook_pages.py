"""Writes docs/rules-GAME.md from the rulebooks in content/: python -m tests.story.rulebook_pages"""

import re
from pathlib import Path

from maillot.files import catalogue
from maillot.story.rulebook import rulebook_markdown

DOCS = Path(__file__).parents[2] / "docs"
COMMAND = "python -m tests.story.rulebook_pages"


def page(game):
    note = (
        f"<!-- Generated from src/maillot/content/{game}/rulebook.md. Edit that, then run: {COMMAND} -->\n\n"
    )
    text = rulebook_markdown(game, catalogue.default_rules(game, catalogue.newest_edition(game)))
    return note + re.sub(r"\n{3,}", "\n\n", text)


def path(game):
    return DOCS / f"rules-{game}.md"


if __name__ == "__main__":
    for game in catalogue.games():
        path(game).write_text(page(game), encoding="utf-8")
