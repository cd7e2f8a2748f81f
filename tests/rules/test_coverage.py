"""Every rule in the rulebooks has a test, and every test names a rule that is there."""

import ast
from pathlib import Path

from maillot.files import catalogue
from maillot.story.rulebook import rulebook


def rule_ids(game):
    book = rulebook(game, catalogue.default_rules(game))
    return {rule["id"] for section in book["sections"] for rule in section["rules"]}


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
    assert marked_ids() == {rule for game in catalogue.games() for rule in rule_ids(game)}
