import shutil

import pytest

from maillot.i18n.languages import Language
from maillot.i18n.tools import catalogues, extraction, unmarked


def test_every_translation_is_whole_and_current():
    found = [problem for spoken in catalogues.translations() for problem in catalogues.problems(spoken)]
    assert found == [], "run `python -m maillot.i18n update`, and translate what is empty or fuzzy"


def test_a_whole_translation_has_no_problems(pseudo_language):
    assert list(catalogues.problems(pseudo_language)) == []


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('msgstr "⟦Follow {rider:name}⟧"', 'msgstr ""', "missing"),
        ('msgctxt "log.round"', '#, fuzzy\nmsgctxt "log.round"', "stale"),
        ('msgid_plural "{n} fields"', 'msgid_plural "{n} meadows"', "stale"),
        ('msgctxt "log.round"', 'msgid "Gone"\nmsgstr "Pryč"\n\nmsgctxt "log.round"', "unused"),
        ("⟦Follow {rider:name}⟧", "⟦Follow {jezdec:name}⟧", "placeholders differ"),
        ("⟦Follow {rider:name}⟧", "⟦Follow {rider}⟧", "placeholders differ"),
        ("⟦Follow {rider:name}⟧", "⟦Follow {rider:name:dative}⟧", "unknown spec"),
        ("⟦Teams⟧ · published", "⟦Teams⟧ · vydané", "placeholders differ"),
    ],
)
def test_a_flawed_translation_is_noticed(pseudo_language, tmp_path, monkeypatch, old, new, problem):
    folder = shutil.copytree(pseudo_language.folder, tmp_path / "xx")
    written = (folder / "content.po").read_text(encoding="utf-8")
    (folder / "content.po").write_text(written.replace(old, new, 1), encoding="utf-8")
    monkeypatch.setattr(catalogues, "DOMAINS", ("content",))
    [found] = catalogues.problems(Language(folder))
    assert problem in found


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.setattr(extraction, "PACKAGE", tmp_path)

    def write(name, source):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source, encoding="utf-8")

    return write


def test_messages_are_found_in_every_kind_of_file(package):
    package("a.py", 'x = f"{t(\'One\')}" + lazy_n("A lap", "Laps", 2) + tc("card", "Draw")')
    package("a.jinja", '{{ t("Two") }}')
    package("web/a.js", '// t("Not this")\nconst x = `${t("Th" + "ree")} // `; tn("Hill", "Hills", n);')
    package("web/a.html", '<a data-t>Four</a><nav aria-label="Five" data-t="aria-label">')
    package("content/a.toml", 'id = "no"\n[x]\nlabel = "Six"')
    package("content/a.md", "# Seven\n\nEight\nand nine\n")
    found = {each.text: each.plural or each.context for each in extraction.messages()}
    plain = ("One", "Two", "Three", "Four", "Five", "Six", "# Seven", "Eight\nand nine")
    assert found == dict.fromkeys(plain, "") | {"A lap": "Laps", "Draw": "card", "Hill": "Hills"}


@pytest.mark.parametrize(
    ("name", "source", "is_caught"),
    [
        ("a.py", 'refuse("The race is over.")', True),
        ("a.py", 'fault(f"{name} is not a terrain")', True),
        ("a.py", 't("{why}", why="it is too late")', True),
        ("a.py", 't(f"Go {name}")', True),
        ("a.js", 'h("p", null, "Your move")', True),
        ("a.js", "h('p', null, `${name} is on the way`)", True),
        ("a.js", "t(label)", True),
        ("a.py", '"""The race is over."""\nrefuse(lazy("The race is over."))', False),
        ("a.py", 'raise ValueError("this is a bug")', False),
        ("a.js", 'h("p", { class: "page muted first-load" }, t("Your move"))', False),
    ],
)
def test_a_sentence_that_bypasses_the_catalogue_is_caught(package, name, source, is_caught):
    package(name, source)
    assert bool(list(unmarked.unmarked())) == is_caught
