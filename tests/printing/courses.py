"""Courses under the default rules."""

from maillot.engine.registry import BOXES
from maillot.files import catalogue

BUILT_IN = [(game, name) for game in BOXES for name in catalogue.stage_ids(game)]


def course_of(stage):
    return BOXES[stage["game"]].describe(stage, catalogue.default_rules(stage["game"]), {})
