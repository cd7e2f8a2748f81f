"""E1 to E4 and E46: teams, hands, the start and the tours."""

import pytest

import maillot
from maillot.files import catalogue
from tests.rules.table import Etapa

FLAT = "100 flat"
FULL_HAND = {"+2": 1, "+4": 1, "+6": 1, "+2e1": 1, "+4e2": 1, "+6e3": 1, "slow": 3}
TOO_LATE = 11


@pytest.mark.rule("E1")
@pytest.mark.parametrize("teams", [2, 3, 4, 5])
def test_two_to_five_teams_have_three_riders_and_a_car(teams):
    view = Etapa(FLAT, teams=teams).view
    assert (len(view["riders"]), len(view["cars"])) == (3 * teams, teams)


@pytest.mark.rule("E1")
@pytest.mark.parametrize("field", [{"teams": 1}, {"teams": 6}, {"riders": 4}])
def test_other_fields_are_refused(field):
    with pytest.raises(maillot.BadInput, match="is played with"):
        maillot.new_game("etapa", **field)


@pytest.mark.rule("E1")
def test_each_player_names_one_of_his_riders_for_the_white_jersey():
    race = Etapa(FLAT, FLAT, white=None)
    assert list(race.choices) == ["white:0", "white:1", "white:2"]
    assert list(race.play("white:a2", "white:b1").arrive().ranking("white")) == ["a2", "b1"]


@pytest.mark.rule("E2")
def test_a_team_that_has_lost_riders_holds_a_smaller_hand():
    race = Etapa(FLAT, FLAT, teams=3).arrive(b1=TOO_LATE, c1=TOO_LATE, c2=TOO_LATE)
    assert race.hand("a") == FULL_HAND
    assert race.hand("b") == {"+2": 1, "+2e1": 1, "+6": 1, "+6e3": 1, "slow": 2}
    assert race.hand("c") == {"+2e1": 1, "+6": 1, "slow": 1}


@pytest.mark.rule("E2")
def test_a_team_shares_its_hand_and_gets_it_back_for_the_next_stage():
    race = Etapa(FLAT, FLAT).play("card:+6").ride_to("a2").play("throw")
    assert "card:+6" not in race.choices
    assert race.arrive().hand("a") == FULL_HAND


@pytest.mark.rule("E3")
def test_the_first_stage_starts_by_bib_one_from_each_team():
    assert Etapa(FLAT, teams=3).seen("move") == ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"]


@pytest.mark.rule("E3")
def test_later_stages_start_in_the_order_of_the_general_classification():
    race = Etapa(FLAT, FLAT).arrive(b2=0, a3=1, a1=2, b1=3, b3=4, a2=5)
    assert race.seen("move")[-6:] == ["b2", "a3", "a1", "b1", "b3", "a2"]


@pytest.mark.rule("E4")
@pytest.mark.parametrize("road", [FLAT, "3 flat, 97 hard", "100 flat cobbles"])
def test_the_first_move_is_two_throws_and_nothing_else(road):
    race = Etapa(road, level="advanced", weather=True, luck=["tailwind"] * 4 + [6, 5, 1, 1, 1, 4])
    assert race.seen("move", "from", "to")[:3] == [("a1", 0, 11), ("b1", 0, 2), ("a2", 0, 5)]
    assert (race.view["round"], race.tour.played, race.seen("mishap")) == (2, 0, [])


@pytest.mark.rule("E46")
@pytest.mark.parametrize(("tour", "length"), [("week", 7), ("grand", 21)])
def test_each_tour_has_every_kind_of_stage(tour, length):
    courses = [Etapa(each).course for each in catalogue.tour("etapa", tour)["stages"]]
    assert len(courses) == length
    assert {course["kind"] for course in courses} == {"flat", "hilly", "mountain", "cobbled", "trial"}
    assert any(course["summit_finish"] and course["kind"] == "mountain" for course in courses)


@pytest.mark.rule("E46")
def test_the_week_has_the_plains_and_the_queen_and_there_are_five_classics():
    week = catalogue.tour("etapa", "week")["stages"]
    for name, kind in (("plains", "flat"), ("queen", "mountain")):
        assert catalogue.stage("etapa", name) in week
        assert catalogue.stage("etapa", name)["kind"] == kind
    assert len(catalogue.tour("etapa", "classics")["stages"]) == 5


@pytest.mark.rule("E46")
@pytest.mark.parametrize(
    ("road", "kind"),
    [
        ("20 flat cobbles, 9 normal, 20 flat", "mountain"),
        ("10 flat cobbles, 8 normal, 20 flat", "cobbled"),
        ("9 flat cobbles, 2 normal, 20 flat", "hilly"),
        ("9 flat cobbles, 1 hard, 20 flat", "flat"),
    ],
)
def test_the_kind_of_a_stage_that_states_none(road, kind):
    assert Etapa(road).course["kind"] == kind


@pytest.mark.rule("E46")
def test_nothing_but_finish_points_is_carried_between_classics():
    road = "50 flat sprint=Town, 50 flat"
    race = (
        Etapa(road, road, format="classics").have_played(a1=1).arrive(a1=0, b1=0, a2=TOO_LATE, marks=["b2"])
    )
    assert race.result("status")["a1"] == "disqualified"
    assert (race.jerseys, race.rider("a2")["status"]) == ({}, "riding")
    race.arrive(a1=0, b1=0, b2=0)
    assert list(race.ranking("series").items())[:2] == [("b1", 17 + 17), ("b2", 13 + 15)]
