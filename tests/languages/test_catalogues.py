import shutil

import pytest

from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.files.rule_form import rule_form
from maillot.files.stages import LANDSCAPES
from maillot.i18n.languages import Language
from maillot.i18n.phrasebook import phrasebook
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
        ("⟦Follow {rider:name}⟧", "⟦Follow {rider:the:name}⟧", "placeholders differ"),
        ("⟦{rider:name} wears {jersey:jersey}.⟧", "⟦{rider:name} wears {jersey}.⟧", "placeholders differ"),
        ("⟦The first riders home score {{ points.finish", "⟦{{ points.sprint", "placeholders differ"),
        ('msgstr "| Trump | Held |', 'msgstr "| Trump |', "other cells"),
        (r"count(\"⟦minute⟧\", ", "count(", "needs 3 forms"),
    ],
)
def test_a_flawed_translation_is_noticed(pseudo_language, tmp_path, old, new, problem):
    folder = shutil.copytree(pseudo_language.folder, tmp_path / "xx")
    path = next(
        path for path in sorted(folder.glob("content*.po")) if old in path.read_text(encoding="utf-8")
    )
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    [found] = catalogues.problems(Language(folder), [path.stem])
    assert problem in found


def test_a_message_that_moves_to_another_part_keeps_its_translation(pseudo_language, tmp_path):
    spoken = Language(shutil.copytree(pseudo_language.folder, tmp_path / "xx"))
    catalogues.path_of(spoken, "server-site").unlink()
    catalogues.path_of(spoken, "server-files").rename(catalogues.path_of(spoken, "server-site"))
    catalogues.update(spoken, ["server-files"])
    assert list(catalogues.problems(spoken, ["server-files"])) == []


def test_no_sentence_bypasses_the_catalogue():
    assert list(unmarked.unmarked()) == []


@pytest.mark.parametrize("game", catalogue.games())
def test_no_label_or_word_is_made_from_its_id(game):
    """Such a one would be English in every language."""

    def every(fields):
        for field in fields:
            yield field
            yield from every([*field.get("fields", []), *field.get("columns", [])])

    fields = list(every(rule_form(game, catalogue.newest_edition(game))))
    stated = {label.get("label") for label in catalogue.rule_labels(game).values()}
    assert {field["label"] for field in fields} - stated == set()
    choices = [choice for field in fields for choice in field.get("choices", [])]
    ids = [*BOXES[game].terrains, *BOXES[game].kinds, *LANDSCAPES, *choices]
    assert [id for id in ids if f"word.{id}" not in phrasebook(game)] == []


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.setattr(extraction, "PACKAGE", tmp_path)

    def write(name, source):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source, encoding="utf-8")

    return write


def test_messages_are_found_in_every_kind_of_file(package):
    package("a.py", 'import i18n; x = f"{t(\'One\')}" + lazy_n("A lap", "Laps", 2) + tc("card", "Draw")')
    package("a.jinja", '{{ t("Two") }}')
    package("web/a.js", '// t("Not this")\nconst x = `${t("Th" + "ree")} // `; tn("Hill", "Hills", n);')
    package("web/a.html", '<a data-t>Four</a><nav aria-label="Five" data-t="aria-label">')
    package("content/a.toml", 'id = "no"\n[x]\nlabel = "Six"')
    package("content/a/rulebook.md", "### A1 · Seven · house\n\nEight\nand nine\n{% if x %}\n| {{ x }} |\n")
    found = {each.text: each.plural or each.context for each in extraction.messages()}
    plain = ("One", "Two", "Three", "Four", "Five", "Six", "Eight and nine")
    assert found == dict.fromkeys(plain, "") | {
        "A lap": "Laps",
        "Draw": "card",
        "Hill": "Hills",
        "Seven": "heading",
    }


def test_a_comment_for_translators_goes_with_the_message_below_it(package):
    package("a.py", 'import i18n\n# Translators: a verb,\n# on a button\nt("Draw")\nt("Ride")')
    package("web/a.js", '/*\n*/\n  // Translators: a noun\n  h(\n t("Lead"), t("Gap"))')
    package("content/words.toml", '# Translators: of cards\n[pile]\ntop = "Top"\n[road]\nend = "End"')
    notes = {each.text: each.note for each in extraction.messages() if each.note}
    assert notes == {"Draw": "a verb, on a button", "Lead": "a noun", "Top": "of cards"}


@pytest.mark.parametrize(
    ("name", "source", "is_caught"),
    [
        ("a.py", 'refuse("The race is over.")', True),
        ("a.py", 'fault(f"{name} is not a terrain")', True),
        ("a.py", 't("{why}", why="it is too late")', True),
        ("a.py", 'import i18n; t(f"Go {name}")', True),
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
