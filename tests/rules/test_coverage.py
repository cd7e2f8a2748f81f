"""Every rule in the rulebooks has a test, and every test names a rule that is there."""

import ast
import re
from pathlib import Path

import pytest

from maillot.files import catalogue
from maillot.story.rulebook import rulebook

SPECIFICATION = Path(__file__).parents[3] / "shared" / "rules"


def origins(game):
    book = rulebook(game, catalogue.default_rules(game))
    return {rule["id"]: rule["origin"] for section in book["sections"] for rule in section["rules"]}


def marked_ids():
    """Read from the files, so that the answer is the same whichever tests were collected."""
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in Path(__file__).parent.glob("test_*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {
        ast.literal_eval(argument)
        for call in calls
        if ast.unparse(call.func) == "pytest.mark.rule"
        for argument in call.args
    }


def test_the_rulebooks_and_the_tests_name_the_same_rules():
    assert marked_ids() == {rule for game in catalogue.games() for rule in origins(game)}


@pytest.mark.skipif(not SPECIFICATION.is_dir(), reason="the specification in ../shared/rules is not here")
def test_the_rulebooks_have_every_rule_of_the_specification_with_its_origin():
    text = "".join(path.read_text(encoding="utf-8") for path in SPECIFICATION.glob("*.md"))
    words = {"P": "published", "R": "reading", "H": "house"}
    specified = {rule: words[mark] for rule, mark in re.findall(r"\b([ACE]\d+) [|(] ?([PRH])\b", text)}
    assert origins("etapa") | origins("aqlt") == specified
