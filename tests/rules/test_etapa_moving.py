"""E5 to E9, E44 and E45: the die, drafting, cards and weather."""

from collections import Counter

import pytest

import maillot
from tests.rules.table import Etapa

FLAT = "100 flat"
GRADES = ("easy", "normal", "hard", "extra")
ALL_CARDS = {"+2", "+4", "+6", "+2e1", "+4e2", "+6e3"}


def advanced(road, **more):
    return Etapa(road, level="advanced", **more)


def playable(race):
    return {action.removeprefix("card:") for action in race.choices if action.startswith("card:")}


def under(weather, road="120 flat"):
    """A race with this weather over fields 31 to 60, and calm everywhere else."""
    return Etapa(road, weather=True, luck=["calm", weather, "calm", "calm"])


@pytest.mark.rule("E5")
@pytest.mark.parametrize("level", ["beginner", "advanced"])
@pytest.mark.parametrize(
    ("terrain", "bonus"), [("flat", 1), ("downhill", 3), *((grade, 0) for grade in GRADES)]
)
def test_the_move_on_cobbles(terrain, bonus, level):
    assert Etapa(f"100 {terrain} cobbles", level=level).put(a1=10, luck=[4]).choices["ride"] == 14 + bonus


@pytest.mark.rule("E6", "E7", "E8")
@pytest.mark.parametrize(
    ("ground", "bonus", "width", "followers", "cards"),
    [
        ("flat", 2, 4, ["a2", "b1"], ALL_CARDS),
        ("downhill", 4, 4, ["a2", "b1"], ALL_CARDS),
        ("easy", 1, 4, ["a2", "b1"], ALL_CARDS),
        ("normal", 0, 3, ["a2", "b1"], ALL_CARDS),
        ("hard", 0, 3, ["a2"], ALL_CARDS - {"+6", "+6e3"}),
        ("extra", 0, 3, [], set()),
        ("flat cobbles", 1, 2, [], set()),
    ],
)
def test_the_table_of_fields(ground, bonus, width, followers, cards):
    road = f"100 {ground}"
    race = advanced(road).put(a1=10, luck=[4])
    assert (race.choices["ride"], race.course["road"][0]["width"], playable(race)) == (
        14 + bonus,
        width,
        cards,
    )
    offered = [name for name in ("a2", "b1") if advanced(road).put(a1=11, **{name: 10}).play("ride").wheel]
    assert offered == followers


@pytest.mark.rule("E6")
@pytest.mark.parametrize("grade", GRADES)
def test_beginners_ride_every_uphill_as_normal(grade):
    race = Etapa(f"100 {grade}").put(a1=11, b1=10, luck=[4])
    assert (race.choices["ride"], playable(race)) == (15, ALL_CARDS)
    assert race.play("ride").wheel == "a1"


@pytest.mark.rule("E6")
@pytest.mark.parametrize("wall", ["hard", "extra", "flat cobbles"])
@pytest.mark.parametrize(("die", "lands"), [(2, 13), (3, 13), (4, 14), (6, 16)])
def test_each_field_of_a_wall_costs_two_from_easier_road(wall, die, lands):
    race = advanced(f"12 flat, 2 {wall}, 80 flat").put(a1=10, luck=[die])
    assert race.choices["ride"] == lands


@pytest.mark.rule("E6")
def test_a_card_pays_for_the_wall_too_and_a_wheel_does_not():
    road = "12 flat, 80 hard"
    assert advanced(road).put(a1=12, luck=[2]).choices["card:+4"] == 16
    assert advanced(road).put(a1=13, b1=12, luck=[6]).play("ride").choices["wheel"] == 18


@pytest.mark.rule("E6")
def test_beginners_pay_for_cobbles_but_not_for_steepness():
    assert Etapa("10 flat, 80 extra").put(a1=10, luck=[4]).choices["ride"] == 16
    assert Etapa("10 flat, 80 flat cobbles").put(a1=10, luck=[4]).choices["ride"] == 13


@pytest.mark.rule("E6")
def test_a_thrown_move_is_at_least_one_field():
    assert advanced("10 normal, 80 hard").put(a1=10, luck=[1, 6]).choices["ride"] == 11
    assert under("headwind", "120 normal").put(a1=40, luck=[1, 6]).choices["ride"] == 41


@pytest.mark.rule("E7")
@pytest.mark.parametrize(("road", "reach"), [(FLAT, 3), ("100 downhill", 2), ("100 easy", 2)])
def test_reach_is_two_fields_and_three_on_the_flat(road, reach):
    for ahead, wheel in ((0, "a1"), (reach, "a1"), (reach + 1, None)):
        assert Etapa(road).put(a1=10 + ahead, b1=10).play("ride").wheel == wheel


@pytest.mark.rule("E8")
def test_a_sprint_card_adds_its_value_and_can_be_followed():
    race = Etapa(FLAT).put(a1=11, b1=10).play("card:+4")
    assert (race.space("a1"), race.mover, race.choices["wheel"]) == (20, "b1", 19)


@pytest.mark.rule("E8", "E11")
def test_a_card_can_be_played_on_a_one_once_the_check_is_passed():
    assert Etapa(FLAT).put(a1=10, luck=[1, 2]).play("card:+6").space("a1") == 19


@pytest.mark.rule("E8")
@pytest.mark.parametrize(("card", "escapes"), [("+2e1", 1), ("+4e2", 2), ("+6e3", 3)])
def test_an_escape_closes_that_many_moves_to_rivals(card, escapes):
    race = Etapa(FLAT).put(a1=10, b1=10).play(f"card:{card}")
    assert race.space("a1") == 15 + int(card[1])
    wheels = [race.wheel]
    for _ in range(3):
        wheels.append(race.put(a1=10, b1=10).play("ride").wheel)
    assert wheels == [None] * escapes + ["a1"] * (4 - escapes)


