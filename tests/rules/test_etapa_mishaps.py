"""E10 to E15: falls, punctures, the cars and injuries."""

import pytest

from tests.rules.table import Etapa

FLAT, COBBLES = "100 flat", "100 flat cobbles"
PUNCTURE = INJURY = (1, 1)  # the throw and the check: on tarmac, and on cobbles


def injured(*stages):
    """A race in which a1 has fallen on the cobbles and hurt himself."""
    return Etapa(*stages).put(a1=10, luck=INJURY)


@pytest.mark.rule("E10")
@pytest.mark.parametrize("die", range(1, 7))
def test_only_a_one_on_cobbles_risks_a_fall(die):
    race = Etapa(COBBLES).put(a1=10, luck=[die, 2])
    assert race.seen("mishap", "what") == ([("a1", "fall")] if die == 1 else [])


@pytest.mark.rule("E11")
@pytest.mark.parametrize(
    ("road", "check", "what"),
    [(COBBLES, 1, "injury"), (COBBLES, 2, "fall"), (COBBLES, 3, "puncture"), (FLAT, 1, "puncture")],
)
def test_a_mishap_costs_the_move(road, check, what):
    race = Etapa(road).put(a1=20, b1=10, luck=[1, check])
    assert (race.seen("mishap", "what"), race.space("a1"), race.mover) == ([("a1", what)], 20, "b1")
    assert race.rider("a1")["flags"] == {"injury": ["injured"], "fall": [], "puncture": ["punctured"]}[what]


@pytest.mark.rule("E11")
@pytest.mark.parametrize(
    ("road", "check", "lands"),
    [*((COBBLES, n, 12) for n in (4, 5, 6)), *((FLAT, n, 13) for n in range(2, 7))],
)
def test_with_no_mishap_he_rides_his_one(road, check, lands):
    assert Etapa(road).put(a1=10, luck=[1, check]).play("ride").space("a1") == lands


@pytest.mark.rule("E12")
def test_the_team_car_serves_a_puncture_and_he_moves_in_the_next_round():
    race = Etapa(FLAT).put(a1=10, luck=PUNCTURE)
    assert (race.seen("service", "car"), race.view["round"], race.mover) == ([("a1", "team")], 3, "a1")


@pytest.mark.rule("E12")
def test_the_neutral_car_serves_a_second_rider_in_every_team():
    race = Etapa(FLAT).put(a1=40, a2=30, b1=20, b2=10, luck=PUNCTURE * 4)
    assert race.seen("service", "car") == [
        ("a1", "team"),
        ("a2", "neutral"),
        ("b1", "team"),
        ("b2", "neutral"),
    ]


@pytest.mark.rule("E12")
def test_with_three_punctures_whoever_is_not_picked_waits_for_a_free_car():
    race = Etapa(FLAT).put(a1=30, a2=20, a3=10, luck=PUNCTURE * 3)
    assert list(race.choices) == ["serve:0", "serve:1", "serve:2"]
    race.play("serve:a3", "serve:a1")
    assert race.view["cars"][0] == {"seat": 0, "team_busy": True, "neutral_busy": True}
    race.ride_to_round(5)
    assert [race.space(name) for name in ("a1", "a2", "a3")] == [40, 20, 20]
    assert race.seen("service", "car") == [("a3", "team"), ("a1", "neutral"), ("a2", "team")]
    assert race.ride_to_round(6).space("a2") == 25


@pytest.mark.rule("E12")
def test_the_neutral_car_comes_while_the_team_car_is_busy():
    race = Etapa(FLAT).put(a1=10, luck=PUNCTURE * 3)
    assert race.seen("service", "car") == [("a1", "team"), ("a1", "neutral"), ("a1", "team")]


@pytest.mark.rule("E13")
def test_an_injury_takes_one_off_thrown_moves_but_not_off_a_wheel():
    race = injured("10 flat cobbles, 90 flat")
    assert race.put(a1=20).choices["ride"] == 24
    assert race.put(b1=21, a1=20).play("ride").choices["wheel"] == 25


@pytest.mark.rule("E13")
def test_an_injury_heals_overnight():
    assert injured(COBBLES, COBBLES).arrive().put(a1=10).choices["ride"] == 14


@pytest.mark.rule("E14")
@pytest.mark.parametrize(
    ("ahead", "behind", "wheel"), [("a2", "a1", "a2"), ("b1", "a1", None), ("a1", "a2", None)]
)
def test_on_cobbles_only_an_injured_rider_drafts_and_only_behind_a_team_mate(ahead, behind, wheel):
    race = injured(COBBLES).put(**{ahead: 21, behind: 20}).play("ride")
    assert (race.mover, race.wheel) == (behind, wheel)


@pytest.mark.rule("E14")
@pytest.mark.parametrize(("dice", "ends"), [([2], 27), ([1, 4], 27), ([1, 2], 20)])
def test_he_still_throws_and_keeps_the_wheel_unless_he_has_a_mishap(dice, ends):
    race = injured(COBBLES).put(a2=21, a1=20, luck=[6, *dice]).play("ride", "wheel")
    assert [die for name, die in race.seen("throw", "die") if name == "a1"] == dice
    assert race.space("a1") == ends


@pytest.mark.rule("E15")
def test_a_second_injury_ends_his_stage_and_his_tour():
    race = injured(COBBLES, FLAT).put(a1=20, a2=10, a3=9, b1=8, b2=7, b3=6, luck=INJURY)
    assert race.seen("out", "why") == [("a1", "injured")]
    race.arrive()
    assert (race.result("place")["a1"], race.rider("a1")["status"]) == (None, "out")
    assert "a1" not in race.ranking("general")


@pytest.mark.rule("E15", "E14")
def test_a_second_injury_can_come_on_a_domestiques_wheel():
    race = injured(COBBLES).put(a2=21, a1=20, luck=[6, *INJURY]).play("ride", "wheel")
    assert race.seen("out") == ["a1"]


@pytest.mark.rule("E15")
def test_a_harmless_second_fall_does_not_put_him_out():
    assert injured(COBBLES).put(a1=20, luck=[1, 2]).rider("a1")["status"] == "riding"
