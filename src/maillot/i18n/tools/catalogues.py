"""A language's PO files, against the messages in the source. No template file is kept."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Final, get_args

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from maillot.i18n.languages import ENGLISH, Domain, Language, languages
from maillot.i18n.phrasebook import CONTENT, FILES, read_phrases, texts
from maillot.i18n.placeholders import PLACEHOLDER
from maillot.i18n.tools.extraction import Found, messages

DOMAINS: Final[tuple[Domain, ...]] = get_args(Domain)

_TAG: Final = re.compile(r"\{[{%](.*?)[%}]\}", re.DOTALL)
_VARIABLE: Final = re.compile(r"""(?:"[^"]*"|'[^']*'|\|\s*\w+)|([A-Za-z_][\w.]*)""")
_RULE_HEADING: Final = re.compile(r"^### (\S+) · .* · (.+)$", re.MULTILINE)


@cache
def _found() -> list[Found]:
    return [found for found in messages() if found.text]


def template(domain: Domain) -> Catalog:
    catalogue = Catalog(project="Maillot", fuzzy=False)
    for found in _found():
        if found.domain == domain:
            id = (found.text, found.plural) if found.plural else found.text
            catalogue.add(id, locations=[(found.path, 0)], context=found.context or None).flags.clear()
    return catalogue


def _read(spoken: Language, domain: Domain) -> Catalog:
    path = spoken.folder / f"{domain}.po"
    if not path.exists():
        return Catalog(spoken.locale, project="Maillot", fuzzy=False, header_comment="")
    with path.open("rb") as file:
        return read_po(file, spoken.locale)


def write(catalogue: Catalog, path: Path) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)


def updated(spoken: Language, domain: Domain) -> Catalog:
    """With new messages added and unused ones gone. One that was reworded keeps its translation, as fuzzy."""
    catalogue = _read(spoken, domain)
    catalogue.update(template(domain), no_fuzzy_matching=not len(catalogue), update_creation_date=False)
    return catalogue


def problems(spoken: Language) -> Iterator[str]:
    """Each message that is missing, stale or unused, or whose translation has other placeholders."""
    for domain in DOMAINS:
        wanted, written = template(domain), _read(spoken, domain)
        for source in wanted:
            entry = written.get(source.id, source.context)
            if source.id and (problem := _problem(source, entry, spoken, written.num_plurals)):
                yield f"{spoken.code}/{domain}.po: {problem}: {source.id!r:.100}"
        for entry in written:
            if entry.id and wanted.get(entry.id, entry.context) is None:
                yield f"{spoken.code}/{domain}.po: unused: {entry.id!r:.100}"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _problem(source: Message, entry: Message | None, spoken: Language, plurals: int) -> str:
    if entry is None or not all(_forms(entry.string)):
        return "missing"
    english, forms = _forms(source.id), _forms(entry.string)
    if entry.fuzzy or _forms(entry.id) != english or len(forms) != (plurals if source.pluralizable else 1):
        return "stale"
    wanted = {name for text in english for name in _placeholders(text)}
    optional = {"n"} if source.pluralizable else set()
    for form in forms:
        if differing := (_placeholders(form) ^ wanted) - optional:
            return f"placeholders differ ({', '.join(sorted(differing))})"
        if unknown := _specs(form) - _specs("".join(english)) - {*spoken.forms, *_common_specs()}:
            return f"unknown spec ({', '.join(sorted(unknown))})"
    return ""


def _placeholders(text: str) -> set[str]:
    """What a translation must keep: placeholders, the names in template tags, and a rule's id and origin."""
    names = {name for tag in _TAG.findall(text) for name in _VARIABLE.findall(tag) if name}
    names |= {part for heading in _RULE_HEADING.findall(_TAG.sub("", text)) for part in heading}
    for name, spec in PLACEHOLDER.findall(_TAG.sub("", text)):
        # These turn a number into a name, so they are no matter of style.
        converters = [step for step in spec.split(":") if step in ("name", "names", "team", "seat", "card")]
        names.add(":".join([name, *converters]))
    return names


def _specs(text: str) -> set[str]:
    return {step for _, spec in PLACEHOLDER.findall(_TAG.sub("", text)) for step in spec.split(":") if step}


@cache
def _common_specs() -> set[str]:
    topics = {topic for name in FILES for topic, _ in texts(read_phrases(CONTENT / name))}
    return {"and", "or", "ordinal", *(topic[6:] for topic in topics if topic.startswith("terms."))}


def translations() -> list[Language]:
    return [spoken for code, spoken in languages().items() if code != ENGLISH]
