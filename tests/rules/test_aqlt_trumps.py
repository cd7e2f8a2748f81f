"""A13 to A23: trumps, events and the broom wagon."""

import pytest

from maillot import IllegalAction
from maillot.files import catalogue
from tests.rules.table import BLACKOUT, BREAKAWAY, CRASH, PUNCTURE, Aqlt, corner, pace, stage

FLAT = "60 flat"
REMEDIES = [(PUNCTURE, "trump:spare-wheel"), (CRASH, "trump:doctor"), (BLACKOUT, "trump:musette")]


@pytest.mark.rule("A13")
def test_a_trump_adds_to_the_card_of_any_rider_in_the_team():
    race = Aqlt(FLAT).put(a1=30, a2=10, luck=[pace(flat=2), pace(flat=4)]).play("ride", "trump:attack")
    assert race.space("a2") == 16


@pytest.mark.rule("A13", "A9")
def test_an_ordinary_trump_adds_to_a_breakaway():
    assert Aqlt(FLAT).put(a1=10, luck=[BREAKAWAY]).choices["trump:attack"] == 17


@pytest.mark.rule("A13", "A20")
@pytest.mark.parametrize(("event", "remedy"), REMEDIES)
def test_an_event_takes_only_its_own_remedy(event, remedy):
    assert list(Aqlt(FLAT).put(a1=10, luck=[event]).choices) == ["ride", remedy]


@pytest.mark.rule("A14")
def test_a_trump_cannot_be_played_before_the_draw():
    race = Aqlt(FLAT).put(a1=11, b1=10).play("ride")
    with pytest.raises(IllegalAction):
        race.play("trump:attack")


@pytest.mark.rule("A14")
def test_only_the_riders_own_trainer_is_asked_and_only_once():
    race = Aqlt(FLAT).put(b1=20, a1=10)
    assert race.tour.decision.seat == 1
    race.play("trump:great-escape")
    assert (race.mover, race.tour.decision.seat) == ("a1", 0)
    assert "great-escape" in race.hand("a")


@pytest.mark.rule("A15")
def test_a_played_trump_is_gone_until_the_next_stage():
    race = Aqlt(FLAT, FLAT).put(a1=20, a2=10).play("trump:sprinter")
    assert race.mover == "a2"
    assert "trump:sprinter" not in race.choices
    assert race.arrive().hand("a")["sprinter"] == 1


@pytest.mark.rule("A16")
@pytest.mark.parametrize(
    ("name", "worth"), [("brittany", 4), ("pyrenees", 5), ("cicada", 4), ("alps", 5), ("royal", 4)]
)
def test_what_the_great_escape_adds_in_each_stage(name, worth):
    choices = Aqlt(catalogue.stage("aqlt", name)).put(a1=4).choices
    assert choices["trump:great-escape"] - choices["ride"] == worth


@pytest.mark.rule("A16")
@pytest.mark.parametrize(("stated", "lands"), [({}, 18), ({"great_escape": 4}, 17)])
def test_the_great_escape_cancels_a_breakaways_bonus(stated, lands):
    race = Aqlt(stage(FLAT, **stated)).put(a1=10, luck=[BREAKAWAY])
    assert race.play("trump:great-escape").space("a1") == lands


@pytest.mark.rule("A17")
def test_a_trainers_trumps():
    ones = ("great-escape", "climber", "sprinter", "spare-wheel", "doctor", "musette")
    assert Aqlt(FLAT).hand("a") == {"attack": 2, **dict.fromkeys(ones, 1)}


@pytest.mark.rule("A17")
@pytest.mark.parametrize(
    ("terrain", "specialist"),
    [("flat", {"trump:sprinter": 16}), ("climb", {"trump:climber": 16}), ("descent", {})],
)
def test_the_climber_and_the_sprinter_work_only_on_their_terrain(terrain, specialist):
    race = Aqlt(f"60 {terrain}").put(a1=10)
    assert race.choices == {"ride": 13, "trump:great-escape": 18, "trump:attack": 15, **specialist}


@pytest.mark.rule("A18")
@pytest.mark.parametrize("event", [PUNCTURE, CRASH])
def test_the_victim_stays_where_he_is_for_one_turn(event):
    race = Aqlt(FLAT).put(a1=10, luck=[event]).play("ride")
    assert (race.space("a1"), race.seen("mishap", "what")) == (10, [("a1", event["kind"])])
    assert race.play("ride").space("a1") == 13


