"""A game's rulebook, with the numbers of the rule set in play.

The source is content/GAME/rulebook.md: a title, then `## sections` of `### ID · Title · origin` rules.
"""

import re
from typing import Any

from markdown_it import MarkdownIt
from typing_extensions import TypedDict

from maillot.engine.core.shapes import RuleSet
from maillot.files import catalogue
from maillot.i18n.phrasebook import Phrasebook, phrasebook
from maillot.story.templates import markdown

_RENDERER = MarkdownIt("commonmark", {"html": False}).enable("table")


class Rule(TypedDict):
    id: str
    origin: str
    title: str
    html: str


class Chapter(TypedDict):
    title: str
    intro: str
    rules: list[Rule]


class Rulebook(TypedDict):
    title: str
    intro: str
    sections: list[Chapter]


def rulebook_markdown(game: str, rules: RuleSet) -> str:
    game = catalogue.game_id(game)
    return markdown(game).get_template(f"{game}/rulebook.md").render(_with_names(rules, phrasebook(game)))


def _with_names(value: object, book: Phrasebook) -> Any:
    """A rule set in which the built-in names of cards are in the listener's language."""
    if isinstance(value, list):
        return [_with_names(item, book) for item in value]
    if isinstance(value, dict):
        return {
            key: book.built_in(item) if key == "name" else _with_names(item, book)
            for key, item in value.items()
        }
    return value


def rulebook(game: str, rules: RuleSet) -> Rulebook:
    """The title, an `intro` and the sections, each with its own `intro` and its rules. All HTML is safe."""
    _, [(title, body)] = _split(rulebook_markdown(game, rules), "#")
    intro, sections = _split(body, "##")
    return {"title": title, "intro": _html(intro), "sections": [_section(*section) for section in sections]}


def rule_texts(game: str, rules: RuleSet) -> dict[str, str]:
    """Each rule by its id, as Markdown under its own heading."""
    _, sections = _split(rulebook_markdown(game, rules), "##")
    return {
        heading.split(" · ")[0]: f"### {heading}\n{text}"
        for _, body in sections
        for heading, text in _split(body, "###")[1]
    }


def _section(title: str, body: str) -> Chapter:
    intro, rules = _split(body, "###")
    return {"title": title, "intro": _html(intro), "rules": [_rule(*rule) for rule in rules]}


def _rule(heading: str, body: str) -> Rule:
    rule_id, title, origin = heading.split(" · ")
    return {"id": rule_id, "origin": origin, "title": title, "html": _html(body)}


def _split(text: str, marker: str) -> tuple[str, list[tuple[str, str]]]:
    """What comes before the first heading of a level, then each such heading with the text under it."""
    before, *parts = re.split(rf"^{marker} (.+)\n", text, flags=re.MULTILINE)
    return before, list(zip(parts[::2], parts[1::2], strict=True))


def _html(text: str) -> str:
    # Column alignment comes out as a style attribute, which the content security policy forbids.
    return str(_RENDERER.render(text)).replace(' style="text-align:right">', ' class="number">')
