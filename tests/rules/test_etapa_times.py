"""E16 to E25: times, the protective zone, the time limit and the doping control."""

import pytest

from tests.rules.table import Etapa, stage

FLAT = "100 flat"
TOO_LATE = 11


def punctures_on(field, road=FLAT):
    """a1 punctures with b1, b2 and a2 within two fields of him, and the other two further off."""
    near = {"b1": field + 2, "a1": field, "b2": field - 1, "a2": field - 2}
    race = Etapa(road).put(a3=field + 3, **near, b3=field - 3, luck=[3, 3, 1, 1])
    return race.ride_to("b2")


@pytest.mark.rule("E16")
@pytest.mark.parametrize("level", ["beginner", "advanced"])
@pytest.mark.parametrize(
    ("terrain", "tarmac", "cobbles"),
    [("flat", 72, 108), ("easy", 120, 180), ("normal", 144, 216), ("hard", 180, 270), ("extra", 240, 360)],
)
def test_the_winners_time_is_the_sum_of_the_fields(terrain, tarmac, cobbles, level):
    race = Etapa(f"20 {terrain}, 3 {terrain} cobbles", level=level)
    assert race.course["km"] == 23
    assert race.arrive(b1=0, rest=1).result("seconds")["b1"] == 20 * tarmac + 3 * cobbles


@pytest.mark.rule("E17")
@pytest.mark.parametrize(
    ("options", "tarmac", "cobbles"), [({}, 44, 66), ({"downhill_times": "as-printed"}, 66, 44)]
)
def test_the_downhill_figures_corrected_and_as_printed(options, tarmac, cobbles):
    race = Etapa("20 downhill, 3 downhill cobbles", **options)
    assert race.course["winner_seconds"] == 20 * tarmac + 3 * cobbles


@pytest.mark.rule("E18")
@pytest.mark.parametrize(
    ("road", "first_field"),
    [(FLAT, 76), (stage(FLAT, zone=20), 81), (stage(FLAT, zone=30), 71), ("30 flat", 16)],
)
def test_where_the_protective_zone_begins(road, first_field):
    assert Etapa(road).course["zone"] == first_field


@pytest.mark.rule("E19")
def test_a_mishap_in_the_zone_gets_the_median_time_of_his_companions_and_his_own_placing():
    race = punctures_on(76).arrive(a3=0, b3=0, b1=0, b2=1, a2=3, a1=4)
    assert [race.result(key)["a1"] for key in ("gap", "place", "protected")] == [60, 6, True]


@pytest.mark.rule("E19")
def test_he_keeps_his_own_time_if_it_is_better():
    assert punctures_on(76).arrive(a3=0, a1=1, rest=2).result("gap")["a1"] == 60


@pytest.mark.rule("E19")
def test_a_fall_is_protected_too_and_two_companions_give_their_mean():
    race = Etapa("100 flat cobbles").put(a1=80, b1=79, b2=78, luck=[1, 2])
    assert race.arrive(b1=0, b2=1, a1=3).result("gap")["a1"] == 30


@pytest.mark.rule("E19")
@pytest.mark.parametrize(("field", "road"), [(75, FLAT), (76, "95 flat, 5 normal")])
def test_there_is_no_protection_before_the_zone_or_on_a_summit_finish(field, road):
    assert punctures_on(field, road).arrive(a1=4).result("gap")["a1"] == 240


@pytest.mark.rule("E19", "E22")
def test_the_zone_saves_a_rider_from_the_time_limit():
    assert punctures_on(76).arrive(a1=TOO_LATE).result("status")["a1"] == "finished"


@pytest.mark.rule("E20")
def test_placing_is_by_round_then_distance_beyond_the_line_then_order_of_moving():
    race = Etapa(FLAT).put(a1=100, b1=98, a2=97, b2=96, a3=95, luck=[2, 6, 5, 2, 2, 6, 6]).ride_out()
    assert race.seen("move", "to") == [
        ("a1", 104),
        ("b1", 106),
        ("a2", 104),
        ("b2", 100),
        ("a3", 99),
        ("b2", 108),
        ("a3", 107),
    ]
    assert list(race.result("place")) == race.seen("finish") == ["b1", "a1", "a2", "b2", "a3"]


