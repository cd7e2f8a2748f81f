"""E36 to E43: the time trial. A rider's luck is his two cards, then his dice."""

import pytest

import maillot
from tests.rules.table import Etapa, stage

FLAT = "100 flat"
CHECKED = "20 flat check=Mill, 80 flat"
B3 = 13  # the bib of the first rider off


def trial(road, *luck, **options):
    return Etapa(stage(road, kind="trial"), luck=luck, **options)


def lands(ground, die, card, **options):
    """Where a throw and a card lead from the start, or None if the card cannot be played."""
    race = trial(f"3 {ground}, 97 flat", card, "+2", die, **options)
    return race.choices.get(f"card:{card}") if race.view["round"] == 1 else None


@pytest.mark.rule("E36")
def test_a_course_has_every_kind_of_section_and_time_checks():
    race = trial("20 flat check=Mill, 9 normal, 9 downhill check=Bridge, 4 flat cobbles, 20 flat").ride_out()
    assert race.course["checks"] == [{"at": 20, "name": "Mill"}, {"at": 38, "name": "Bridge"}]
    assert race.seen("split", "name")[:2] == [("b3", "Mill"), ("b3", "Bridge")]


@pytest.mark.rule("E37")
def test_riders_go_alone_and_the_last_overall_goes_first():
    race = Etapa(FLAT, stage("20 flat", kind="trial")).arrive(b2=0, a3=1, a1=2, b1=3, b3=4, a2=5)
    race.events.clear()
    race.ride_out()
    order = ["a2", "b3", "b1", "a1", "a3", "b2"]
    assert race.seen("move") == [name for name in order for _ in range(5)]


@pytest.mark.rule("E37")
def test_there_is_no_mishap_time_limit_doping_test_or_point():
    race = trial("400 flat check=End, 10 flat", "+2", "+4", *[1] * 130).play("card:+2").ride_out()
    assert (race.seen("mishap"), race.sheet()["doping"], set(race.result("points").values())) == (
        [],
        None,
        {0},
    )
    assert race.result("status")["b3"] == "finished"
    assert race.result("gap")["b3"] > 14 * 60


@pytest.mark.rule("E37")
def test_five_fields_make_a_kilometre_and_checks_come_about_every_sixty():
    course = trial("180 flat").course
    assert (course["km"], [check["at"] for check in course["checks"]]) == (36, [60, 120])


@pytest.mark.rule("E37")
@pytest.mark.parametrize(
    ("road", "ends"),
    [
        ("10 flat, 90 easy", 11),
        ("10 downhill, 2 flat cobbles, 88 flat", 11),
        ("10 flat, 90 downhill", 36),
        ("10 easy, 90 normal", 18),
    ],
)
def test_the_foot_of_a_climb_or_of_cobbles_cuts_a_move_short(road, ends):
    assert trial(road, "+6", "+2", 6).choices["card:+6"] == ends


@pytest.mark.rule("E38")
def test_he_takes_two_cards_at_the_start_and_two_at_a_check_and_keeps_what_he_does_not_play():
    race = trial(CHECKED, "+4", "+6e3", 6, "+2", "+2")
    assert (race.hand("b"), race.choices) == (
        {"+4": 1, "+6e3": 1},
        {"ride": 8, "card:+4": 24, "card:+6e3": 36},
    )
    assert race.play("card:+4").hand("b") == {"+2": 2, "+6e3": 1}


@pytest.mark.rule("E38")
def test_a_move_that_passes_two_checks_takes_cards_for_both():
    race = trial("10 flat check=Mill, 10 flat check=Bridge, 80 flat", "+6", "+6", 6, "+2", "+2", "+4", "+4")
    assert race.play("card:+6").hand("b") == {"+2": 2, "+4": 2, "+6": 1}


@pytest.mark.rule("E38")
def test_each_rider_has_a_fresh_pack_with_six_of_each_card():
    road = "1 flat check=Mill, 1 flat check=Bridge, 8 flat"
    sixes = ["+6", "+6", 2, "+6", "+6", "+6", "+6", 6]
    race = trial(road, *sixes, *sixes).play("ride", "ride", "ride")
    assert (race.mover, race.hand("a")) == ("a3", {"+6": 6})
    with pytest.raises(ValueError, match="no_such_card"):
        trial("1 flat check=Gate, " + road, *sixes[:-1], "+6").play("ride")


@pytest.mark.rule("E38")
@pytest.mark.parametrize(
    ("ground", "move"), [("flat", 6), ("downhill", 8), ("normal", 4), ("flat cobbles", 5)]
)
def test_without_a_card_he_rides_as_on_the_road(ground, move):
    assert trial(f"100 {ground}", "+2", "+2", 4).ride_out().seen("move", "to")[0] == ("b3", move)


