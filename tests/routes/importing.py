"""Imports a route and shows it as a player would see it."""

import pytest

from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.files.errors import BadInput
from maillot.routes.importer import import_route


def course_of(content, game="etapa", trial=False):
    imported = import_route(content, "my road.gpx", game, trial=trial)
    return BOXES[game].describe(imported.stage, catalogue.default_rules(game), {}) | {"notes": imported.notes}


def climbs(course):
    return [(summit["at"], summit["length"]) for summit in course["summits"]]


def shape(content):
    """The length and the climbs."""
    course = course_of(content)
    return course["length"], climbs(course)


def refusal(content, game="etapa", trial=False):
    with pytest.raises(BadInput) as refused:
        import_route(content, "my road.gpx", game, trial=trial)
    return str(refused.value)


HILL_AND_COL_SHAPE = (70, [(23, 3), (50, 10)])