@pytest.mark.rule("E21")
def test_a_round_costs_a_minute_and_a_split_of_two_empty_fields_ten_seconds():
    race = Etapa(FLAT).arrive(a1=(0, 9), a2=(0, 7), a3=(0, 4), b1=(0, 1), b2=(2, 8), b3=(2, 1))
    assert list(race.result("gap").values()) == [0, 0, 10, 20, 120, 130]


@pytest.mark.rule("E21")
def test_splits_cost_fifty_seconds_at_most():
    race = Etapa(FLAT, teams=3)
    race.arrive(**{name: (0, 25 - 3 * rank) for rank, name in enumerate(race.names)})
    assert list(race.result("gap").values()) == [0, 10, 20, 30, 40, 50, 50, 50, 50]


@pytest.mark.rule("E22")
@pytest.mark.parametrize(
    ("kind", "minutes"), [("flat", 10), ("hilly", 12), ("mountain", 14), ("cobbled", 14)]
)
def test_a_rider_outside_the_time_limit_leaves_the_tour(kind, minutes):
    race = Etapa(stage(FLAT, kind=kind), FLAT).arrive(b1=(minutes, 4), b2=(minutes, 1))
    assert [race.result("status")[name] for name in ("b1", "b2")] == ["finished", "outside_limit"]
    assert [race.rider(name)["status"] for name in ("b1", "b2")] == ["riding", "out"]
    assert (race.result("points")["b2"], race.seen("out", "why")) == (0, [("b2", "outside_limit")])


def control(race, finding):
    return race.named(race.sheet()["doping"][finding])


@pytest.mark.rule("E23")
def test_the_suspect_played_most_sprint_and_escape_cards_and_slow_downs_do_not_count():
    race = Etapa(FLAT).put(a1=40, b1=10)
    race.play("card:+2", "slow:1", "card:+2e1", "slow:1", "ride", "card:+6")
    assert race.named(race.view["suspects"]) == ["a1"]
    assert (control(race.arrive(), "suspects"), race.result("cards")) == (["a1"], {"a1": 2, "b1": 1})


@pytest.mark.rule("E23")
def test_a_jersey_card_counts():
    race = Etapa(FLAT, FLAT).arrive(a1=0).put(a1=10).play("jersey-card")
    assert control(race.arrive(), "suspects") == ["a1"]


@pytest.mark.rule("E23")
@pytest.mark.parametrize(("cards", "suspects"), [({"a1": 2, "a2": 1, "b3": 2}, ["a1", "b3"]), ({}, [])])
def test_all_who_tie_are_suspects_and_nobody_is_without_a_card(cards, suspects):
    assert control(Etapa(FLAT).have_played(**cards).arrive(), "suspects") == suspects


@pytest.mark.rule("E24")
@pytest.mark.parametrize(
    ("late", "positive"),
    [({"a2": TOO_LATE}, ["a1"]), ({"a2": 10}, []), ({"b1": TOO_LATE}, []), ({"a1": TOO_LATE}, [])],
)
def test_a_suspect_is_positive_only_if_a_team_mate_missed_the_limit(late, positive):
    assert control(Etapa(FLAT).have_played(a1=3, b2=1).arrive(**late), "positive") == positive


@pytest.mark.rule("E24")
def test_of_tied_suspects_each_is_tested_on_his_own_team():
    race = Etapa(FLAT).have_played(a1=2, b1=2).arrive(b3=TOO_LATE)
    assert (control(race, "suspects"), control(race, "positive")) == (["a1", "b1"], ["b1"])


