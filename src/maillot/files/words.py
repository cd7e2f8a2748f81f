"""Single words and numbers as people spell them."""

import re
import unicodedata
from typing import Final

_YES: Final = frozenset(
    {"true", "yes", "y", "on", "1", "x", "oui", "vrai", "ja", "wahr", "waar", "si", "ano", "pravda"}
)
_NO: Final = frozenset(
    {"false", "no", "n", "off", "0", "non", "faux", "nein", "falsch", "nee", "onwaar", "ne", "nepravda"}
)
_INVISIBLE: Final = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u00ad"))
_NUMBER: Final = re.compile(r"[+-]?(?:\d{1,18}(?:[.,]\d{0,30})?|[.,]\d{1,30})(?:[eE][+-]?\d{1,2})?")
_THOUSANDS_OR_DECIMALS: Final = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


def tidy(text: str) -> str:
    """`text` with single spaces, none at the ends, and accents composed."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    return " ".join(text.split())


def fold(text: str) -> str:
    """The form in which words are compared: "Polka-Dot ", "polka dot" and "polka_dot" are one word."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.translate(_INVISIBLE))
        text = re.sub("[\u0300-\u036f]", "", letters)
    return re.sub(r"[\s_-]+", "", text).casefold()


def truth(text: str) -> bool | None:
    """Yes or no, as typed or as a spreadsheet writes it; None for anything else."""
    word = fold(text)
    return True if word in _YES else False if word in _NO else None


def number(text: str) -> float | None:
    """A number with a decimal point or comma; None for anything else. See also `is_ambiguous`."""
    text = tidy(text).replace("−", "-")
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def is_ambiguous(text: str) -> bool:
    """Whether, like 1.200 or 1,200, a number means a thousand times more in some countries than others."""
    return _THOUSANDS_OR_DECIMALS.fullmatch(text.strip()) is not None
