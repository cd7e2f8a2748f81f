import pytest

from maillot import BadInput, InputWarning
from maillot.files import catalogue
from maillot.files.options import check_options
from maillot.files.rule_form import rule_form
from maillot.files.rulesets import check_rules, differences, parse_rules, rules_toml

CARD = {"count": 9, "kind": "pace", "flat": 3, "climb": 2, "descent": 4}


@pytest.mark.parametrize("game", catalogue.games())
def test_the_default_passes_unchanged(game):
    default = catalogue.default_rules(game)
    assert check_rules(game, default, "") == check_rules(game, {}, "") == default
    assert differences(default) == {"game": game}


def test_tables_merge_and_lists_replace():
    rules = check_rules("etapa", {"terrain": {"flat": {"move": 3}}, "points": {"sprint": [9]}}, "")
    default = catalogue.default_rules("etapa")
    assert rules["terrain"]["flat"] == {**default["terrain"]["flat"], "move": 3}
    assert rules["points"] == {**default["points"], "sprint": [9]}


def test_only_differences_are_written_and_they_read_back():
    rules = check_rules("aqlt", {"deck": [{**CARD, "seconds": [5]}], "timing": {"two_turns": 30}}, "")
    text = rules_toml(rules)
    assert "trumps" not in text
    assert "team_riders" not in text
    assert parse_rules(text, "rules.toml") == rules


def test_words_lose_their_case_and_names_keep_it():
    rules = parse_rules(
        'TRUMPS = [{ Name = "Le Grimpeur", Count = "1", value = 3, on = " Climb" }]', "", "aqlt"
    )
    assert rules["trumps"] == [{"name": "Le Grimpeur", "count": 1, "value": 3, "on": "climb"}]


@pytest.mark.parametrize(
    ("game", "typed", "message"),
    [
        ("aqlt", "[broom_wagon]\nsped = 3", r'line 2, broom_wagon.sped: .*did you mean "speed"'),
        ("aqlt", "[moveing]\nreach = 3", 'did you mean "moving"'),
        ("aqlt", 'deck = [{ count = 1, kind = "pace", flat = 1, climb = 1 }]', r"deck\[0\].descent: missing"),
        (
            "aqlt",
            'deck = [{ count = 1, kind = "pace", flat = 1, climb = 0, descent = 1 }]',
            "could never end",
        ),
        ("aqlt", "deck = []", "deck"),
        ("aqlt", "width = 3", "width: expected a table"),
        ("aqlt", 'game = "etapa"', "is for Etapa"),
        ("aqlt", "version = 2", "upgrade Maillot"),
        ("aqlt", "two_turns: 30\n[width]\nflat = 3", "line 1"),
        ("etapa", "[hands]\none = [+2]", r"hands.one\[0\]: expected text in quotes"),
        ("etapa", "[terrain.flat]\nwall = 7", "line 2, terrain.flat.wall: expected true or false"),
        ("etapa", "[terrain.flat]\nwidth = 5", "line 2, terrain.flat.width"),
        (None, "[timing]\ntwo_turns = 30", "game: missing"),
    ],
)
def test_faults(game, typed, message):
    with pytest.raises(BadInput, match=message):
        parse_rules(typed, "rules.toml", game)


def test_faults_of_shape_and_of_the_game_come_together():
    with pytest.raises(BadInput) as refusal:
        check_rules("aqlt", {"width": {"flat": "wide", "climb": 9}}, "")
    assert list(dict(refusal.value.faults)) == ["width.flat", "width.climb"]


def form_places(fields, prefix=""):
    for field in fields:
        place = prefix + field["key"]
        yield place
        inner = field.get("fields") or field.get("columns") or []
        yield from form_places(inner, f"{place}.*." if field["type"] == "grid" else f"{place}.")


@pytest.mark.parametrize("game", catalogue.games())
def test_the_form_holds_the_whole_rule_set_and_uses_every_label(game):
    fields = rule_form(game)
    assert {"game": game, **{field["key"]: field["default"] for field in fields}} == catalogue.default_rules(
        game
    )
    assert set(catalogue.rule_labels(game)) <= set(form_places(fields))


def test_options_from_strings_and_tables():
    options = check_options(
        "etapa", ["Level=ADVANCED", "weather=on", "doping=no", "downhill-times=as printed"]
    )
    given = {"level": "advanced", "weather": True, "doping": "off", "downhill_times": "as-printed"}
    assert options == check_options("etapa", given) == {**check_options("etapa", None), **given}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (["wether=on"], 'did you mean "weather"'),
        (["weather"], "name=value"),
        ({"level": "expert"}, "choose beginner or advanced"),
        ({"weather": "maybe"}, "true or false"),
    ],
)
def test_bad_options(given, message):
    with pytest.raises(BadInput, match=message):
        check_options("etapa", given)


@pytest.mark.parametrize("typed", ["", " \n\n", "\ufeff"])
def test_an_empty_file_is_refused_though_no_overrides_are_valid(typed):
    with pytest.raises(BadInput, match=r"rules\.toml: the file is empty"):
        parse_rules(typed, "rules.toml", "aqlt")
    assert parse_rules('game = "aqlt"', "") == check_rules("aqlt", {}, "") == catalogue.default_rules("aqlt")


def test_a_file_of_remarks_says_that_it_changes_nothing():
    with pytest.warns(InputWarning, match="no rule is changed"):
        assert parse_rules("# reach = 3", "rules.toml", "aqlt") == catalogue.default_rules("aqlt")