@pytest.mark.rule("E39")
@pytest.mark.parametrize(("card", "move"), [("+2", 10), ("+4", 20), ("+6", 30), ("+4e2", 20)])
def test_on_the_flat_a_card_multiplies_the_die(card, move):
    assert lands("flat", 5, card) == move


@pytest.mark.rule("E40")
@pytest.mark.parametrize(
    ("ground", "moves"),
    [("downhill", [12, 24, 36]), *((grade, [5, 10, 15]) for grade in ("easy", "normal", "hard", "extra"))],
)
def test_a_card_counts_half_uphill_and_once_more_downhill(ground, moves):
    assert [lands(ground, 5, card) for card in ("+2", "+4", "+6")] == moves
    assert [maillot.etapa.trial_move(5, value, ground) for value in (2, 4, 6)] == moves


@pytest.mark.rule("E40")
@pytest.mark.parametrize("terrain", ["flat", "downhill", "easy"])
def test_no_card_can_be_played_on_cobbles(terrain):
    assert lands(f"{terrain} cobbles", 5, "+2") is None
    with pytest.raises(maillot.IllegalAction):
        maillot.etapa.trial_move(5, 2, terrain, cobbles=True)


@pytest.mark.rule("E41")
@pytest.mark.parametrize(
    ("grade", "moves"),
    [("easy", [5, 10, 15]), ("normal", [5, 10, 15]), ("hard", [5, 10, None]), ("extra", [None] * 3)],
)
def test_steep_fields_limit_the_cards_at_advanced_level(grade, moves):
    assert [lands(grade, 5, card, level="advanced") for card in ("+2", "+4", "+6e3")] == moves


@pytest.mark.rule("E41")
@pytest.mark.parametrize(("value", "grade"), [(6, "hard"), (2, "extra"), (2, "ultra")])
def test_the_public_function_refuses_them_too(value, grade):
    with pytest.raises(maillot.IllegalAction, match="cannot be played"):
        maillot.etapa.trial_move(5, value, grade, level="advanced")


@pytest.mark.rule("E42")
def test_the_champion_takes_three_at_each_check_and_returns_one_of_them():
    road = "20 flat check=Mill, 20 flat check=Bridge, 60 flat"
    race = trial(road, "+4", "+6e3", 6, "+2", "+6", "+4e2", 4, "+2", "+4", "+4", trial_champion=B3)
    assert race.hand("b") == {"+4": 1, "+6e3": 1}
    assert set(race.play("card:+4").choices) == {"return:+2", "return:+6", "return:+4e2"}
    assert race.play("return:+2").hand("b") == {"+6": 1, "+4e2": 1, "+6e3": 1}
    assert set(race.play("card:+6").choices) == {"return:+2", "return:+4"}


@pytest.mark.rule("E42", "E29")
def test_a_champion_in_yellow_takes_only_two():
    race = Etapa(FLAT, stage(CHECKED, kind="trial"), trial_champion=B3).arrive(b3=0).ride_out()
    assert [len(cards) for name, cards in race.seen("take", "cards") if name == "b3"] == [2, 2]


@pytest.mark.rule("E43")
def test_a_throw_costs_twenty_seconds_less_one_for_each_field_beyond_the_line():
    race = trial("12 flat check=Mill, 8 flat", "+6", "+6", 4, "+6", "+6", 6)
    race.play("card:+6", "card:+6").ride_out()
    assert list(race.result("gap").items())[:3] == [("a3", 0), ("b3", 16 - 4), ("b2", 5 * 20 - 5 - (20 - 16))]
    assert race.result("seconds")["a3"] == 20 * 72 // 5


@pytest.mark.rule("E43")
def test_no_more_than_nineteen_seconds_come_back_and_the_first_to_set_a_time_keeps_the_lead():
    race = trial("10 flat", "+6", "+6", 5, "+6", "+6", 6).play("card:+6", "card:+6").ride_out()
    assert list(race.result("gap").items())[:3] == [("b3", 0), ("a3", 0), ("b2", 3 * 20 - 5 - 1)]


@pytest.mark.rule("E43")
def test_splits_are_timed_in_the_same_way():
    race = trial("8 flat check=Mill, 2 flat", "+6", "+6", 2, "+2", "+2", 3, 3).play("card:+6", "ride", "ride")
    assert race.seen("split", "place", "gap") == [("b3", 1, 0), ("a3", 2, (40 - 2) - (20 - 4))]


@pytest.mark.rule("E38")
def test_a_move_past_a_check_to_the_very_last_field_still_brings_cards():
    race = trial("25 flat check=Mill, 5 flat", "+6", "+2", 5, "+4", "+4").play("card:+6")
    assert (race.space("b3"), race.seen("take")) == (30, ["b3", "b3"])


@pytest.mark.rule("E38")
def test_a_throw_without_a_card_is_worth_what_it_is_in_a_road_stage():
    assert [maillot.etapa.trial_move(3, 0, terrain) for terrain in ("flat", "downhill")] == [5, 7]
