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
from maillot.i18n.passages import book, passages
from maillot.i18n.placeholders import PLACEHOLDER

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
_NOTE: Final = re.compile(r"^\s*(?:#|//) Translators: (.+(?:\n\s*(?:#|//) .+)*)\n", re.MULTILINE)
_TOML_KEY: Final = re.compile(r'^(?:\[+([\w.]+)\]|"?([\w.*]+)"? =)', re.MULTILINE)
_MARKED_ELEMENT: Final = re.compile(r'<\w+([^>]*\sdata-t(?:="([\w-]*)")?(?=[\s>])[^>]*)>([^<]*)')


class Found(NamedTuple):
    domain: Domain
    path: str
    text: str  # empty if the call was given something other than a literal
    plural: str = ""
    context: str = ""
    note: str = ""  # for translators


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


def _notes(source: str) -> dict[int, str]:
    """Each comment that begins `Translators:`, by the number of the line below it."""
    return {
        source.count("\n", 0, found.end()) + 1: re.sub(r"\s*\n\s*(#|//)", "", found[1])
        for found in _NOTE.finditer(source)
    }


def _note_for(notes: dict[int, str], line: int) -> str:
    """A note goes to the first message that begins on the line below it, or on the next."""
    return notes.pop(line, "") or notes.pop(line - 1, "")


def _call(domain: Domain, path: str, marker: str, arguments: Sequence[object], note: str = "") -> Found:
    parts = dict(zip(MARKERS[marker], arguments, strict=False))
    texts = {name: part for name, part in parts.items() if isinstance(part, str)}
    if len(texts) < len(MARKERS[marker]):
        return Found(domain, path, "")
    return Found(domain, path, note=note, **texts)


def marker_of(node: ast.AST) -> str | None:
    """The marking function that a node of Python calls, if any."""
    name = isinstance(node, ast.Call) and ast.unparse(node.func).removeprefix("i18n.")
    return name if isinstance(name, str) and name in MARKERS else None


def _python(source: str, path: str) -> Iterator[Found]:
    if "i18n" not in source:
        return
    notes = _notes(source)
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if marker := marker_of(call):
            literals = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
            yield _call("server", path, marker, literals, _note_for(notes, call.lineno))


def without_comments(script: str) -> str:
    return _JS_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), script)


def _script(source: str, path: str) -> Iterator[Found]:
    notes, code = _notes(source), without_comments(source)
    for call in JS_CALL.finditer(code):
        marker, *texts = call.groups("")
        literals = ["".join(map(ast.literal_eval, re.findall(JS_STRING, text))) or None for text in texts]
        yield _call("client", path, marker, literals, _note_for(notes, code.count("\n", 0, call.start()) + 1))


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
    data, notes = tomllib.loads(source), _toml_notes(source)

    def note(place: str) -> str:
        return " ".join(text for key, text in notes.items() if f"{place}.".startswith(f"{key}."))

    if Path(path).name in phrasebook.FILES:
        for topic, (text, *plural) in phrasebook.texts(data):
            if PLACEHOLDER.sub("", text):
                yield Found("content", path, text, "".join(plural), topic, note(topic))
    else:
        keys = (*TEXT_KEYS, "name") if Path(path).parent.name in ("stages", "tours") else TEXT_KEYS
        for place, text in _texts(data, ""):
            if text and place.rpartition(".")[2] in keys:
                yield Found("content", path, text, note=f"{place} {note(place)}".strip())


def _toml_notes(source: str) -> dict[str, str]:
    """By the dotted key or the table that each stands above."""
    notes, by_key, table = _notes(source), {}, ""
    for found in _TOML_KEY.finditer(source) if notes else ():
        table = found[1] or table
        if note := notes.get(source.count("\n", 0, found.start()) + 1):
            by_key[found[1] or f"{table}.{found[2]}".lstrip(".")] = note
    return by_key


def _texts(value: object, place: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        yield from (
            text for key, item in value.items() for text in _texts(item, f"{place}.{key}".lstrip("."))
        )
    elif isinstance(value, list):
        yield from (text for item in value for text in _texts(item, place))
    elif isinstance(value, str):
        yield place, value


def _book(source: str, path: str) -> Iterator[Found]:
    """A game's rulebook, and the files that it includes."""
    if path.startswith("content/") and path.endswith("/rulebook.md"):
        game = Path(path).parent.name
        for text in (source, *(book(game, name) for name in re.findall(r'\{% include "(.+?)"', source))):
            yield from (Found("content", path, each.text, context=each.context) for each in passages(text))
