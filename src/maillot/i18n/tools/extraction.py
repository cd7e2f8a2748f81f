"""Finds every message in the package: in Python, Jinja templates, the client and content/."""

import ast
import html
import re
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from jinja2 import Environment, nodes

from maillot.i18n import phrasebook
from maillot.i18n.languages import Domain
from maillot.i18n.paragraphs import paragraphs

PACKAGE: Final = phrasebook.CONTENT.parent

# What each marking function takes first: a text, a plural's two texts, or a context and a text.
MARKERS: Final = {
    **dict.fromkeys(("t", "lazy", "tNodes"), ("text",)),
    **dict.fromkeys(("tn", "lazy_n"), ("text", "plural")),
    **dict.fromkeys(("tc", "lazy_c"), ("context", "text")),
}
# The keys whose values are sentences, in any TOML file of content/. So is `name`, in stages and tours.
TEXT_KEYS: Final = ("about", "credit", "title", "text", "label", "help", "guide", "refusal", "ask")

JS_STRING: Final = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_JS_TEXT: Final = rf"(?:{JS_STRING})(?:\s*\+\s*(?:{JS_STRING}))*"
JS_CALL: Final = re.compile(
    rf"(?<![\w.$])(t|tn|tc|tNodes)\(\s*(?:({_JS_TEXT})(?=\s*[,)])(?:\s*,\s*({_JS_TEXT})(?=\s*[,)]))?)?"
)
_JS_COMMENT: Final = re.compile(rf"({JS_STRING}|`[^`\n]*`)|/\*.*?\*/|(?<![:\\])//[^\n]*", re.DOTALL)
_MARKED_ELEMENT: Final = re.compile(r'<\w+([^>]*\sdata-t(?:="([\w-]*)")?(?=[\s>])[^>]*)>([^<]*)')


class Found(NamedTuple):
    domain: Domain
    path: str
    text: str  # empty if the call was given something other than a literal
    plural: str = ""
    context: str = ""


def sources(pattern: str) -> list[Path]:
    skipped = {"_compiled", "i18n", "locales", "i18n.js"}
    return [
        path for path in sorted(PACKAGE.rglob(pattern)) if not skipped & {*path.relative_to(PACKAGE).parts}
    ]


def relative(path: Path) -> str:
    return path.relative_to(PACKAGE).as_posix()


def messages() -> Iterator[Found]:
    readers = {
        ".py": _python,
        ".js": _script,
        ".jinja": _template,
        ".html": _page,
        ".toml": _toml,
        ".md": _book,
    }
    for path in sources("*.*"):
        if path.suffix in readers:
            yield from readers[path.suffix](path.read_text(encoding="utf-8"), relative(path))


def _call(domain: Domain, path: str, marker: str, arguments: Sequence[object]) -> Found:
    parts = dict(zip(MARKERS[marker], arguments, strict=False))
    texts = {name: part for name, part in parts.items() if isinstance(part, str)}
    return Found(domain, path, **texts) if len(texts) == len(MARKERS[marker]) else Found(domain, path, "")


def marker_of(node: ast.AST) -> str | None:
    """The marking function that a node of Python calls, if any."""
    name = isinstance(node, ast.Call) and ast.unparse(node.func).removeprefix("i18n.")
    return name if isinstance(name, str) and name in MARKERS else None


def _python(source: str, path: str) -> Iterator[Found]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and (marker := marker_of(node)):
            literals = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
            yield _call("server", path, marker, literals)


def without_comments(script: str) -> str:
    return _JS_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), script)


def _script(source: str, path: str) -> Iterator[Found]:
    for marker, *texts in JS_CALL.findall(without_comments(source)):
        literals = ["".join(map(ast.literal_eval, re.findall(JS_STRING, text))) or None for text in texts]
        yield _call("client", path, marker, literals)


def _template(source: str, path: str) -> Iterator[Found]:
    for call in Environment().parse(source).find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in MARKERS:
            literals = [each.value if isinstance(each, nodes.Const) else None for each in call.args]
            yield _call("server", path, call.node.name, literals)


def _page(source: str, path: str) -> Iterator[Found]:
    if not path.startswith("web/"):
        yield from _template(source, path)
    for attributes, attribute, text in _MARKED_ELEMENT.findall(source):
        value = re.search(rf'\s{attribute}="([^"]*)"', attributes) if attribute else None
        yield Found("client", path, html.unescape(value[1] if value else text).strip())


def _toml(source: str, path: str) -> Iterator[Found]:
    data = tomllib.loads(source)
    if Path(path).name in phrasebook.FILES:
        for topic, (text, *plural) in phrasebook.texts(data):
            if _has_words(text):
                yield Found("content", path, text, "".join(plural), topic)
    else:
        keys = (*TEXT_KEYS, "name") if Path(path).parent.name in ("stages", "tours") else TEXT_KEYS
        yield from (Found("content", path, text) for text in _texts(data, keys) if text)


def _has_words(text: str) -> bool:
    return bool(re.sub(r"\{[^{}]*\}", "", text))


def _texts(value: object, keys: Sequence[str], is_text: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        yield from (text for key, item in value.items() for text in _texts(item, keys, key in keys))
    elif isinstance(value, list):
        yield from (text for item in value for text in _texts(item, keys, is_text))
    elif is_text and isinstance(value, str):
        yield value


def _book(source: str, path: str) -> Iterator[Found]:
    if path.startswith("content/"):
        yield from (Found("content", path, paragraph) for paragraph in paragraphs(source))
