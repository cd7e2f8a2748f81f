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
def test_the_default_orders_ask_at_most_45_times_and_spend_no_card(anna, game):
    place = anna.at(anna.http.post("/api/tables", json={"game": game}).json()["id"])
    hand = place.settled()["view"]["teams"][0]["hand"]
    assert 0 < len(prompts(place)) <= 45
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


def test_a_leader_and_jobs_are_kept_private_and_checked(anna, ben):
    hosting, visiting = online_pair(anna, ben)
    offered = [job["id"] for job in hosting.get("/jobs")["jobs"]]
    jobs = ["free", "protect", "lead_out", "break", "free"]
    assert set(jobs) <= set(offered)
    hosting.post("seats/0/orders", leader=4, jobs=jobs)
    seat = hosting.post("seats/0/orders", auto_place=True)["seats"][0]
    assert (seat["leader"], seat["jobs"]) == (4, jobs)
    assert visiting.get()["table"]["seats"][0]["jobs"] is None
    assert hosting.post("seats/0/orders", leader=None)["seats"][0]["leader"] is None
    for wrong in ({"leader": 5}, {"leader": -1}, {"jobs": ["free"]}, {"jobs": ["sprints"] * 5}):
        assert refusal(hosting.try_post("seats/0/orders", **wrong)) == (422, "bad_input")


def test_a_stop_asks_the_next_decision_once_whatever_the_orders(anna):
    place = anna.create(order="auto")
    place.post("seats/0/orders", stopping=True)
    place.post("next")
    assert len(prompts(place)) == 1
    assert not place.get()["table"]["seats"][0]["stopping"]


def test_whoever_chose_to_draw_is_offered_his_cards_even_on_ride_for_me(anna):
    place = anna.create(order="always")
    offered = 0
    while (turn := place.settled()["turn"]) and offered < 3:
        if turn["kind"] != "wheel":
            place.post("moves", turn=turn["id"], action=turn["choices"][0]["id"])
            continue
        place.post("seats/0/orders", orders=["auto"] * 5, stopping=True)
        place.post("moves", turn=turn["id"], action="draw")
        cards = place.settled()["turn"]
        assert (cards["kind"], cards["rider"]) == ("card", turn["rider"])
        place.post("seats/0/orders", orders=["always"] * 5)
        offered += 1
    assert offered == 3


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
    hint = asked.post("hint", turn=turn["id"])
    options = hint["options"]
    assert {option["action"] for option in options} == {choice["id"] for choice in turn["choices"]}
    assert all(0 <= option["stage"] <= 1 for option in options)
    assert [option["loss"] for option in options if option["action"] == hint["best"]] == [0]
    assert hint["why"].endswith(".")


def test_a_review_judges_the_asker_s_own_choices_alone(anna, ben):
    hosting, visiting = online_pair(anna, ben)
    answered = {0: 0, 1: 0}
    for _ in range(6):
        asked = whoever_is_asked(hosting, visiting)
        turn = asked.get()["turn"]
        answered[turn["seat"]] += 1
        asked.post("moves", turn=turn["id"], action=turn["choices"][0]["id"])
    hosting.post("ride-out")
    visiting.finish_stage()
    for seat, place in enumerate([hosting, visiting]):
        players = place.get("/stages/0/review")["players"]
        assert [(player["seat"], player["decisions"]) for player in players] == [(seat, answered[seat])]


def test_only_a_finished_stage_is_reviewed(anna):
    place = anna.create(tour=TWO_DAYS)
    assert refusal(place.try_get("/stages/0/review")) == (404, "not_found")
    result = place.finish_stage()["standings"]
    winner = result["riders"][result["stages"][0]["placings"][0]["rider"]]["seat"]
    assert place.get("/stages/0/review")["points"][-1]["chances"][winner] == 1
    assert refusal(place.try_get("/stages/1/review")) == (404, "not_found")
