"""Printing that keeps users' text as text: never Rich markup, an emoji code or a control sequence."""

import json
import re
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

console = Console(markup=False, emoji=False, highlight=False)
error_console = Console(markup=False, emoji=False, highlight=False, stderr=True)

# Control codes other than the line feed, marks that reorder a line, and lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(value: object, style: str = "") -> Text:
    """The value as text that this terminal can show and will not obey."""
    text = _UNPRINTABLE.sub("?", str(value))
    return Text(text.encode(console.encoding, "replace").decode(console.encoding), style=style)


def say(value: object = "", style: str = "") -> None:
    console.print(plain(value, style), soft_wrap=True)


def complain(message: object) -> None:
    error_console.print(plain(message), soft_wrap=True)


def clock(seconds: int) -> str:
    """A time as h:mm:ss, or m:ss when it is under an hour."""
    minutes, second = divmod(seconds, 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a heading and a table. A column whose name starts with ">" is aligned right."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for column in columns:
        justify_right = column.startswith(">")
        table.add_column(
            plain(column.removeprefix(">")), justify="right" if justify_right else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(plain("" if cell is None else cell) for cell in row))
    say()
    say(title, "bold")
    console.print(table)
