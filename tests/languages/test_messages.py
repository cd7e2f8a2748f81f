import gettext
import json
import pickle
import re

import pytest

from maillot.i18n import fill, lazy, lazy_n, negotiate, speaking, t, tc, tn, translate
from maillot.i18n.client import client_module
from maillot.i18n.languages import Language
from tests.languages import pseudo

SETTINGS = """
name = "Čeština"
[ordinals]
other = "{n}."
[forms]
de = [["^Le ", "du "], ["^(?=[AEIOU])", "d’"], ["^", "de "]]
"""
PO = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<=4 ? 1 : 2);\\n"

msgid "{n} lap"
msgid_plural "{n} laps"
msgstr[0] "{n} kolo"
msgstr[1] "{n} kola"
msgstr[2] "{n} kol"

msgid "Left: {what}"
msgstr "Zbývá: {what}"

msgctxt "card"
msgid "Draw"
msgstr "Líznout"

#, fuzzy
msgid "Ride"
msgstr "Možná"
"""


@pytest.fixture
def czech(tmp_path):
    folder = tmp_path / "cs-CZ"
    folder.mkdir()
    (folder / "language.toml").write_text(SETTINGS, encoding="utf-8")
    for domain in ("server", "client"):
        (folder / f"{domain}.po").write_text(PO, encoding="utf-8")
    with pseudo.installed(Language(folder)), speaking("cs-CZ"):
        yield


def test_a_folder_is_a_language_with_its_own_plurals_and_contexts(czech):
    assert [tn("{n} lap", "{n} laps", n) for n in (0, 1, 3, 5)] == ["0 kol", "1 kolo", "3 kola", "5 kol"]
    assert (tc("card", "Draw"), t("Draw")) == ("Líznout", "Draw")


def test_an_unfinished_or_missing_translation_is_english(czech):
    assert (t("Ride"), tn("{n} hill", "{n} hills", 3)) == ("Ride", "3 hills")


def test_numbers_placings_and_lists_follow_the_language(czech):
    text, values = (
        "{km:.1f} {place:ordinal} {all:and} {any:or}",
        {"km": 1.5, "place": 22, "all": "ABC", "any": "AB"},
    )
    assert fill(text, values).split() == ["1,5", "22.", "A,", "B", "a", "C", "A", "nebo", "B"]
    with speaking("en"):
        assert fill(text, values) == "1.5 22nd A, B and C A or B"


def test_a_form_reshapes_a_name(czech):
    said = [fill("{town:de}", {"town": town}) for town in ("Albi", "Pau", "Le Mans")]
    assert said == ["d’Albi", "de Pau", "du Mans"]


def test_specs_chain_and_a_share_follows_the_language(czech):
    said = fill("{all:or:de} {all:de} {share:.1%}", {"all": ["Albi", "Pau"], "share": 0.315})
    assert said.split() == ["d’Albi", "nebo", "Pau", "d’Albi", "a", "Pau", "31,5", "%"]


def test_a_lazy_message_is_english_until_it_is_translated_even_after_crossing_to_a_worker(czech):
    message = pickle.loads(pickle.dumps(lazy("Left: {what}", what=lazy_n("{n} lap", "{n} laps", 2))))
    assert (message, json.dumps(message)) == ("Left: 2 laps", '"Left: 2 laps"')
    assert translate(message) == "Zbývá: 2 kola"


def test_what_a_user_typed_is_neither_translated_nor_filled(czech):
    assert translate("Left: {what}") == "Left: {what}"
    assert t("Left: {what}", what="{what} {0.x} %s") == "Zbývá: {what} {0.x} %s"


@pytest.mark.parametrize(
    ("header", "chosen", "code"),
    [
        (None, None, "en"),
        ("tlh", None, "en"),
        ("tlh, CS-cz;q=0.8, en;q=0.5", None, "cs-CZ"),
        ("cs-CZ;q=0.4, en-US;q=0.9", None, "en"),
        ("cs-CZ;q=0", None, "en"),
        (";;q=x,,\0", None, "en"),
        ("en", "cs-CZ", "cs-CZ"),
        ("cs-CZ", "../en", "cs-CZ"),
    ],
)
def test_the_menu_overrides_the_browser_and_english_stands_in(czech, header, chosen, code):
    assert negotiate(header, chosen) == code


def test_the_browser_gets_its_own_language_alone(czech):
    catalogue = json.loads(client_module("cs-CZ").removeprefix("export default ").rstrip(";\n"))
    assert catalogue["messages"]["{n} lap"][catalogue["plurals"]["few"]] == "{n} kola"
    assert "kola" not in client_module("en")


@pytest.mark.parametrize(
    ("code", "forms"),
    [("fr", [0, 0, 1, 1, 1]), ("cs", [2, 0, 1, 2, 2]), ("ru", [2, 0, 1, 2, 0]), ("ja", [0, 0, 0, 0, 0])],
)
def test_a_po_editor_is_asked_for_the_plural_forms_that_the_game_picks(tmp_path, code, forms):
    (tmp_path / "language.toml").write_text(f'locale = "{code}"\n{SETTINGS}', encoding="utf-8")
    spoken, counts = Language(tmp_path), (0, 1, 2, 5, 21)
    header = re.fullmatch(r"nplurals=(\d); plural=(.+);", spoken.plural_forms)
    assert int(header[1]) == max(forms) + 1
    assert [gettext.c2py(header[2])(count) for count in counts] == forms
    assert [spoken.plural(range(max(forms) + 1), count) for count in counts] == forms
