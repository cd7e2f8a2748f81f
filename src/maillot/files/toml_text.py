"""TOML as people type it: reading it, saying on which line a fault lies, and writing it."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import Final, NamedTuple, TypeVar

import tomli_w

from maillot.files import limits, notices, words
from maillot.files.errors import BadInput, on_line, quoted
from maillot.files.faults import inside, parent
from maillot.files.text import plain_lines
from maillot.i18n import lazy

T = TypeVar("T")

DEEPEST_KEY: Final = 20  # tomllib needs time and memory that grow with the square of a dotted key's length
LINE_WIDTH: Final = 100
TITLE_LINES_TOLD: Final = 10
_LONGEST_TITLE: Final = 10_000  # lines, remarks among them

_TOKEN: Final = re.compile(
    r"""
      (?P<string> "{3} (?:\\[\s\S]|[^\\])*? (?:"{3,5}|\\?\Z) | '{3} [\s\S]*? (?:'{3,5}|\Z)
                | " (?:\\.|[^"\\\n])* "? | ' [^'\n]* '? )
    | (?P<curly> [“”„«] [^“”»"\n]* [“”»"]? | ‘ [^\n=]*? (?:’(?!\w)|(?=[\n=])|\Z) )
    | (?P<comment> \# .* )
    | (?P<space> [\s\u200b\ufeff]+ )
    | (?P<bare> (?:(?<==)|(?<==[ ])) \d{1,9},\d\d? (?![\w.]|[ ]*=) | [^\s\u200b\ufeff\[\]{}=,;#"'“”„«‘]+ )
    | (?P<mark> . )
    """,
    re.VERBOSE,
)
_HINTS: Final = {
    "Invalid value": lazy('text goes in quotes, as in terrain = "flat"'),
    "Expected '=' after a key": lazy("write key = value, or start a remark with #"),
    "Cannot overwrite a value": lazy("this key is given twice"),
    "Unclosed array": lazy("a comma or the closing ] is missing here or just before"),
    "Unclosed inline table": lazy("a comma or the closing } is missing; a { } table stays on one line"),
    "Illegal character": lazy("a closing quote may be missing"),
}


def parse(
    text: str, source: str, keys: Iterable[str] = (), most_tokens: int = limits.TOUR_TOKENS
) -> dict[str, object]:
    """The file's table. Lines of prose at the top are a title, unless they begin with one of `keys`."""
    return _parse(_mend(text, source, keys, most_tokens), source)


def load(
    text: str,
    source: str,
    keys: Iterable[str],
    check: Callable[[Mapping[str, object]], T],
    most_tokens: int = limits.TOML_TOKENS,
) -> T:
    """Parse and `check` a file, adding to each fault the line on which it lies."""
    if not words.tidy(plain_lines(text)):
        raise BadInput.at(source, "", lazy("the file is empty"))
    text = _mend(text, source, keys, most_tokens)
    data = _parse(text, source)
    try:
        return check(data)
    except BadInput as error:
        if error.source != source:
            raise
        index = _LineIndex(text)
        lines = {fault.place: line for fault in error.faults if (line := index.line_of(fault.place))}
        raise BadInput(source, error.faults, lines) from None


def _parse(text: str, source: str) -> dict[str, object]:
    dots = tables = 0
    for token in _tokens(text):
        tables += dots if token.text in "=]" else 0
        dots = 0 if token.text in "=,]" else dots + (token.text.count(".") if token.bare else 0)
        if dots > DEEPEST_KEY or tables > limits.TOML_DOTS:
            raise BadInput.at(source, on_line(token.line), lazy("this key has too many dots"))
    try:
        # An ambiguous number stays text, so that it can be refused at its place.
        return tomllib.loads(
            text, parse_float=lambda given: given if words.is_ambiguous(given) else float(given)
        )
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(str(error), text, source) from None
    except (RecursionError, ValueError):
        raise BadInput.at(
            source, "", lazy("holds a number too long, or lists nested too deeply, to read")
        ) from None


def _syntax_error(message: str, text: str, source: str) -> BadInput:
    cause, _, where = message.rpartition(" (at ")
    lines = text.split("\n")
    found = re.match(r"line (\d+)", where)
    line = int(found[1]) if found else text.rstrip().count("\n") + 1
    hint = next((hint for start, hint in _HINTS.items() if cause.startswith(start)), cause[:200].lower())
    return BadInput.at(
        source,
        on_line(line),
        lazy("cannot read {text} as TOML: {hint}", text=quoted(lines[line - 1].strip()), hint=hint),
    )


def _mend(text: str, source: str, keys: Iterable[str], most_tokens: int) -> str:
    """Undo what word processors and habits do to TOML, keeping valid TOML's meaning and the line numbers."""
    text = _without_title(plain_lines(text), source, {words.fold(key) for key in keys})
    pieces = (match for match in _TOKEN.finditer(text) if match.lastgroup not in ("space", "comment"))
    if len(text) > most_tokens and next(islice(pieces, most_tokens, None), None):
        cause = lazy("holds more than the limit of {most:,} words, numbers and marks", most=most_tokens)
        raise BadInput.at(source, "", cause)
    mended: list[str] = []
    last = ""
    for match in _TOKEN.finditer(text):
        token = match[0]
        if match.lastgroup == "space":
            mended.append(re.sub(r"[^\n]", " ", token))
            continue
        if match.lastgroup == "curly" and token[-1] in '“”»"’':
            token = '"' + token[1:-1].replace('"', '\\"') + '"'
        elif match.lastgroup == "bare" and token.lower() in ("true", "false"):
            token = token.lower()
        elif match.lastgroup == "bare" and last == "=":
            token = token.replace(",", ".").replace("−", "-")
        elif token == ";" and not re.search(r"\d,\d", text[max(match.start() - 200, 0) : match.end() + 200]):
            token = ","  # beside decimal commas it is left to fail: [1,5; 2] is not three numbers
        mended.append(token)
        last = token
    return "".join(mended)


def _without_title(text: str, source: str, keys: set[str]) -> str:
    lines = text.split("\n", _LONGEST_TITLE)
    for number, line in enumerate(lines[:_LONGEST_TITLE]):
        first_word = re.match(r"\s*([\w-]*)", line)
        if line.lstrip().startswith("#"):
            continue
        if not keys or re.search(r"[=\[{]", line) or (first_word and words.fold(first_word[1]) in keys):
            _warn_of_title(lines[:number], source)
            return "\n".join([""] * number + lines[number:])
    return text  # nothing but prose is not a file with a title


def _warn_of_title(lines: list[str], source: str) -> None:
    """A title cannot be told from a setting in another notation, such as `type: trial`."""
    prose = [(n, line.strip()) for n, line in enumerate(lines, 1) if words.tidy(line.partition("#")[0])]
    for number, line in prose[:TITLE_LINES_TOLD]:
        cause = lazy(
            "{text} was taken for a title and left out; write key = value, or start a remark with #",
            text=quoted(line),
        )
        notices.warn(source, on_line(number), cause)
    if rest := prose[TITLE_LINES_TOLD:]:
        notices.warn(
            source,
            on_line(rest[0][0]),
            lazy("all the text from here to line {last} was left out", last=rest[-1][0]),
        )


class _Token(NamedTuple):
    text: str
    line: int
    bare: bool


def _tokens(text: str) -> Iterator[_Token]:
    line = 1
    for match in _TOKEN.finditer(text):
        if match.lastgroup not in ("space", "comment"):
            yield _Token(match[0], line, match.lastgroup == "bare")
        line += match[0].count("\n")


class _LineIndex:
    """The line of each place in valid TOML, which tomllib does not keep."""

    def __init__(self, text: str) -> None:
        self._tokens = _tokens(text)
        self._lines: dict[str, int] = {}
        self._rows: dict[str, int] = {}  # the latest row of each [[list]]
        table = ""
        for token in self._tokens:
            if token.text == "[":
                table = self._header(token)
            else:
                self._entry(token, table)

    def line_of(self, place: str) -> int | None:
        """The line of `place`, or of the nearest thing that holds it."""
        place = words.fold(place)
        while place and place not in self._lines:
            place = parent(place)
        return self._lines.get(place)

    def _key(self, first: str, end: str) -> str:
        for token in self._tokens:
            if token.text == end:
                break
            first += token.text
        return words.fold(re.sub("[\"']", "", first))

    def _header(self, token: _Token) -> str:
        key = self._key("", "]")
        *holders, last = key.removeprefix("[").split(".")
        place = ""
        for holder in holders:
            place = inside(place, holder)
            if place in self._rows:
                place += f"[{self._rows[place]}]"
        place = inside(place, last)
        self._lines.setdefault(place, token.line)
        if key.startswith("["):
            next(self._tokens, None)
            self._rows[place] = self._rows.get(place, -1) + 1
            place += f"[{self._rows[place]}]"
            self._lines[place] = token.line
        return place

    def _entry(self, first: _Token, table: str) -> None:
        place = inside(table, self._key(first.text, "="))
        self._value(next(self._tokens, first), place)

    def _value(self, first: _Token, place: str) -> None:
        self._lines.setdefault(place, first.line)
        if first.text not in ("[", "{"):
            return
        count = 0
        for token in self._tokens:
            if token.text in ("]", "}"):
                return
            if token.text == ",":
                count += 1
            elif first.text == "{":
                self._entry(token, place)
            else:
                self._value(token, f"{place}[{count}]")


def dumps(data: Mapping[str, object]) -> str:
    """TOML laid out as a person would: a list of tables has a row to a line, and short lists stay on one."""
    return "\n".join(_blocks(data, "")).lstrip("\n") + "\n"


def _blocks(table: Mapping[str, object], name: str, header: str = "[{}]") -> Iterator[str]:
    nested = {key: value for key, value in table.items() if isinstance(value, dict) or _is_deep(value)}
    if name and (len(nested) < len(table) or header != "[{}]"):
        yield "\n" + header.format(name)
    for key, value in table.items():
        if key in nested:
            continue
        line = f"{key} = {inline(value)}"
        if isinstance(value, list) and value and (len(line) > LINE_WIDTH or isinstance(value[0], dict)):
            line = "".join([f"{key} = [\n", *(f"  {inline(row)},\n" for row in value), "]"])
        yield line
    for key, value in nested.items():
        if isinstance(value, dict):
            yield from _blocks(value, inside(name, key))
        elif isinstance(value, list):
            for row in value:
                yield from _blocks(row, inside(name, key), "[[{}]]")


def _is_deep(value: object) -> bool:
    """Whether this is a list of tables that hold lists of tables, such as a tour's stages."""
    if not isinstance(value, list) or not all(isinstance(row, dict) for row in value):
        return False
    cells = (cell for row in value for cell in row.values())
    return any(isinstance(cell, list) and any(isinstance(item, dict) for item in cell) for cell in cells)


def inline(value: object) -> str:
    """A value as TOML on one line."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {inline(entry)}" for key, entry in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").rstrip("\n")
