"""Reads the texts in content/. Most are Jinja templates, filled in from the rule set in play."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from typing import Any

from jinja2 import Environment, FunctionLoader

from maillot.i18n import language, listed, ordinal
from maillot.i18n.paragraphs import translated
from maillot.i18n.phrasebook import CONTENT
from maillot.story import wording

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


def _source(name: str) -> str:
    return translated((CONTENT / name).read_text(encoding="utf-8"))


def _environment(finalize: Callable[[object], str]) -> Environment:
    environment = Environment(
        loader=FunctionLoader(_source), finalize=finalize, trim_blocks=True, keep_trailing_newline=True
    )
    environment.filters.update(
        count=_count,
        series=listed,
        ordinal=ordinal,
        points=wording.points,
        signed=wording.signed,
        duration=wording.duration,
    )
    return environment


def markdown() -> Environment:
    """The Markdown files of content/, in the listener's language."""
    return _markdown(language().code)


@cache
def _markdown(_language: str) -> Environment:
    return _environment(_as_markdown)


PLAIN = _environment(str)
