"""A language's PO files, against the messages in the source. No template file is kept."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Final

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from maillot.i18n.languages import ENGLISH, Language, languages
from maillot.i18n.tools import checks
from maillot.i18n.tools.extraction import Found, messages

# A language's files, and the sources whose messages each holds. The first that fits takes a message.
PARTS: Final = {
    "client-race": r"web/(board|games|race|results)/",
    "client-tools": r"web/(workshop|score|house-rules)/",
    "client-site": r"",
    "content-race": r".*/(words|commentary|coach)\.toml",
    "content-rules": r".*/(rulebook\.md|lessons\.toml|labels\.toml)",
    "content-stages": r"",
    "server-files": r"(files|routes|printing)/",
    "server-site": r"",
}


@cache
def _found() -> dict[str, list[Found]]:
    """Each part's messages. One that several parts use is kept with the first to be read."""
    parts: dict[str, list[Found]] = {part: [] for part in PARTS}
    homes: dict[tuple[str, ...], str] = {}
    for found in messages():
        if found.text:
            fitting = (
                part
                for part, sources in PARTS.items()
                if part.startswith(found.domain) and re.match(sources, found.path)
            )
            parts[homes.setdefault((found.domain, found.context, found.text), next(fitting))].append(found)
    return parts


def template(part: str) -> Catalog:
    catalogue = Catalog(project="Maillot", fuzzy=False)
    for found in _found()[part]:
        id = (found.text, found.plural) if found.plural else found.text
        notes = [found.note] if found.note else []
        entry = catalogue.add(id, None, [(found.path, 0)], auto_comments=notes, context=found.context or None)
        entry.flags.clear()
    return catalogue


def path_of(spoken: Language, part: str) -> Path:
    return spoken.folder / f"{part}.po"


def _read(spoken: Language, part: str) -> Catalog:
    path = path_of(spoken, part)
    if not path.exists():
        return Catalog(spoken.locale, project="Maillot", fuzzy=False, header_comment="")
    with path.open("rb") as file:
        return read_po(file, spoken.locale, abort_invalid=True)


def write(catalogue: Catalog, path: Path) -> None:
    content = BytesIO()
    write_po(content, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(content.getvalue())


def updated(spoken: Language, part: str) -> Catalog:
    """With new messages added and unused ones gone.

    One that was reworded keeps its translation, as fuzzy. One that came from another part brings its own.
    """
    catalogue, wanted = _read(spoken, part), template(part)
    is_new = not any(entry.id and any(checks.forms(entry.string)) for entry in catalogue)
    for other in PARTS:
        if other != part and other.partition("-")[0] == part.partition("-")[0]:
            for entry in _read(spoken, other):
                is_moved = entry.id and wanted.get(entry.id, entry.context) is not None
                if is_moved and catalogue.get(entry.id, entry.context) is None:
                    catalogue[entry.id] = entry
    catalogue.mime_headers = [("Plural-Forms", spoken.plural_forms)]
    catalogue.update(wanted, no_fuzzy_matching=is_new, update_creation_date=False)
    return catalogue


def update(spoken: Language, parts: Iterable[str] = PARTS) -> None:
    # All are read before any is written, or a message that has moved would lose its translation.
    for part, catalogue in [(part, updated(spoken, part)) for part in parts]:
        write(catalogue, path_of(spoken, part))


def problems(spoken: Language, parts: Iterable[str] = PARTS) -> Iterator[str]:
    """Each message that is missing, stale or unused, or whose translation would not work."""
    yield from (f"{spoken.code}/language.toml: {problem}" for problem in checks.settings_problems(spoken))
    for stray in sorted(path.name for path in spoken.folder.glob("*.po") if path.stem not in PARTS):
        yield f"{spoken.code}/{stray}: unused: no messages belong in this file"
    for part in parts:
        wanted, written = template(part), _read(spoken, part)
        for source in wanted:
            entry = written.get(source.id, source.context)
            if source.id and (problem := checks.problem(source, entry, spoken, len(spoken.plurals))):
                yield f"{spoken.code}/{part}.po: {problem}: {source.id!r:.100}"
        for entry in written:
            if entry.id and wanted.get(entry.id, entry.context) is None:
                yield f"{spoken.code}/{part}.po: unused: {entry.id!r:.100}"


def translations() -> list[Language]:
    return [spoken for code, spoken in languages().items() if code != ENGLISH]
