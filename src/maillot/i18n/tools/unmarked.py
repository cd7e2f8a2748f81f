"""Finds sentences that bypass the catalogue: literals that read like English, outside a marking call.

Text for programmers is not looked at: the commands, exceptions of Python's own, logs and API descriptions.
Anything else that must stay English says so, with the comment `English` and a reason on its line or above it.
"""

import ast
import re
from collections.abc import Iterator
from typing import Final

from maillot.i18n.tools import extraction
from maillot.i18n.tools.extraction import JS_CALL, JS_STRING, marker_of, relative, sources

_FOR_PROGRAMMERS: Final = re.compile(
    r"(cli|api|training)/|rl\.py|server/storage/(backup|database|folder|schema)\.py"
    r"|lab/(charts|comparison|entrants|environment|executors|figures|racing|simulation|tables)\.py"
)
_UNREAD_CALLS: Final = re.compile(
    r"(\w+Error|Error|IllegalAction|BadWeights|Field|Query|FastAPI|APIRouter|print|warnings\.warn"
    r"|re\.\w+|(router|app)\.\w+|(\w+\.)?_?(log|logger|logging|LOG)\.\w+|[\w.]+\.execute\w*)"
)
_UNREAD_METHODS: Final = ("__repr__",)
# A capitalised word and then a plain one, or a run of plain words of which one is a small common one.
_SENTENCE: Final = re.compile(
    r"^\W*[A-Z][a-z]+,? (?:[a-z]+|\{\})(?![\w=(-])"
    r"|(?<![\w-])(?=[a-z{}]+ [a-z{}]+ [a-z{}])(?:[a-z{}]+ ){0,2}"
    r"(?:the|an?|is|are|has|to|of|no|not|must|for|with|at) "
)
_CODE: Final = re.compile(r"\b(SELECT|INSERT|UPDATE|DELETE|CREATE|PRAGMA|ALTER)\b|gradient\(")
_JS_LITERAL: Final = re.compile(rf"{JS_STRING}|`(?:[^`\\]|\\.)*`")
_JS_UNREAD: Final = re.compile(r"(new (Type|Range)?Error|console\.\w+)\(\s*$")
_EXCUSE: Final = re.compile(r"(#|//) English\b")


def unmarked() -> Iterator[str]:
    """Each as `path:line: text`."""
    for pattern, literals in (("*.py", _python), ("*.js", _script)):
        for path in sources(pattern):
            if not _FOR_PROGRAMMERS.match(relative(path)):
                source = path.read_text(encoding="utf-8")
                yield from (f"{relative(path)}:{found}" for found in _sentences(source, literals(source)))
    for found in extraction.messages():
        if not found.text:
            yield f"{found.path}: a message must be a literal, or it cannot be extracted"


def _sentences(source: str, literals: Iterator[tuple[int, str]]) -> Iterator[str]:
    lines = ["", *source.splitlines()]
    for line, text in literals:
        if (
            _SENTENCE.search(text)
            and not _CODE.search(text)
            and not _EXCUSE.search(lines[line - 1] + lines[line])
        ):
            yield f"{line}: {text!r:.90}"


def _python(source: str) -> Iterator[tuple[int, str]]:
    return _literals(ast.parse(source))


def _literals(node: ast.AST) -> Iterator[tuple[int, str]]:
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Constant(value=str(text)):
            yield node.lineno, text
        case ast.JoinedStr(values=parts):
            yield (
                node.lineno,
                "".join(str(each.value) if isinstance(each, ast.Constant) else "{}" for each in parts),
            )
            return
        case ast.Expr(value=ast.Constant()) | ast.Assert():
            return
        case ast.Dict(values=values):
            children = [*values]
        case ast.FunctionDef(name=name) if name in _UNREAD_METHODS:
            return
        case ast.Call(func=called) if _UNREAD_CALLS.fullmatch(ast.unparse(called)):
            return
        case ast.Call() if marker := marker_of(node):
            children = [*node.args[len(extraction.MARKERS[marker]) :], *node.keywords]
    for child in children:
        yield from _literals(child)


def _script(source: str) -> Iterator[tuple[int, str]]:
    code = JS_CALL.sub(lambda call: "(" + "\n" * call[0].count("\n"), extraction.without_comments(source))
    for literal in _JS_LITERAL.finditer(code):
        before = code[: literal.start()]
        if not _JS_UNREAD.search(before[-40:]):
            yield before.count("\n") + 1, re.sub(r"\$\{[^{}]*\}", "{}", literal[0][1:-1])