@pytest.mark.rule("E24")
def test_a_team_mate_who_left_injured_does_not_make_him_positive():
    race = Etapa("100 flat cobbles").put(a2=10, luck=[1, 1]).put(a2=20, a1=10, luck=[1, 1])
    race.have_played(a1=3).arrive()
    assert (race.result("status")["a2"], control(race, "positive")) == ("injured", [])


def leader_is_caught(**options):
    """a1 wins the first stage, then tests positive in the second."""
    hill = "20 flat, 5 normal, 75 flat"
    race = Etapa(hill, FLAT, FLAT, **options).arrive(a1=0, a2=1, b1=2, b2=3, b3=3, a3=4, marks=["a1 b2"])
    race.have_played(a1=2).arrive(a1=0, a2=0, b1=0, b2=0, b3=0, a3=TOO_LATE)
    return race.play("wear:polka_dot") if "wear:polka_dot" in race.choices else race


@pytest.mark.rule("E25")
def test_the_race_leaders_whole_team_is_struck_from_every_result_and_the_jerseys_pass_on():
    race = leader_is_caught()
    assert control(race, "expelled") == ["a1", "a2", "a3"]
    for index in (0, 1):
        assert race.result("place", index) == {"b1": 1, "b2": 2, "b3": 3, "a1": None, "a2": None, "a3": None}
    assert race.ranking("wins") == {"b1": 2}
    assert race.jerseys == {"b1": "yellow", "b2": "polka_dot", "b3": "green"}


@pytest.mark.rule("E25")
def test_the_others_keep_their_times_and_points():
    race, clean = leader_is_caught(), leader_is_caught(doping="off")
    for classification in ("general", "points", "mountains"):
        kept = {name: value for name, value in clean.ranking(classification).items() if name[0] == "b"}
        assert race.ranking(classification) == kept


@pytest.mark.rule("E25")
@pytest.mark.parametrize(("doping", "leader"), [("rider", "a2"), ("off", "a1")])
def test_the_other_settings(doping, leader):
    assert leader_is_caught(doping=doping).leader() == leader


@pytest.mark.rule("E25")
def test_nobody_wins_once_every_rider_is_expelled():
    race = Etapa(FLAT, FLAT).have_played(a1=1, b1=1).arrive(a2=TOO_LATE, b2=TOO_LATE)
    assert (race.tour.over, race.tour.winner, race.ranking("general")) == (True, None, {})


@pytest.mark.rule("E16", "E21")
def test_a_riders_time_is_the_winners_and_his_gap_and_so_is_his_place_overall():
    race = Etapa("100 flat", "100 flat").arrive(a1=0, b1=1, rest=2)
    assert list(race.result("seconds").values())[:3] == [7200, 7260, 7320]
    assert [row["gap"] for row in race.sheet()["general"]][:3] == [0, 60, 120]


@pytest.mark.rule("E17")
def test_the_printed_figures_change_nothing_but_the_downhills():
    assert Etapa(FLAT, downhill_times="as-printed").course["winner_seconds"] == 7200


@pytest.mark.rule("E19")
def test_only_a_rider_whose_time_was_improved_is_marked_as_protected():
    race = punctures_on(76).arrive(a3=0, b3=0, b1=0, b2=1, a2=3, a1=4)
    assert [name for name, is_protected in race.result("protected").items() if is_protected] == ["a1"]


@pytest.mark.rule("E19")
def test_a_companion_who_never_finishes_has_no_time_to_share():
    race = Etapa("100 flat cobbles").put(a1=80, b1=79, b2=78, luck=[1, 2, 1, 1, 3, 3, 3, 1, 1])
    race.ride_to_round(4)
    assert race.seen("out") == ["b1"]
    assert race.arrive(b2=0, a1=3).result("gap")["a1"] == 0


@pytest.mark.rule("E23")
def test_no_control_is_announced_after_a_stage_without_a_card():
    assert Etapa(FLAT).arrive().seen("doping") == []