@pytest.mark.rule("E8")
def test_team_mates_follow_an_escape_and_shut_rivals_out_too():
    race = Etapa(FLAT).put(a1=13, a2=11, b1=9).play("card:+4e2", "wheel")
    assert (race.space("a2"), race.mover, race.wheel) == (20, "b1", None)


@pytest.mark.rule("E8")
def test_a_move_lost_to_a_mishap_uses_up_an_escape():
    race = Etapa(FLAT).put(a1=10, luck=[3, 1, 1]).play("card:+4e2")
    assert (race.seen("mishap"), race.rider("a1")["flags"]) == (["a1"], [])


@pytest.mark.rule("E9")
def test_a_slow_down_rides_any_shorter_distance_down_to_none():
    race = Etapa(FLAT).put(a1=10)
    assert [lands for action, lands in race.choices.items() if action.startswith("slow")] == [
        10,
        11,
        12,
        13,
        14,
    ]
    assert (race.play("slow:2").space("a1"), race.hand("a")["slow"]) == (12, 2)


@pytest.mark.rule("E9")
def test_a_slow_down_works_where_other_cards_do_not_until_the_team_has_none():
    race = Etapa("100 flat cobbles").put(a1=10).play("slow:0", "slow:1", "slow:0")
    assert "slow" not in race.hand("a")
    assert [to for _, to in race.seen("move", "to")][:4] == [10, 11, 11, 15]


@pytest.mark.rule("E44")
def test_the_weather_does_nothing_to_a_rider_outside_his_turn():
    race = under("tailwind").put(a1=40, b1=10).play("ride")
    assert race.space("a1") == 46
    assert (race.play("ride").space("a1"), race.space("b1")) == (46, 15)


@pytest.mark.rule("E44", "E45")
def test_a_follower_in_the_wind_goes_just_as_far_as_his_wheel():
    assert under("headwind").put(a1=61, b1=60).play("ride").choices["wheel"] == 65


@pytest.mark.rule("E45")
def test_the_forecast_is_shown_for_each_thirty_fields():
    race = Etapa("70 flat", weather=True, luck=["rain", "calm", "heat"])
    assert [tuple(each.values()) for each in race.view["weather"]] == [
        (1, 30, "rain"),
        (31, 60, "calm"),
        (61, 70, "heat"),
    ]
    assert Etapa("70 flat").view["weather"] == []


@pytest.mark.rule("E45")
def test_three_stretches_in_eight_are_calm():
    games = (
        maillot.new_game("etapa", stage="sanremo", options={"weather": True}, seed=seed) for seed in range(80)
    )
    drawn = Counter(each["kind"] for game in games for each in game.view()["weather"])
    eighths = {kind: round(8 * count / drawn.total()) for kind, count in drawn.items()}
    assert eighths == {"calm": 3, "tailwind": 1, "headwind": 1, "heat": 1, "crosswind": 1, "rain": 1}


@pytest.mark.rule("E45")
@pytest.mark.parametrize(
    ("weather", "terrain", "move"),
    [
        ("calm", "flat", 5),
        ("tailwind", "flat", 6),
        ("headwind", "flat", 4),
        ("heat", "flat", 5),
        ("heat", "normal", 2),
    ],
)
def test_wind_and_heat_change_a_thrown_move(weather, terrain, move):
    assert under(weather, f"120 {terrain}").put(a1=40).choices["ride"] == 40 + move


@pytest.mark.rule("E45")
@pytest.mark.parametrize(("start", "move"), [(30, 5), (31, 6), (60, 6), (61, 5)])
def test_the_field_where_a_move_starts_decides_its_weather(start, move):
    assert under("tailwind").put(a1=start).choices["ride"] == start + move


@pytest.mark.rule("E45")
@pytest.mark.parametrize(("ahead", "wheel"), [(0, "a1"), (1, None)])
def test_in_a_crosswind_only_a_rider_in_the_same_field_can_be_followed(ahead, wheel):
    assert under("crosswind").put(a1=40 + ahead, b1=40).play("ride").wheel == wheel


@pytest.mark.rule("E45")
@pytest.mark.parametrize(("terrain", "mishaps"), [("downhill", [("a1", "fall")]), ("flat", [])])
def test_rain_makes_a_descent_as_dangerous_as_cobbles(terrain, mishaps):
    assert under("rain", f"120 {terrain}").put(a1=40, luck=[1, 2]).seen("mishap", "what") == mishaps


@pytest.mark.rule("E9")
def test_a_slow_down_cannot_stop_in_a_full_field_but_may_stay_in_his_own():
    race = Etapa("10 flat width=1, 50 flat width=1").put(a1=12, b1=10).play("slow:0")
    assert [choice for choice in race.choices if choice.startswith("slow")] == [
        f"slow:{distance}" for distance in (0, 1, 3, 4)
    ]


@pytest.mark.rule("E7")
@pytest.mark.parametrize(("road", "wheel"), [("60 flat", "a1"), ("60 flat cobbles", None)])
def test_the_longer_reach_is_for_tarmac_even_where_cobbles_allow_a_wheel(road, wheel):
    race = Etapa(road, rules={"cobbles": {"draft": "anyone", "top_card": 6}}).put(a1=13, b1=10)
    assert race.play("ride").wheel == wheel


@pytest.mark.rule("E8", "C7")
def test_a_move_tells_whose_wheel_it_took_and_whether_it_shuts_rivals_out():
    race = Etapa("60 flat").put(a1=30, a2=29, b1=10).play("card:+2e1", "wheel", "ride")
    assert race.seen("move", "wheel", "escape") == [("a1", None, True), ("a2", 0, True), ("b1", None, None)]
