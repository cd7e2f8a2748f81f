"""What the source as a whole is held to."""

import ast
import re
from pathlib import Path

import pytest

import maillot

PACKAGE = Path(maillot.__file__).parent
MOST_UNTYPED = 150
MAPPINGS = {"dict", "Dict", "Mapping", "MutableMapping", "defaultdict", "OrderedDict"}
GAMES_WORDS = re.compile(
    r"doping|suspect|broom|wagon|trump|corner|rainbow|polka|weather|etapa|aqlt|(?<![a-z])trial|\b[AE]\d\d?\b",
    re.IGNORECASE,
)


def modules(folder="."):
    return [path for path in sorted((PACKAGE / folder).rglob("*.py")) if "_compiled" not in path.parts]


def untyped(trees):
    """How often each tree names a dictionary of anything, directly or by an alias declared in any of them."""
    aliases = set()

    def name(node):
        return getattr(node, "id", None) or getattr(node, "attr", None)

    def is_untyped(node):
        if isinstance(node, ast.Subscript) and name(node.value) in MAPPINGS:
            return name(getattr(node.slice, "elts", [None])[-1]) == "Any"
        return (
            isinstance(node, ast.Name | ast.Attribute)
            and isinstance(node.ctx, ast.Load)
            and name(node) in aliases
        )

    def is_type(node):
        return isinstance(node, ast.Name | ast.Subscript | ast.BinOp) and any(map(is_untyped, ast.walk(node)))

    assignments = [
        node for tree in trees for node in tree.body if isinstance(node, ast.Assign | ast.AnnAssign)
    ]
    renamed = [
        node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.alias) and node.asname
    ]
    for _ in range(3):  # an alias of an alias
        for node in assignments:
            if is_type(node.value):
                aliases.add(name(node.targets[0] if isinstance(node, ast.Assign) else node.target))
        aliases |= {node.asname for node in renamed if node.name in aliases}
    return [sum(map(is_untyped, ast.walk(tree))) for tree in trees]


def test_untyped_dictionaries_are_counted_under_any_alias():
    declared = "Data = dict[str, Any]\nRows = list[Data]"
    used = (
        "from a import Rows as Table\ndef f(x: Table, y: Mapping[str, Any], z: dict[str, int]) -> a.Data: ..."
    )
    assert untyped([ast.parse(declared), ast.parse(used)]) == [2, 3]


def test_few_dictionaries_are_untyped():
    counts = untyped([ast.parse(path.read_text(encoding="utf-8")) for path in modules()])
    where = {path.relative_to(PACKAGE).as_posix(): n for path, n in zip(modules(), counts, strict=True) if n}
    assert sum(counts) <= MOST_UNTYPED, where


@pytest.mark.parametrize("folder", ["engine/core", "story", "i18n"])
def test_what_the_games_share_has_none_of_their_words(folder):
    found = {path.name: GAMES_WORDS.findall(path.read_text(encoding="utf-8")) for path in modules(folder)}
    assert {name: words for name, words in found.items() if words} == {}
