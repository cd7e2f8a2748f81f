"""Reads the texts in content/. Most are Jinja templates, filled in from the rule set in play."""

import re
import tomllib
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from jinja2 import Environment, FunctionLoader

from maillot.i18n import language, listed, ordinal
from maillot.i18n.languages import Language
from maillot.i18n.passages import book, translated
from maillot.i18n.phrasebook import CONTENT, phrasebook
from maillot.story import telling, wording

# What could open a tag, link, code span, emphasis, entity, heading or table cell.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&|#]")


@cache
def read_toml(*path: str) -> dict[str, Any]:
    return tomllib.loads(CONTENT.joinpath(*path).read_text(encoding="utf-8"))


def _as_markdown(value: object) -> str:
    """A value from the rule set as text on one line, so that a name cannot bring markup with it."""
    return _MARKDOWN.sub(r"\\\g<0>", re.sub(r"\s+", " ", str(value)))


def _count(number: int, *forms: str) -> str:
    """`3 | count("field")`. A translation gives each of its plural forms: `count("case", "cases")`."""
    if len(forms) == 1:
        return f"{number} {forms[0]}" if number == 1 else f"{number} {forms[0]}s"
    return f"{number} {language().plural(forms, number)}"


def _environment(game: str, finalize: Callable[[object], str]) -> Environment:
    environment = Environment(
        loader=FunctionLoader(lambda name: translated(book(game, name))),
        finalize=finalize,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals["say"] = lambda topic, **facts: phrasebook(game).say(topic, facts)
    environment.filters.update(
        count=_count,
        word=partial(telling.word_for, game),
        series=listed,
        ordinal=ordinal,
        points=wording.points,
        signed=wording.signed,
        duration=wording.duration,
    )
    return environment


def markdown(game: str) -> Environment:
    """The Markdown files of content/, in a game's words and the listener's language."""
    return _markdown(game, language())


@cache
def _markdown(game: str, _language: Language) -> Environment:
    return _environment(game, _as_markdown)


@cache
def plain(game: str) -> Environment:
    return _environment(game, str)
