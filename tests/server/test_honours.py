"""Honours agree with the results, and outlast the tables."""

import math
from collections import Counter

import pytest

from tests.server.belongings import answer, honours
from tests.server.players import SHORT, TWO_DAYS

TRIES = 60


def ridden(person, *players, by_hand=math.inf, **table):
    """A finished game, and its standings. After so many moves `by_hand`, a bot rides."""
    place = person.create(*players, order="always", **table)
    while not (seen := place.settled())["standings"]["over"]:
        if not seen["turn"]:
            place.post("next")
        elif by_hand:
            furthest = max(seen["turn"]["choices"], key=lambda choice: choice["lands"] or 0)
            place.post("moves", turn=seen["turn"]["id"], action=furthest["id"])
            by_hand -= 1
        else:
            place.finish_stage()
    return place, seen["standings"]


def won(person, *players, **table):
    return next(
        place
        for place, end in (ridden(person, *players, **table) for _ in range(TRIES))
        if end["winner"] == 0
    )


@pytest.mark.parametrize("game", ["aqlt", "etapa"])
def test_the_totals_are_those_of_the_standings(anna, game):
    ends = []
    while sum(end["winner"] == 0 for end in ends) < 2:
        ends.append(ridden(anna, "human", "random", game=game, tour=TWO_DAYS)[1])
    stage_winners = [end["riders"][stage["placings"][0]["rider"]] for end in ends for stage in end["stages"]]
    tables = [table for end in ends for table in end["classifications"] if table["jersey"] and table["rows"]]
    found = honours(anna)
    assert (found["finished"], found["tours"], found["one_day_races"]) == (len(ends), 2, 0)
    assert found["stages"] == sum(rider["seat"] == 0 for rider in stage_winners)
    assert found["jerseys"] == Counter(table["jersey"] for table in tables if table["rows"][0]["seat"] == 0)
    assert [(level["game"], level["bot"], level["times"]) for level in found["beaten"]] == [
        (game, "random", 2)
    ]


def test_a_win_outlasts_its_table_and_is_nobody_elses(anna, ben):
    place = won(anna, "human", "random")
    assert [(race["table"], race["title"]) for race in honours(anna)["races"]] == [(place.id, SHORT["name"])]
    answer(anna.http.delete(place.path))
    found = honours(anna)
    assert (found["one_day_races"], found["stages"], found["jerseys"]) == (1, 0, {})
    assert found["races"][0]["table"] is None
    assert honours(ben)["races"] == []


@pytest.mark.parametrize("by_hand", [0, 2])
def test_no_level_is_beaten_by_leaving_the_race_to_a_bot(anna, by_hand):
    won(anna, "human", "random", by_hand=by_hand)
    assert [race["by_bot"] for race in honours(anna)["races"]] == [True]
    assert honours(anna)["beaten"] == []


def test_no_level_is_beaten_with_two_teams(ben):
    won(ben, "human", "human", "random")
    assert honours(ben)["beaten"] == []


def test_practice_earns_nothing(anna):
    place = anna.create(order="always")
    place.move()
    place.post("take-back")
    assert place.finish_stage()["standings"]["over"]
    assert honours(anna)["finished"] == 0
