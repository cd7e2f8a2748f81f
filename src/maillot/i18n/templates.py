"""Lets Jinja templates use the catalogue."""

from jinja2 import Environment

from maillot.i18n.languages import language
from maillot.i18n.messages import from_content, t, tc, tn, translate
from maillot.i18n.placeholders import listed, number, ordinal


def install(environment: Environment) -> Environment:
    """Adds `t`, `tn`, `tc` and `language` as functions, and the other helpers as filters."""
    environment.globals.update(t=t, tn=tn, tc=tc, language=language)
    environment.filters.update(
        translate=translate, from_content=from_content, listed=listed, number=number, ordinal=ordinal
    )
    return environment
