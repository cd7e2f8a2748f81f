import re
from copy import deepcopy
from html import unescape

import pytest

from maillot import BadInput
from maillot.files import catalogue
from maillot.files.rulesets import check_rules
from maillot.story.rulebook import rule_texts, rulebook, rulebook_markdown
from tests.story import rulebook_pages

every_game = pytest.mark.parametrize("game", catalogue.games())


def rules_of(game, **override):
    book = rulebook(game, check_rules(game, override, "test"))
    return {rule["id"]: rule for section in book["sections"] for rule in section["rules"]}


def numbers(value, path=()):
    """The path of every number and switch in a rule set."""
    if isinstance(value, int) and path != ("edition",):
        yield path
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from numbers(inner, (*path, key))


@every_game
def test_the_page_in_the_docs_is_current(game):
    written = rulebook_pages.path(game).read_text(encoding="utf-8")
    assert written == rulebook_pages.page(game), f"run: {rulebook_pages.COMMAND}"


@every_game
def test_every_rule_has_a_title_a_text_and_an_origin(game):
    rules = rules_of(game)
    assert all(rule["title"] and rule["html"] for rule in rules.values())
    assert {rule["origin"] for rule in rules.values()} == {"published", "reading", "house"}
    assert list(rule_texts(game, catalogue.default_rules(game))) == list(rules)


@every_game
def test_a_rule_refers_only_to_rules_of_its_own_book(game):
    rules = rules_of(game)
    cited = {cited for rule in rules.values() for cited in re.findall(r"\b[ACE]\d+\b", rule["html"])}
    assert cited <= set(rules)


@pytest.mark.parametrize(
    ("game", "edition"),
    [(game, edition) for game in catalogue.games() for edition in catalogue.editions(game)],
)
def test_every_number_and_switch_of_the_rule_set_shows_in_the_rulebook(game, edition):
    default = catalogue.default_rules(game, edition)
    usual = rulebook_markdown(game, default)
    for *parents, key in numbers(default):
        table = changed = deepcopy(default)
        for parent in parents:
            table = table[parent]
        table[key] = not table[key] if isinstance(table[key], bool) else table[key] + 1
        assert rulebook_markdown(game, changed) != usual, (*parents, key)


def test_numbers_are_written_as_sentences_need_them():
    rules = rules_of(
        "aqlt", moving={"breakaway_bonus": 1}, broom_wagon={"seconds": 130}, points={"small_climb": []}
    )
    assert "worth 1 space more" in rules["A9"]["html"]
    assert "2 minutes 10 seconds" in rules["A22"]["html"]
    assert "A shorter climb gives no points." in rules["A30"]["html"]


def test_the_rules_of_the_road_take_each_games_words_and_origin():
    aqlt, etapa = rules_of("aqlt")["C3"], rules_of("etapa")["C3"]
    assert ("A space" in aqlt["html"], aqlt["origin"]) == (True, "published")
    assert ("A field" in etapa["html"], etapa["origin"]) == (True, "house")


@pytest.mark.parametrize(
    "name",
    [
        "<img src=x onerror=alert(1)>",
        "[a](javascript:alert(1)) ![b](c)",
        "a | b *c* _d_ `e` &amp; \\",
        "{{ 7 * 7 }} {% raw %}",
        "### A99 · Free · published",
        'x style="text-align:right">',
    ],
)
def test_a_name_in_a_rule_set_stays_text(name):
    hostile, harmless = (
        rules_of("aqlt", trumps=[{"name": each, "count": 1, "value": 5, "escape": True}])
        for each in (name, "Plain")
    )
    assert list(hostile) == list(harmless)
    for rule in ("A16", "A17"):
        assert re.findall("<[^>]*>", hostile[rule]["html"]) == re.findall("<[^>]*>", harmless[rule]["html"])
        assert name in unescape(hostile[rule]["html"])


@every_game
@pytest.mark.parametrize(
    "flaw", ["style=", "|", "></td>"], ids=["inline style", "broken table", "empty cell"]
)
def test_the_html_is_sound(game, flaw):
    assert [rule["id"] for rule in rules_of(game).values() if flaw in rule["html"]] == []


def test_an_unknown_game_is_refused():
    with pytest.raises(BadInput, match="aqlt"):
        rulebook("../road", {})
