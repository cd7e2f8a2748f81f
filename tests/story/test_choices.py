"""What a choice tells the player."""

import pytest

from maillot.story import telling
from tests.rules.table import Aqlt, Etapa, stage


def choice(race, id):
    return next(each for each in telling.choices(race.tour) if each["id"] == id)


@pytest.mark.parametrize(
    ("terrain", "detail"),
    [("flat", "4 × 6: 24 fields"), ("downhill", "4 × 6 + 6: 30 fields"), ("easy", "4 × 6 ÷ 2: 12 fields")],
)
def test_a_time_trial_card_shows_its_multiplication(terrain, detail):
    race = Etapa(stage(f"100 {terrain}", kind="trial"), luck=["+6", "+6", 4])
    card = choice(race, "card:+6")
    assert (card["label"], card["card"]["factor"], card["detail"]) == ("Sprint ×6", 6, detail)


def test_the_white_jersey_prompt_says_what_it_is_for():
    assert "best on time" in choice(Etapa("30 flat", "30 flat", white=0), "white:0")["detail"]


def test_a_choice_over_the_line_shows_the_placing_as_things_stand():
    race = Etapa("50 flat").put(a1=48, b1=47, luck=[3, 3]).play("ride", "throw")
    assert [choice(race, id)["place"] for id in ("slow:1", "ride", "card:+2")] == [None, 2, 1]
    race = Aqlt("50 flat").put(a1=49, b1=48).play("ride", "draw")
    assert choice(race, "trump:great-escape")["place"] == 2


def test_a_choice_shows_who_could_follow():
    race = Etapa("99 flat").put(a1=20, b1=19, a2=17, b2=16)
    assert race.named(choice(race, "ride")["followers"]) == ["b1", "a2"]
    assert race.named(choice(race, "card:+2e1")["followers"]) == ["a2"]


@pytest.mark.parametrize(
    ("mate", "doping", "is_warned"), [(5, "team", True), (89, "team", False), (5, "off", False)]
)
def test_a_card_warns_of_the_doping_test_only_if_a_team_mate_may_miss_the_limit(mate, doping, is_warned):
    race = Etapa("200 flat", doping=doping).put(a1=90, b1=89, a2=mate)
    assert ("a2" in choice(race, "card:+2")["warning"]) == is_warned
    assert choice(race, "ride")["warning"] == ""
