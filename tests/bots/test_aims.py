"""The leader and the aim shown for a bot team, against what it does."""

import pytest

from maillot.engine.bots.aims import aims
from maillot.engine.bots.roster import make_bot
from maillot.story import coaching
from tests.bots.riding import CLUB, built_in, ride_to_round
from tests.rules.table import Etapa, stage

SECOND = {"edition": 2}


def everyone(tour, bot="club"):
    return aims(tour, dict.fromkeys(range(tour.setup.seats), bot))


def test_an_aim_follows_the_leader_s_place_on_the_road():
    table = Etapa("90 flat").put(luck=[5], a2=40, a1=20, b1=21, b3=30)
    assert [coaching.aim(table.tour, aim) for aim in everyone(table.tour, "amateur")] == [
        "In the break with a2",
        "Chasing for b3",
    ]


def test_a_team_without_cards_is_not_said_to_chase():
    no_cards = {"hands": {"three": ["slow"], "two": [], "one": []}}
    table = Etapa("90 flat", rules=no_cards).put(luck=[5], a1=40, b1=30)
    assert everyone(table.tour, "amateur")[1].id == "stage.dropped"


@pytest.mark.parametrize(("road", "aim"), [("90 flat", "sprint"), ("85 flat, 5 normal", "bunch")])
def test_nobody_rides_for_the_sprint_with_a_climb_to_come(road, aim):
    table = Etapa(road).put(luck=[5], a1=80, b1=79)
    assert {each.road for each in everyone(table.tour, "amateur")} == {aim}


def test_there_is_no_aim_for_a_random_bot_nor_in_a_time_trial():
    assert everyone(Etapa("90 flat").put(luck=[5], a1=40, b1=30).tour, "random") == []
    assert everyone(Etapa(stage("100 flat", kind="trial"), luck=["+6", "+6", 5]).tour) == []


def test_only_the_team_with_the_yellow_jersey_defends_it():
    tour = built_in("aqlt", 1, tour="tour")
    while not tour.stage:
        tour.play(CLUB.choose(tour))
    [wearer] = [rider.id for rider in ride_to_round(tour, 1).race.riders if rider.jersey == "yellow"]
    shown = everyone(tour)
    assert [aim.leader for aim in shown if aim.goal == "yellow"] == [wearer]
    assert {aim.goal for aim in shown} == {"yellow", "overall"}


@pytest.mark.parametrize(("game", "name"), [("aqlt", "cicada"), ("etapa", "vosges")])
@pytest.mark.parametrize("bot", ["amateur", "club"])
def test_a_team_s_cards_go_to_its_leader_or_to_a_rider_whom_he_can_follow(game, name, bot):
    served = []
    for seed in range(8):
        tour, rider = built_in(game, seed, stage=name, options=SECOND), make_bot(bot, 0)
        race = tour.race
        while not race.finishers:
            action, mover = rider.choose(tour), race.mover
            if action.kind in ("trump", "card"):
                leader = race.riders[aims(tour, {mover.seat: bot})[0].leader]
                served.append(abs(mover.began - leader.began) <= race.course.reach)
            tour.play(action)
    assert sum(served) / len(served) > 0.7


@pytest.mark.parametrize(("game", "tour_id"), [("aqlt", "tour"), ("etapa", "week")])
def test_every_aim_in_a_tour_names_a_rider_of_its_team(game, tour_id):
    tour, goals = built_in(game, 1, tour=tour_id, options=SECOND), set()
    while not tour.over:
        for aim in everyone(tour) if tour.played % 20 == 0 else []:
            assert aim.leader in tour.setup.team(aim.seat)
            assert tour.setup.names[aim.leader] in coaching.aim(tour, aim)
            goals.add(aim.goal)
        tour.play(CLUB.choose(tour))
    assert {"yellow", "overall"} <= goals
