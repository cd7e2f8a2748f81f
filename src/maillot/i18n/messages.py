"""Marks sentences for translation, and words them now or later."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from maillot.i18n.languages import ENGLISH, Domain, language, message_key, speaking
from maillot.i18n.placeholders import fill


def t(text: str, /, **values: object) -> str:
    """A sentence in the listener's language: `t("{rider} attacks", rider=name)`."""
    return _word(text, (text,), values)


def tn(one: str, many: str, n: float, /, **values: object) -> str:
    """A sentence that depends on a number, which is its `{n}`: `tn("{n} lap", "{n} laps", laps)`."""
    return _word(one, (one, many), {"n": n, **values}, n)


def tc(context: str, text: str, /, **values: object) -> str:
    """For English that has two meanings: `tc("card", "Draw")`."""
    return _word(message_key(context, text), (text,), values)


def _word(
    key: str,
    english: tuple[str, ...],
    values: Mapping[str, object],
    count: float = 1,
    domain: Domain = "server",
) -> str:
    spoken = language()
    forms = spoken.messages(domain).get(key)
    if forms is None:
        return fill(english[0 if count == 1 else -1], values)
    return fill(spoken.plural(forms, count), values)


class Source(NamedTuple):
    key: str
    english: tuple[str, ...]
    values: Mapping[str, object]
    n: float = 1
    domain: Domain = "server"


class Message(str):
    """A sentence whose listener is not known yet, such as an error or a label in a table of constants.

    It is its English text, and `translate` words it for a listener. So does a placeholder that it fills.
    """

    source: Source

    def __new__(cls, source: Source) -> Self:
        with speaking(ENGLISH):
            message = super().__new__(cls, _word(*source))
        message.source = source
        return message

    def __format__(self, spec: str) -> str:
        return format(_word(*self.source), spec)

    def __reduce__(self) -> tuple[type[Self], tuple[Source]]:
        return type(self), (self.source,)


def lazy(text: str, /, **values: object) -> Message:
    """`t`, for later."""
    return Message(Source(text, (text,), values))


def lazy_n(one: str, many: str, n: float, /, **values: object) -> Message:
    """`tn`, for later."""
    return Message(Source(one, (one, many), {"n": n, **values}, n))


def lazy_c(context: str, text: str, /, **values: object) -> Message:
    """`tc`, for later."""
    return Message(Source(message_key(context, text), (text,), values))


def translate(text: str) -> str:
    """A `Message` in the listener's language. Any other text, such as a name that a user typed, stays."""
    return _word(*text.source) if isinstance(text, Message) else text


def from_content(text: str, context: str = "") -> str:
    """A text that was read from content/, in the listener's language. Never give it a user's text."""
    return language().messages("content").get(message_key(context, text), (text,))[0]
