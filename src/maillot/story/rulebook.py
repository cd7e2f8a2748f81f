"""A game's rulebook, with the numbers of the rule set in play.

The source is content/GAME/rulebook.md: a title, then `## sections` of `### ID · Title · origin` rules.
"""

import re

from markdown_it import MarkdownIt

from maillot.engine.core.data import Data
from maillot.files import catalogue
from maillot.story.templates import MARKDOWN

_RENDERER = MarkdownIt("commonmark", {"html": False}).enable("table")


def rulebook_markdown(game: str, rules: Data) -> str:
    return MARKDOWN.get_template(f"{catalogue.game_id(game)}/rulebook.md").render(rules)


def rulebook(game: str, rules: Data) -> Data:
    """The title, an `intro` and the sections, each with its own `intro` and its rules. All HTML is safe."""
    _, [(title, body)] = _split(rulebook_markdown(game, rules), "#")
    intro, sections = _split(body, "##")
    return {"title": title, "intro": _html(intro), "sections": [_section(*section) for section in sections]}


def rule_texts(game: str, rules: Data) -> dict[str, str]:
    """Each rule by its id, as Markdown under its own heading."""
    _, sections = _split(rulebook_markdown(game, rules), "##")
    return {
        heading.split(" · ")[0]: f"### {heading}\n{text}"
        for _, body in sections
        for heading, text in _split(body, "###")[1]
    }


def _section(title: str, body: str) -> Data:
    intro, rules = _split(body, "###")
    return {"title": title, "intro": _html(intro), "rules": [_rule(*rule) for rule in rules]}


def _rule(heading: str, body: str) -> Data:
    rule_id, title, origin = heading.split(" · ")
    return {"id": rule_id, "origin": origin, "title": title, "html": _html(body)}


def _split(text: str, marker: str) -> tuple[str, list[tuple[str, str]]]:
    """What comes before the first heading of a level, then each such heading with the text under it."""
    before, *parts = re.split(rf"^{marker} (.+)\n", text, flags=re.MULTILINE)
    return before, list(zip(parts[::2], parts[1::2], strict=True))


def _html(markdown: str) -> str:
    # Column alignment comes out as a style attribute, which the content security policy forbids.
    return str(_RENDERER.render(markdown)).replace(' style="text-align:right">', ' class="number">')