@pytest.mark.rule("A19")
@pytest.mark.parametrize(
    ("others", "start", "ends"), [({}, 10, 8), ({"b1": 8}, 10, 7), ({"b1": 8, "b2": 7}, 10, 6), ({}, 2, 2)]
)
def test_a_blackout_slips_back_to_where_there_is_room(others, start, ends):
    race = Aqlt("60 flat width=1").put(a1=start, **others, luck=[BLACKOUT]).play("ride")
    assert race.space("a1") == ends


@pytest.mark.rule("A19")
def test_a_crash_stops_those_in_the_space_who_have_yet_to_move():
    race = Aqlt(FLAT).put(a1=10, b1=10, a2=10, b2=10, a3=5, luck=[pace(flat=3), CRASH]).ride_to_round(3)
    assert [race.space(name) for name in ("a1", "b1", "a2", "b2", "a3")] == [13, 10, 10, 10, 9]
    assert race.seen("draw")[:3] == ["a1", "b1", "a3"]


@pytest.mark.rule("A20")
@pytest.mark.parametrize(("event", "remedy"), REMEDIES)
@pytest.mark.parametrize(("terrain", "lands"), [("flat", 12), ("climb", 11), ("descent", 13)])
def test_a_remedy_rides_the_pace_less_one_and_brings_nobody_down(event, remedy, terrain, lands):
    race = Aqlt(f"60 {terrain}").put(a1=10, b1=10, luck=[event]).play(remedy)
    assert (race.space("a1"), race.mover) == (lands, "b1")


@pytest.mark.rule("A20")
def test_a_remedy_rides_at_least_one_space():
    race = Aqlt("60 climb", rules={"moving": {"remedy_cost": 2}}).put(a1=10, luck=[PUNCTURE])
    assert race.choices["trump:spare-wheel"] == 11


@pytest.mark.rule("A21", "A23")
def test_the_broom_wagon_leaves_after_turn_five_and_goes_two_spaces_a_turn():
    race = Aqlt(FLAT, broom_wagon=True)
    assert [race.ride_to_round(turn).view["broom"] for turn in (5, 6, 7, 8)] == [0, 2, 4, 6]


@pytest.mark.rule("A21")
def test_there_is_no_broom_wagon_unless_it_is_asked_for():
    race = Aqlt(FLAT).put(round=5, a1=30, b1=1, luck=[pace(), PUNCTURE]).ride_to_round(7)
    assert (race.view["broom"], race.seen("out")) == (None, [])


@pytest.mark.rule("A22", "A23")
def test_riders_in_or_behind_its_space_abandon_and_lose_five_minutes():
    race = Aqlt(FLAT, FLAT, broom_wagon=True)
    race.put(round=5, a1=50, b1=3, a2=2, b2=1, luck=[pace(), CRASH, PUNCTURE, PUNCTURE]).ride_out()
    assert list(race.result("status").items()) == [
        ("a1", "finished"),
        ("b1", "finished"),
        ("a2", "broom_wagon"),
        ("b2", "broom_wagon"),
    ]
    assert (race.result("gap")["a2"], race.result("points")["a2"]) == (300, 0)
    assert "b2" in race.ride_to_round(1).seen("place")


@pytest.mark.rule("A23")
def test_the_wagon_moves_after_the_riders():
    race = Aqlt(FLAT, broom_wagon=True).put(round=5, a1=30, b1=1).ride_to_round(6)
    assert race.seen("out") == []


@pytest.mark.rule("A23")
def test_the_wagon_waits_rather_than_empty_the_road():
    race = Aqlt(FLAT, broom_wagon=True).put(round=5, a1=2, b1=1, luck=[PUNCTURE, PUNCTURE]).ride_to_round(6)
    assert (race.view["broom"], race.seen("out")) == (0, [])


@pytest.mark.rule("A23")
def test_the_wagon_takes_the_last_rider_once_somebody_has_finished():
    race = Aqlt(FLAT, broom_wagon=True).put(round=5, a1=60, b1=1, luck=[pace(), PUNCTURE]).ride_out()
    assert race.seen("out") == ["b1"]


@pytest.mark.rule("A23")
@pytest.mark.parametrize(("wagon", "gap"), [(True, 300), (False, 401)])
def test_with_the_wagon_no_finisher_loses_more_than_five_minutes(wagon, gap):
    assert Aqlt(FLAT, broom_wagon=wagon).arrive(b1=20, luck=[corner(1)]).result("gap")["b1"] == gap
