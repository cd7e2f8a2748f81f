"""Fills a message's placeholders by the conventions of the listener's language.

`{km:.1f}` is a number, `{place:ordinal}` a placing, `{names:and}` and `{names:or}` are lists, and a
translation may use the forms in its language.toml. Specs chain, as in `{names:and:de}`. web/lib/i18n.js
does the same in the browser.
"""

import re
from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Final, Literal

from babel.lists import format_list

from maillot.i18n.languages import ENGLISH, language, languages

PLACEHOLDER: Final = re.compile(r"\{(\w+)(?::([^{}]+))?\}")


def fill(text: str, values: Mapping[str, object]) -> str:
    """`text` with its placeholders filled. Other braces stay, and so do any that the values bring."""

    def filling(found: re.Match[str]) -> str:
        if found[1] not in values:
            return found[0]
        first, *later = (found[2] or "").split(":")
        return reduce(shown, later, shown(values[found[1]], first))

    return PLACEHOLDER.sub(filling, text) if values else text


def number(value: float, spec: str = "") -> str:
    """As `format(value, spec)`, with the language's decimal mark and grouping."""
    text = format(value, spec)
    if text.endswith("%"):
        pattern = language().locale.percent_formats[None]
        text = f"{pattern.prefix[0]}{text[:-1]}{pattern.suffix[0]}"
    if "." not in text and "," not in text:
        return text
    marks = language().locale.number_symbols["latn"]
    return text.translate({ord("."): marks["decimal"], ord(","): marks["group"]})


def ordinal(place: int) -> str:
    """1st, 22nd."""
    spoken = language()
    pattern = spoken.ordinals.get(spoken.locale.ordinal_form(place), spoken.ordinals["other"])
    return pattern.replace("{n}", str(place))


def listed(items: Iterable[object], joint: Literal["and", "or"] = "and") -> str:
    """A, B and C."""
    style: Literal["standard", "or"] = "standard" if joint == "and" else "or"
    return format_list([shown(item, "") for item in items], style, language().locale)


def shown(value: object, spec: str) -> str:
    if not spec and type(value) in (str, int):
        return str(value)
    if spec in ("and", "or") and isinstance(value, Iterable):
        return listed(value, "and" if spec == "and" else "or")
    if spec == "ordinal":
        return ordinal(value) if isinstance(value, int) else shown(value, "")
    for spoken in (language(), languages()[ENGLISH]):  # a message that lacks a translation is in English
        if spec in spoken.forms:
            return _reshaped(
                listed(value) if isinstance(value, list) else shown(value, ""), spoken.forms[spec]
            )
    if isinstance(value, int | float) and not isinstance(value, bool):
        return number(value, spec)
    return format(value, spec)


def _reshaped(name: str, rules: list[list[str]]) -> str:
    for pattern, replacement in rules:
        if re.search(pattern, name):
            return re.sub(pattern, replacement, name, count=1)
    return name
