"""What the second edition changes, each time beside what the first does."""

import pytest

from tests.rules.table import BREAKAWAY, PUNCTURE, Aqlt, Etapa, corner, pace, stage

FLAT = "60 flat"


@pytest.mark.rule("A11")
@pytest.mark.parametrize(("luck", "action"), [(pace(flat=3), "trump:attack"), (BREAKAWAY, "ride")])
@pytest.mark.parametrize(("edition", "wheel"), [(1, None), (2, "a1")])
def test_a_team_mate_may_follow_an_attack(luck, action, edition, wheel):
    race = Aqlt(FLAT, edition=edition).put(a1=10, a2=9, luck=[luck]).play(action)
    assert (race.mover, race.wheel) == ("a2", wheel)


@pytest.mark.rule("A11")
def test_a_rival_can_follow_neither_an_attack_nor_the_team_mate_on_its_wheel():
    race = Aqlt(FLAT, edition=2).put(a1=10, a2=10, b1=10, luck=[pace(flat=3)]).play("trump:attack", "wheel")
    assert (race.space("a1"), race.space("a2")) == (15, 15)
    assert (race.mover, race.wheel) == ("b1", None)


@pytest.mark.rule("A14")
@pytest.mark.parametrize(("edition", "offered"), [(1, True), (2, False)])
def test_a_rider_takes_three_trumps_at_most(edition, offered):
    race = Aqlt(FLAT, edition=edition).put(a1=10, a2=1)
    for trump in ("attack", "attack", "sprinter"):
        race.ride_to("a1").play(f"trump:{trump}")
    race.ride_to_round(5)
    assert (race.mover == "a1") is offered
    assert "trump:great-escape" in race.ride_to("a2").choices


@pytest.mark.rule("A14", "A20")
def test_a_remedy_is_offered_beyond_the_limit_and_does_not_count_towards_it():
    rules = {"moving": {"trumps_per_rider": 1}}
    spent = Aqlt(FLAT, edition=2, rules=rules).put(a1=10, luck=[pace(flat=3), PUNCTURE])
    assert "trump:spare-wheel" in spent.play("trump:attack").choices
    mended = Aqlt(FLAT, edition=2, rules=rules).put(a1=10, luck=[PUNCTURE])
    assert "trump:attack" in mended.play("trump:spare-wheel").choices


@pytest.mark.rule("A23", "A26")
@pytest.mark.parametrize(("edition", "gap"), [(1, 300), (2, 8 * 40 + 5)])
def test_the_wagon_does_not_cap_a_finishers_loss(edition, gap):
    race = Aqlt(FLAT, edition=edition, broom_wagon=True).arrive(a1=0, b1=16, luck=[corner(5)])
    assert race.result("gap")["b1"] == gap


@pytest.mark.rule("E7")
@pytest.mark.parametrize("level", ["beginner", "advanced"])
@pytest.mark.parametrize(
    ("edition", "road", "die", "follower", "wheel"),
    [
        (2, "60 normal", 4, "b1", "a1"),
        (2, "60 normal", 5, "b1", None),
        (2, "60 normal", 5, "a2", "a1"),
        (2, FLAT, 5, "b1", "a1"),
        (1, "60 normal", 5, "b1", "a1"),
    ],
)
def test_uphill_a_rival_is_followed_for_four_fields_at_most(level, edition, road, die, follower, wheel):
    race = Etapa(road, edition=edition, level=level).put(a1=10, **{follower: 9}, luck=[die]).play("ride")
    assert (race.mover, race.wheel) == (follower, wheel)


def test_an_owner_can_take_one_new_rule_into_the_first_edition():
    race = Etapa("60 normal", rules={"moving": {"uphill_wheel": 4}}).put(a1=10, b1=9, luck=[5]).play("ride")
    assert race.wheel is None


@pytest.mark.rule("E37", "E40")
@pytest.mark.parametrize("harder", ["normal", "flat cobbles"])
@pytest.mark.parametrize(("edition", "lands"), [(1, 11), (2, 36)])
def test_nothing_cuts_the_published_move_of_a_trial(harder, edition, lands):
    course = stage(f"10 downhill, 90 {harder}", kind="trial")
    race = Etapa(course, edition=edition, luck=["+6", "+2", 5])
    assert race.choices["card:+6"] == lands


@pytest.mark.rule("E21")
@pytest.mark.parametrize(
    ("edition", "kind", "gap"), [(1, "mountain", 120), (2, "mountain", 180), (2, "hilly", 120)]
)
def test_a_round_costs_more_in_the_mountains(edition, kind, gap):
    race = Etapa(stage(FLAT, kind=kind), edition=edition).arrive(a1=0, b1=2)
    assert race.result("gap")["b1"] == gap
