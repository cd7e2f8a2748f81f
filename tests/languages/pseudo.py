"""A made-up language that puts ⟦brackets⟧ round every message, so that any other text stands out."""

import re
from contextlib import contextmanager

from maillot.i18n.languages import Language, languages
from maillot.i18n.tools import catalogues

CODE = "xx"
SETTINGS = 'name = "Pseudo"\nlocale = "cs"\n[ordinals]\nother = "{n}."\n'
# In a rulebook, a paragraph of prose or the title of a rule. Brackets would break the rest.
PROSE = re.compile(r"^(### \S+ · )(.+?)( · )|\A()([A-Z*].+[.:])()\Z", re.DOTALL)


def bracketed(text, path):
    if not path.endswith(".md"):
        return f"⟦{text}⟧"
    return PROSE.sub(
        lambda found: "{}⟦{}⟧{}".format(*(part for part in found.groups() if part is not None)), text
    )


def write(folder):
    """Makes the language in an empty folder, as a translator would."""
    (folder / "language.toml").write_text(SETTINGS, encoding="utf-8")
    spoken = Language(folder)
    for domain in catalogues.DOMAINS:
        catalogue = catalogues.updated(spoken, domain)
        for entry in catalogue:
            if entry.pluralizable:
                entry.string = tuple(bracketed(entry.id[form > 0], "") for form in range(3))
            elif entry.id:
                entry.string = bracketed(entry.id, entry.locations[0][0])
        catalogues.write(catalogue, folder / f"{domain}.po")
    return spoken


@contextmanager
def installed(spoken):
    """Lets this process speak it."""
    languages()[spoken.code] = spoken
    try:
        yield
    finally:
        del languages()[spoken.code]
