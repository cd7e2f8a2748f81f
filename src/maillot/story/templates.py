"""Reads the texts in content/. Most are Jinja templates, filled in from the rule set in play."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader

from maillot.engine.core.data import Data
from maillot.engine.core.views import plural
from maillot.story import wording

# What could open a tag, link, code span, emphasis, entity, heading or table cell.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&|#]")


@cache
def read_toml(*path: str) -> Data:
    return tomllib.loads(files("maillot").joinpath("content", *path).read_text(encoding="utf-8"))


def _as_markdown(value: object) -> str:
    """A value from the rule set as text on one line, so that a name cannot bring markup with it."""
    return _MARKDOWN.sub(r"\\\g<0>", re.sub(r"\s+", " ", str(value)))


def _environment(finalize: Callable[[object], str]) -> Environment:
    environment = Environment(
        loader=PackageLoader("maillot", "content"),
        finalize=finalize,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        count=plural,
        series=wording.series,
        points=wording.points,
        signed=wording.signed,
        duration=wording.duration,
    )
    return environment


MARKDOWN = _environment(_as_markdown)
PLAIN = _environment(str)
