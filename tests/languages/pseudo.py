"""Made-up languages, in which any text that bypasses the catalogue stands out."""

import re
import string
from contextlib import contextmanager

from maillot.i18n.languages import Language, languages
from maillot.i18n.tools import catalogues

CODE = "xx"
# Russian conventions have three plural forms, a decimal comma, and no Latin letters in dates and lists.
SETTINGS = 'name = "Ψευδο"\nlocale = "ru"\n[ordinals]\nother = "{n}."\n'
ACCENTS = str.maketrans(string.ascii_letters, "áƀçđéƒğĥíĵķļɱñóþɋřšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĻṀÑÓÞɊŘŠŢÚṼŴẊÝŽ")
KEPT = re.compile(r"(\{[{%].*?[%}]\}|\{\w+(?::[^{}]+)?\}|`[^`]*`)")
ENGLISH_WORD = re.compile(r"[A-Za-z]{2,}")


def bracketed(text):
    """⟦Still easy to read and to search for⟧. A table's row has to stay one."""
    return text if text.startswith("|") else f"⟦{text}⟧"


def accented(text):
    """Ŵíţĥ ñó þļáíñ ļéţţéř, so that English shows even where it fills a placeholder."""
    pieces = KEPT.split(text)
    pieces[::2] = [piece.translate(ACCENTS) for piece in pieces[::2]]
    return "".join(pieces)


def write(folder, disguise=bracketed):
    """Makes the language in an empty folder, as a translator would."""

    def translated(text):
        counted = re.sub(
            r'count\("(.+?)"\)', lambda noun: "count({0}, {0}, {0})".format(f'"{disguise(noun[1])}"'), text
        )
        return disguise(counted.replace(":the}", "}"))  # that article is English's own

    (folder / "language.toml").write_text(SETTINGS, encoding="utf-8")
    spoken = Language(folder)
    for part, catalogue in [(part, catalogues.updated(spoken, part)) for part in catalogues.PARTS]:
        for entry in catalogue:
            if entry.pluralizable:
                entry.string = tuple(translated(entry.id[form > 0]) for form in range(3))
            elif entry.id:
                entry.string = translated(entry.id)
        catalogues.write(catalogue, catalogues.path_of(spoken, part))
    return spoken


@contextmanager
def installed(spoken):
    """Lets this process speak it."""
    languages()[spoken.code] = spoken
    try:
        yield
    finally:
        del languages()[spoken.code]
