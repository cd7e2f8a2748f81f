import json

import pytest

import maillot
from maillot import BadInput
from maillot.files import catalogue, records
from maillot.files.rule_form import rule_form
from maillot.files.rulesets import check_rules, parse_rules, rules_toml
from maillot.files.setups import find_setup
from maillot.files.terms import check_terms

games = pytest.mark.parametrize("game", ["aqlt", "etapa"])


@pytest.mark.parametrize(
    ("option", "stated", "edition"), [(None, None, 1), (2, None, 2), (None, 2, 2), ("2", 2.0, 2), (1, 1, 1)]
)
def test_either_the_options_or_the_rule_set_names_the_edition(option, stated, edition):
    terms = check_terms("aqlt", {"edition": option}, {"edition": stated, "moving": {"reach": 3}})
    assert terms.edition == terms.options["edition"] == edition
    assert terms.rules["moving"] == {**catalogue.default_rules("aqlt", edition)["moving"], "reach": 3}
    assert terms.rules["moving"]["mates_follow_attacks"] is (edition == 2)


@pytest.mark.parametrize(("option", "stated"), [(1, 2), (2, 1)])
def test_two_that_disagree_are_refused_with_the_line(option, stated, tmp_path):
    (tmp_path / "mine.toml").write_text(f"# mine\nedition = {stated}")
    with pytest.raises(
        BadInput, match=f"mine.toml: line 2, edition: .* edition {stated}, .* edition {option}"
    ):
        maillot.new_game("etapa", options={"edition": option}, rules=tmp_path / "mine.toml")


@pytest.mark.parametrize("edition", [0, 3, -1, 1.5, True, "new", [2], 10**50])
def test_an_unknown_edition(edition):
    for given in ("options", "rules"):
        with pytest.raises(BadInput, match=f"{given}.edition: Etapa has no edition .*; choose 1 or 2"):
            maillot.new_game("etapa", **{given: {"edition": edition}})


@games
def test_a_later_edition_only_overrides_rules_and_redraws_boards(game):
    for edition in catalogue.editions(game):
        rules = catalogue.default_rules(game, edition)
        assert check_rules(game, rules, "") == rules
        assert set(catalogue._ids(game, f"edition-{edition}/stages")) <= set(catalogue.stage_ids(game))
        assert all(field["default"] == rules[field["key"]] for field in rule_form(game, edition))


def test_a_rule_set_keeps_its_edition_in_a_file():
    rules = check_rules("aqlt", {"timing": {"two_turns": 30}}, "", edition=2)
    assert rules_toml(rules) == 'game = "aqlt"\nedition = 2\n\n[timing]\ntwo_turns = 30\n'
    assert parse_rules(rules_toml(rules), "") == rules


def test_ids_stand_for_the_boards_of_the_game_s_edition(tmp_path, monkeypatch):
    redrawn = {"game": "etapa", "name": "Redrawn", "road": [{"length": 30, "terrain": "flat"}]}
    ids, parsed = catalogue._ids, catalogue._parsed
    folder = "edition-2/stages"
    monkeypatch.setattr(
        catalogue, "_ids", lambda *at: ("plains", "worlds-road") if folder in at else ids(*at)
    )
    monkeypatch.setattr(catalogue, "_parsed", lambda *at: redrawn if folder in at else parsed(*at))
    (tmp_path / "tour.toml").write_text('game = "etapa"\nname = "T"\nstages = ["plains", "queen"]')

    def are_redrawn(**race):
        return [stage == redrawn for stage in find_setup("etapa", **race)["stages"]]

    assert are_redrawn(stage="plains") == [False]
    assert are_redrawn(stage="plains", rules={"edition": 2}) == [True]
    assert are_redrawn(tour="week", options={"edition": 2}) == [True] + [False] * 6
    both = {"edition": 2, "worlds": True}
    assert are_redrawn(tour=tmp_path / "tour.toml", options=both) == [True, False, True, False]


@games
def test_full_rules_are_valid_options(game):
    full = catalogue.full_rules(game)
    assert full.items() <= check_terms(game, full).options.items()
    assert not full.items() & check_terms(game).options.items()


@pytest.mark.parametrize(
    ("terms", "version"),
    [
        ({}, 1),
        ({"options": {"edition": 1}, "rules": {"edition": 1, "moving": {"reach": 3}}}, 1),
        ({"options": {"edition": 2}}, 2),
        ({"rules": {"moving": {"trumps_per_rider": 2}}}, 2),
    ],
)
def test_a_record_has_the_earliest_rules_version_that_plays_it(terms, version, tmp_path):
    game = maillot.new_game("aqlt", stage="chevreuse", seed=1, **terms)
    game.save(tmp_path / "game.json")
    saved = (tmp_path / "game.json").read_text(encoding="utf-8")
    assert json.loads(saved)["rules_version"] == version
    assert ("trumps_per_rider" in saved) == ("edition" in saved) == (version == 2)
    assert maillot.load(tmp_path / "game.json").record() == game.record()


def test_a_key_that_a_second_edition_record_lacks_is_as_released():
    record = maillot.new_game("aqlt", stage="chevreuse", options={"edition": 2}).record()
    del record["setup"]["rules"]["moving"]["trumps_per_rider"]
    assert records.check_record(record)["setup"]["rules"]["moving"]["trumps_per_rider"] == 0


@games
def test_results_say_their_edition(game):
    for options, edition in ((None, 1), ({"edition": 2}, 2)):
        race = maillot.new_game(game, options=options)
        assert race.standings()["edition"] == race.course()["edition"] == edition
