"""What can be wrong with one translation, or with a language's settings."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Final

from babel.messages import Message
from jinja2 import Environment, TemplateSyntaxError

from maillot.i18n.languages import ENGLISH, Language, languages
from maillot.i18n.passages import TAG
from maillot.i18n.placeholders import PLACEHOLDER

_STYLE: Final = re.compile(r"and|or|ordinal")
_NUMBER_FORMAT: Final = re.compile(r"[+,]*(\.\d)?[fg%]?")
_COUNT: Final = re.compile(r"""count\(((?:\s*(?:"[^"]*"|'[^']*'),?)*)\s*\)""")
_QUOTED: Final = re.compile(r""""[^"]*"|'[^']*'""")


def forms(text: str | Sequence[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def problem(source: Message, entry: Message | None, spoken: Language, plurals: int) -> str:
    """Empty if `entry` is a sound translation of `source`."""
    if entry is None or not all(forms(entry.string)):
        return "missing"
    english, said = forms(source.id), forms(entry.string)
    if entry.fuzzy or forms(entry.id) != english or len(said) != (plurals if source.pluralizable else 1):
        return "stale"
    wanted = {name for text in english for name in _placeholders(text, spoken)}
    optional = {"n"} if source.pluralizable else set()
    for form in said:
        added = _specs(form) - _specs("".join(english)) - {*spoken.forms, *languages()[ENGLISH].forms}
        if unknown := sorted(spec for spec in added if not _STYLE.fullmatch(spec)):
            return f"unknown spec ({', '.join(unknown)})"
        if differing := (_placeholders(form, spoken) ^ wanted) - optional:
            return f"placeholders differ ({', '.join(sorted(differing))})"
    return _template_problem(english[0], said[0], plurals)


def settings_problems(spoken: Language) -> Iterator[str]:
    if "other" not in spoken.ordinals:
        yield "[ordinals] lacks `other`"
    for name, rules in spoken.forms.items():
        for pattern, replacement in rules:
            try:
                re.compile(pattern)
            except re.error as error:
                yield f"form {name}: {pattern!r} is no pattern: {error}"
            if re.search(r"[\\$]", replacement):  # Python and JavaScript write groups differently
                yield f"form {name}: {replacement!r} must be plain text; match with a lookahead instead"


def _placeholders(text: str, spoken: Language) -> set[str]:
    """What a translation must keep: each template tag, and each placeholder up to its matters of style."""
    styles = {*spoken.forms, *languages()[ENGLISH].forms}

    def is_meaning(step: str) -> bool:
        return step not in styles and not _STYLE.fullmatch(step) and not _NUMBER_FORMAT.fullmatch(step)

    kept = {"".join(_COUNT.sub("count", tag).split()) for tag in TAG.findall(text)}
    for name, spec in PLACEHOLDER.findall(TAG.sub("", text)):
        kept.add(":".join([name, *takewhile(is_meaning, spec.split(":"))]))
    return kept


def _specs(text: str) -> set[str]:
    return {step for _, spec in PLACEHOLDER.findall(TAG.sub("", text)) for step in spec.split(":") if step}


def _template_problem(english: str, said: str, plurals: int) -> str:
    """Of a passage in a rulebook, or a lesson."""
    if english.startswith("|") and TAG.sub("", english).count("|") != TAG.sub("", said).count("|"):
        return "the row has other cells"
    if not TAG.search(english):
        return ""
    if any(len(_QUOTED.findall(given)) != plurals for given in _COUNT.findall(said)):
        return f"count needs {plurals} forms"
    try:
        Environment().parse(said)
    except TemplateSyntaxError as error:
        return f"broken template ({error.message})"
    return ""
