"""The languages in content/locales/, and the one that the present listener reads."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property
from pathlib import Path
from typing import Final, Literal

from babel import Locale
from babel.plural import PluralRule, to_gettext

Domain = Literal["server", "client", "content"]
"""Each has the PO files whose names begin with it: Python, the browser, and the texts in content/."""

ENGLISH: Final = "en"
LOCALES: Final = Path(__file__).parent.parent / "content" / "locales"
CONTEXT_MARK: Final = "\x04"  # between a context and its message, as in gettext

_CATEGORIES: Final = ("zero", "one", "two", "few", "many", "other")
_RANGE: Final = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?\s*")
_listener: ContextVar[str] = ContextVar("language", default=ENGLISH)


class Language:
    """A language's conventions and translations. Each PO file is read when it is first needed."""

    def __init__(self, folder: Path) -> None:
        settings = tomllib.loads((folder / "language.toml").read_text(encoding="utf-8"))
        self.folder = folder
        self.code = folder.name
        self.name: str = settings["name"]
        self.tag: str = settings.get("locale", self.code)
        self.ordinals: dict[str, str] = settings["ordinals"]
        self.forms: dict[str, list[list[str]]] = settings.get("forms", {})
        self._messages: dict[Domain, dict[str, tuple[str, ...]]] = {}

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.tag, sep="-")

    @cached_property
    def plurals(self) -> dict[str, int]:
        """Which of a PO entry's forms serves each CLDR category of small whole numbers.

        French has one more for whole millions, which nobody should have to translate.
        """
        reached = {self.locale.plural_form(count) for count in range(200)}
        return {category: form for form, category in enumerate(filter(reached.__contains__, _CATEGORIES))}

    @property
    def plural_forms(self) -> str:
        """The same as a PO file's header, for editors."""
        *tested, _ = self.plurals
        return to_gettext(
            PluralRule({category: self.locale.plural_form.rules[category] for category in tested})
        )

    def plural(self, forms: tuple[str, ...], count: float) -> str:
        """The form that suits `count`. The last one serves fractions, and stands in for any that lack."""
        last = len(forms) - 1
        return forms[min(self.plurals.get(self.locale.plural_form(count), last), last)]

    def messages(self, domain: Domain) -> dict[str, tuple[str, ...]]:
        """The forms of each message that has a finished translation."""
        if domain not in self._messages:
            files = map(_read, sorted(self.folder.glob(f"{domain}*.po")))
            self._messages[domain] = {key: forms for file in files for key, forms in file.items()}
        return self._messages[domain]


def _read(path: Path) -> dict[str, tuple[str, ...]]:
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        catalogue = read_po(file, ignore_obsolete=True)
    found = {}
    for entry in catalogue:
        source = entry.id if isinstance(entry.id, str) else entry.id[0]
        forms = (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ("",))
        if source and all(forms) and not entry.fuzzy:
            found[message_key(entry.context, source)] = forms
    return found


def message_key(context: str | None, text: str) -> str:
    return f"{context}{CONTEXT_MARK}{text}" if context else text


@cache
def languages() -> dict[str, Language]:
    """Every language, by its code."""
    return {path.parent.name: Language(path.parent) for path in sorted(LOCALES.glob("*/language.toml"))}


def language() -> Language:
    """The present listener's language: English, outside `speaking`."""
    return languages()[_listener.get()]


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Words everything inside the block in one language. A code that we lack means English."""
    token = _listener.set(code if code in languages() else ENGLISH)
    try:
        yield
    finally:
        _listener.reset(token)


def negotiate(accept_language: str | None, chosen: str | None = None) -> str:
    """The code of the language to answer in: the one `chosen` in the menu, or the header's best."""
    if chosen and chosen in languages():
        return chosen
    ranges = filter(None, map(_RANGE.fullmatch, (accept_language or "").split(",")))
    wishes = [(float(found[2] or 1), found[1].lower()) for found in ranges]
    codes = {code.lower(): code for code in languages()}
    for weight, tag in sorted(wishes, key=lambda wish: -wish[0]):
        code = codes.get(tag) or codes.get(tag.partition("-")[0])
        if code and weight:
            return code
    return ENGLISH
