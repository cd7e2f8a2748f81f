import pytest

import maillot
from maillot.files import catalogue
from maillot.files.rulesets import check_rules
from maillot.story.lessons import lessons
from maillot.story.rulebook import rule_texts

every_game = pytest.mark.parametrize("game", catalogue.games())


def happenings(game, seed):
    """The decisions and events of a first race, in the shape of a lesson's `when`."""
    race = maillot.new_game(game, stage=catalogue.settings(game)["first"], seed=seed)
    bot = maillot.bot("random", seed=seed)
    yield {"event": "stage_start"}
    while not race.is_over:
        yield {"decision": race.decision.kind}
        yield from ({"event": event.kind, **event.data()} for event in race.play(bot.decide(race)))


@every_game
def test_every_lesson_comes_up_in_the_first_race(game):
    seen = [happening for seed in range(3) for happening in happenings(game, seed)]
    for lesson in lessons(game, catalogue.default_rules(game)):
        assert any(lesson["when"].items() <= happening.items() for happening in seen), lesson["id"]


@every_game
def test_each_lesson_has_its_own_id_and_names_a_rule(game):
    rules = catalogue.default_rules(game)
    found = lessons(game, rules)
    assert len({lesson["id"] for lesson in found}) == len(found)
    assert {lesson["rule"] for lesson in found} <= set(rule_texts(game, rules))


@every_game
def test_the_core_lessons_fall_due_whatever_happens(game):
    core = {
        lesson["id"]: lesson["when"]
        for lesson in lessons(game, catalogue.default_rules(game))
        if lesson["by_round"] is not None
    }
    assert {"welcome", "wheel", "orders", "finish"} <= set(core)
    assert {"decision": "card"} in core.values()


@pytest.mark.parametrize(
    ("game", "lesson", "words", "editions"),
    [
        ("aqlt", "trumps", "Nobody can follow", [1]),
        ("aqlt", "trumps", "Only your team-mates can follow", [2]),
        ("aqlt", "trumps", "at most", [2]),
        ("etapa", "wheel", "Uphill, a rival can be followed", [2]),
        ("etapa", "finish", "in a mountain stage", [2]),
    ],
)
def test_lessons_teach_the_edition_in_play(game, lesson, words, editions):
    def text(edition):
        return next(
            it["text"] for it in lessons(game, catalogue.default_rules(game, edition)) if it["id"] == lesson
        )

    assert [edition for edition in (1, 2) if words in text(edition)] == editions


def test_lessons_take_their_numbers_from_the_rule_set():
    rules = check_rules("etapa", {"moving": {"reach": 1}}, "test")
    [wheel] = [lesson for lesson in lessons("etapa", rules) if lesson["id"] == "wheel"]
    assert "up to 1 field, or 2 on the flat" in wheel["text"]


def test_a_round_in_the_mountains_costs_what_the_lesson_and_the_rulebook_say():
    rules = check_rules("etapa", {"timing": {"round_seconds": 40, "mountain_seconds": 15}}, "test")
    [finish] = [lesson for lesson in lessons("etapa", rules) if lesson["id"] == "finish"]
    assert "costs 40 seconds, or 55 seconds in a mountain stage" in finish["text"]
    said = " ".join(rule_texts("etapa", rules)["E21"].split())
    assert "55 seconds in a mountain stage, and 40 seconds in any other" in said
