"""Courses under the default rules."""

from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.files.terms import check_terms
from maillot.printing.document import print_board

BUILT_IN = [(game, name) for game in BOXES for name in catalogue.stage_ids(game)]


def course_of(stage):
    return BOXES[stage["game"]].describe(stage, catalogue.default_rules(stage["game"]), {})


def printed(stage, paper="a4", options=None, rules=None):
    terms = check_terms(stage["game"], options, rules)
    return print_board(stage, terms.rules, terms.options, paper)
