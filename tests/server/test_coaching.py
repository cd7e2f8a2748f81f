import pytest

from maillot.files import catalogue
from tests.server.players import TWO_DAYS, online_pair, refusal, whoever_is_asked


def prompts(place):
    """Each turn that the player is given to the end of the stage. He never spends a card."""
    turns = []
    while turn := place.settled()["turn"]:
        turns.append(turn)
        free = next(choice for choice in turn["choices"] if not choice["cost"])
        place.post("moves", turn=turn["id"], action=free["id"])
    return turns


@pytest.mark.parametrize("game", catalogue.games())
def test_the_default_orders_ask_at_most_30_times_and_spend_no_card(anna, game):
    place = anna.at(anna.http.post("/api/tables", json={"game": game}).json()["id"])
    hand = place.settled()["view"]["teams"][0]["hand"]
    assert 0 < len(prompts(place)) <= 30
    assert place.get()["view"]["teams"][0]["hand"] == hand


def test_only_a_rider_on_ask_always_is_asked_about(anna):
    place = anna.create(order="auto")
    place.post("seats/0/orders", orders=["auto", "always", "auto", "auto", "auto"])
    place.post("next")
    assert {turn["rider"] for turn in prompts(place)} == {1}


def test_auto_placing_can_be_switched_on_at_the_start(anna):
    place = anna.create(auto_place=False)
    assert place.settled()["turn"]["kind"] == "place"
    place.post("seats/0/orders", auto_place=True)
    assert place.settled()["turn"]["kind"] != "place"


def test_orders_are_private_and_must_fit_the_team(anna, ben):
    hosting, visiting = online_pair(anna, ben)
    assert [seat["orders"] for seat in visiting.get()["table"]["seats"]] == [None, ["matters"] * 5]
    assert refusal(hosting.try_post("seats/0/orders", orders=["auto"])) == (422, "bad_input")


def test_standing_orders_ride_for_a_player_who_is_away(anna, ben):
    hosting, visiting = online_pair(anna, ben)
    visiting.post("seats/1/orders", orders=["auto"] * 5)
    assert {turn["seat"] for turn in prompts(hosting)} == {0}
    assert hosting.get()["table"]["status"] == "over"


def test_hints_are_off_online_until_the_host_allows_them(anna, ben):
    hosting, visiting = online_pair(anna, ben)
    asked = whoever_is_asked(hosting, visiting)
    other = visiting if asked is hosting else hosting
    turn = asked.get()["turn"]
    assert refusal(asked.try_post("hint", turn=turn["id"])) == (403, "forbidden")
    assert refusal(visiting.try_post("settings", hints=True)) == (403, "forbidden")

    hosting.post("settings", hints=True)
    assert refusal(other.try_post("hint", turn=turn["id"])) == (403, "forbidden")
    assert refusal(asked.try_post("hint", turn="0.0")) == (409, "stale")
    options = asked.post("hint", turn=turn["id"])["options"]
    assert {option["action"] for option in options} == {choice["id"] for choice in turn["choices"]}
    assert all(0 <= option["stage"] <= 1 for option in options)


def test_only_a_finished_stage_is_reviewed(anna):
    place = anna.create(tour=TWO_DAYS)
    assert refusal(place.try_get("/stages/0/review")) == (404, "not_found")
    result = place.finish_stage()["standings"]
    winner = result["riders"][result["stages"][0]["placings"][0]["rider"]]["seat"]
    assert place.get("/stages/0/review")["points"][-1]["chances"][winner] == 1
    assert refusal(place.try_get("/stages/1/review")) == (404, "not_found")
