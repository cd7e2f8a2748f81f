"""A1 to A6, A32 and A33: teams, formats, the start and the boards."""

import pytest

import maillot
from tests.rules.table import Aqlt, stage

ROAD = "40 flat"


def courses(tour):
    stages = maillot.new_game("aqlt", tour=tour).record()["setup"]["stages"]
    return [Aqlt(each).course for each in stages]


@pytest.mark.rule("A1")
@pytest.mark.parametrize("teams", [2, 3, 4])
@pytest.mark.parametrize("riders", [4, 5, 6])
def test_two_to_four_teams_of_four_to_six_ride_a_stage(teams, riders):
    race = Aqlt("12 flat", teams=teams, riders=riders).ride_out()
    assert list(race.result("place").values()) == list(range(1, teams * riders + 1))


@pytest.mark.rule("A1")
@pytest.mark.parametrize("field", [{"teams": 1}, {"teams": 5}, {"riders": 3}, {"riders": 7}])
def test_other_fields_are_refused(field):
    with pytest.raises(maillot.BadInput, match="is played with"):
        maillot.new_game("aqlt", **field)


@pytest.mark.rule("A2")
def test_stage_wins_are_tallied_but_time_wins_the_tour():
    race = Aqlt(ROAD, ROAD, ROAD).arrive(a1=0).arrive(a1=0).arrive(b1=0, rest=2)
    assert race.ranking("wins") == {"a1": 2, "b1": 1}
    assert race.tour.winner == 1


@pytest.mark.rule("A2")
def test_classics_are_decided_on_finish_points_and_carry_no_time():
    race = Aqlt(ROAD, ROAD, ROAD, format="classics").arrive(b1=0, a1=20, rest=21)
    assert race.jerseys == {}
    race.arrive(a1=0, b1=0).arrive(a1=0, b1=0)
    assert list(race.ranking("series").items())[:2] == [("a1", 28), ("b1", 26)]
    assert race.tour.winner == 0


@pytest.mark.rule("A3")
def test_trainers_take_turns_to_place_a_rider_of_their_choice():
    race = Aqlt(ROAD, teams=3).play("place:a3", "place:b1", "place:c4")
    assert list(race.choices) == [f"place:{race.id(name)}" for name in ("a1", "a2", "a4")]
    assert [name[0] for name in race.ride_to_round(1).seen("place")] == list("abc" * 4)


@pytest.mark.rule("A4", "C5")
@pytest.mark.parametrize(
    ("teams", "riders", "rows"),
    [
        (2, 4, [4, 4]),
        (3, 4, [6, 6]),
        (3, 5, [5, 5, 5]),
        (4, 4, [6, 5, 5]),
        (4, 5, [7, 7, 6]),
        (4, 6, [8, 8, 8]),
    ],
)
def test_the_start_spaces_share_the_riders_and_fill_from_the_front(teams, riders, rows):
    race = Aqlt("40 flat width=1", teams=teams, riders=riders).ride_to_round(1)
    expected = [len(rows) - row for row, count in enumerate(rows) for _ in range(count)]
    assert [space for _, space in race.seen("place", "to")] == expected


@pytest.mark.rule("A4")
def test_the_first_pick_passes_round_the_table():
    race = Aqlt(*[ROAD] * 4, teams=3)
    assert [race.mover[0], *(race.arrive().mover[0] for _ in range(3))] == list("abca")


@pytest.mark.rule("A5")
def test_everyone_sees_every_trainers_trumps():
    race = Aqlt(ROAD).put(a1=20, b1=10).play("trump:attack")
    assert race.mover == "b1"
    assert (race.hand("a")["attack"], race.hand("b")["attack"]) == (1, 2)


@pytest.mark.rule("A6")
def test_a_different_trainer_deals_each_turn():
    race = Aqlt(ROAD, teams=3)
    assert [race.ride_to_round(turn).view["dealer"] for turn in (1, 2, 3, 4)] == [0, 1, 2, 0]


@pytest.mark.rule("A32")
def test_only_the_pyrenees_and_the_alps_are_mountain_stages():
    assert [each["name"] for each in courses("tour") if each["kind"] == "mountain"] == [
        "The Pyrenees",
        "The Alps",
    ]


@pytest.mark.rule("A32")
@pytest.mark.parametrize(
    ("climb", "stated", "kind"), [(7, {}, "flat"), (8, {}, "mountain"), (8, {"kind": "flat"}, "flat")]
)
def test_a_long_climb_makes_a_mountain_stage_unless_the_stage_says_otherwise(climb, stated, kind):
    assert Aqlt(stage(f"10 flat, {climb} climb, 5 descent", **stated)).course["kind"] == kind


@pytest.mark.rule("A33")
def test_the_tour_has_its_five_stages_and_their_landmarks():
    brittany, pyrenees, cicada, alps, royal = courses("tour")
    assert {"Côte de Cadoudal", "Mûr-de-Bretagne"} <= {summit["name"] for summit in brittany["summits"]}
    assert [summit["name"].split()[-1] for summit in pyrenees["summits"]] == [
        "Portillon",
        "d'Aspin",
        "Tourmalet",
        "d'Aubisque",
    ]
    assert (pyrenees["start"], pyrenees["finish"], cicada["landscape"]) == ("Toulouse", "Pau", "coast")
    assert (alps["summit_finish"], alps["summits"][-1]["name"]) == (True, "Alpe d'Huez")
    assert (royal["start"], royal["finish"]) == ("Tours", "Paris")


@pytest.mark.rule("A33")
def test_the_classics_differ_in_character():
    assert len({(each["kind"], len(each["summits"])) for each in courses("classics")}) >= 3


@pytest.mark.rule("A33")
def test_the_usual_widths():
    assert [section["width"] for section in Aqlt("9 flat, 9 climb, 9 descent").course["road"]] == [4, 3, 3]
