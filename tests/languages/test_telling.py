"""The games that the first release saved, told in a language that it never knew."""

import json
import re
from pathlib import Path

import pytest

import maillot
from maillot.files import catalogue
from maillot.files.records import read_record, replay
from maillot.i18n import speaking, translate
from maillot.i18n.tools import catalogues
from maillot.story import telling
from maillot.story.commentary import Commentator
from maillot.story.lessons import lessons
from maillot.story.rulebook import rulebook, rulebook_markdown
from tests.languages import pseudo

RECORDS = sorted((Path(__file__).parents[1] / "conformance" / "records").glob("*.json"))
pytestmark = pytest.mark.usefixtures("in_pseudo")


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_stored_game_is_told_in_any_language_with_the_same_remarks(path):
    record = read_record(path)
    ours, english = Commentator(record["setup"]), Commentator(record["setup"])
    for number, (tour, events) in enumerate(replay(record)):
        lines = ours.tell(events)
        with speaking("en"):
            plain = english.tell(events)
        assert all(line["text"].startswith("⟦") for line in lines)
        assert [{**line, "text": ""} for line in lines] == [{**line, "text": ""} for line in plain]
        for choice in telling.choices(tour) if number % 5 == 0 else ():
            assert "⟦" in choice["detail"]
            assert "{" not in choice["label"] + choice["detail"] + choice["warning"]
    assert all(
        "⟦" in table["title"]
        for table in telling.standings(tour.standings(), record["setup"])["classifications"]
    )


def test_built_in_names_are_translated_for_display_only():
    game = maillot.new_game("aqlt", stage="alps")
    assert (game.course()["name"], game.standings()["title"]) == ("⟦The Alps⟧", "⟦The Alps⟧")
    assert game.view()["teams"][0]["hand"][0]["name"] == "⟦Great Escape⟧"
    assert "⟦" not in json.dumps(game.record(), ensure_ascii=False)


def test_names_that_a_user_typed_are_not(tmp_path):
    road = 'road = [{ length = 20, terrain = "flat" }, { length = 5, terrain = "climb" }]'
    (tmp_path / "mine.toml").write_text(f'game = "aqlt"\nname = "The Alps"\n{road}', encoding="utf-8")
    trumps = [{"name": "Pace", "count": 1, "value": 2}]
    game = maillot.new_game("aqlt", stage=tmp_path / "mine.toml", rules={"trumps": trumps})
    assert (game.course()["name"], game.standings()["title"]) == ("The Alps", "The Alps")
    assert game.view()["teams"][0]["hand"][0]["name"] == "Pace"
    assert game.course()["summits"][0]["name"] == "⟦Climb 1⟧"


def test_a_flaw_in_a_rule_set_is_told_in_the_listeners_language():
    with pytest.raises(maillot.BadInput) as caught:
        maillot.new_game("aqlt", rules={"corner_seconds": []})
    assert translate(caught.value.faults[0].cause) == "⟦give at least one number⟧"


@pytest.mark.parametrize("game", catalogue.games())
def test_a_rulebook_is_translated_and_keeps_its_ids_and_numbers(game):
    def rules():
        return [
            rule
            for part in rulebook(game, catalogue.default_rules(game))["sections"]
            for rule in part["rules"]
        ]

    ours = rules()
    with speaking("en"):
        english = rules()
    assert [(rule["id"], rule["origin"]) for rule in ours] == [
        (rule["id"], rule["origin"]) for rule in english
    ]
    assert all(rule["title"].startswith("⟦") for rule in ours)


@pytest.mark.parametrize(
    ("game", "edition"),
    [(game, edition) for game in catalogue.games() for edition in catalogue.editions(game)],
)
def test_no_english_is_left_in_a_rulebook_or_a_lesson(accented_language, game, edition):
    rules = catalogue.default_rules(game, edition)
    with pseudo.installed(accented_language), speaking(accented_language.code):
        texts = [rulebook_markdown(game, rules), *(it["title"] + it["text"] for it in lessons(game, rules))]
    without_ids = re.sub(r"`.*?`| · \w+$", "", "\n".join(texts), flags=re.MULTILINE)
    assert pseudo.ENGLISH_WORD.findall(without_ids) == []


@pytest.mark.parametrize("spoken", catalogues.translations(), ids=lambda spoken: spoken.code)
def test_each_translation_tells_a_race_and_the_rules_with_every_placeholder_filled(spoken):
    with speaking(spoken.code):
        texts = []
        for game in catalogue.games():
            rules = catalogue.default_rules(game, catalogue.newest_edition(game))
            texts += [rulebook_markdown(game, rules), *(lesson["text"] for lesson in lessons(game, rules))]
        for record in map(read_record, RECORDS):
            commentator = Commentator(record["setup"])
            texts += [line["text"] for _, events in replay(record) for line in commentator.tell(events)]
    assert [text for text in texts if re.search(r"[{}]|\['", text)] == []
