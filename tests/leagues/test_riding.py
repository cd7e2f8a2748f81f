"""One ride a stage, and what comes of it."""

import csv
import io

import pytest

from maillot.files.records import check_record, from_record
from maillot.server.leagues.ghosts import ghost_of
from maillot.server.tables import autoplay
from tests.leagues.members import DAY, THREE_DAYS, answer, finish
from tests.server.players import refusal

ALL_OPEN = {"pace": "open"}


def best_of(rows, own):
    return next(row for row in rows if (row["seat"] == 0) == own)


def test_the_table_is_each_best_rider_against_the_best_bot(anna, ben):
    anna.found(ben, calendar=ALL_OPEN, game="etapa", options={"edition": 2, "doping": "off"})
    for member in (anna, ben):
        member.ride(0)
        standings = member.ride(1).get("/standings")
        general = standings["classifications"][0]["rows"]
        assert (
            anna.table()[member.name]["value"]
            == best_of(general, True)["value"] - best_of(general, False)["value"]
        )
    league = anna.get()
    assert [each["id"] for each in league["rankings"]] == [
        "general",
        "skill",
        "points",
        "mountains",
        "white",
        "wins",
    ]
    values = [row["value"] for row in league["rankings"][0]["rows"]]
    assert values == sorted(values) == [line["values"][1] for line in league["chart"]]


def test_classics_go_by_points_and_end_with_the_last_ride(anna):
    anna.found(calendar=ALL_OPEN, tour={**THREE_DAYS, "format": "classics"})
    for stage in range(3):
        assert anna.get()["status"] == "running"
        standings = anna.ride(stage).get("/standings")
    league = anna.get()
    points = [row["value"] for row in standings["classifications"][0]["rows"] if row["seat"] == 0]
    assert (league["status"], league["rankings"][0]["rows"][0]["value"]) == ("over", max(points, default=0))


def test_stages_open_by_the_calendar_and_are_ridden_once_in_order(anna, clock):
    anna.found()
    assert "not opened" in anna.try_post("stages/1/ride").text
    place = anna.ride(0)
    assert "one ride a stage" in anna.try_post("stages/0/ride").text
    assert refusal(place.try_post("next")) == (409, "conflict")
    assert anna.get()["me"]["next"]["errand"] == "wait"
    clock.now += DAY
    assert anna.begin(1).id == place.id
    assert refusal(anna.try_post("stages/3/ride")) == (404, "not_found")

    anna.found(calendar=ALL_OPEN)
    assert "Ride stage 1 first" in anna.try_post("stages/1/ride").text


def test_no_help_until_the_ride_is_finished(anna):
    anna.found()
    place = anna.begin(0)
    place.move()
    seen = place.settled()
    for path, body in (("hint", {"turn": seen["turn"]["id"]}), ("take-back", {}), ("play-on", {"move": 0})):
        assert refusal(place.try_post(path, **body)) == (403, "forbidden")
    assert refusal(place.try_post("settings", hints=True)) == (403, "forbidden")
    assert refusal(anna.http.delete(place.path)) == (403, "forbidden")
    assert place.get("/record")["moves"] == []
    finish(place)
    assert place.post("play-on", move=0)["practice"]
    assert refusal(place.try_post("take-back", across_stages=True)) == (403, "forbidden")


def test_leaving_and_coming_back_changes_nothing(anna, ben):
    anna.found(ben)
    place = ben.begin(0)
    place.move()
    before = place.settled()
    ben.post("leave")
    assert list(anna.table()) == ["Anna"]
    ben.join(anna)
    after = ben.begin(0).settled()
    assert (after["table"]["id"], after["turn"], after["view"]) == (place.id, before["turn"], before["view"])


@pytest.mark.parametrize("way", ["ride-out", "skip", "orders"])
def test_what_is_handed_over_is_ridden_by_amateur_and_marked(anna, monkeypatch, way):
    anna.found(bot="random")
    place = anna.person.at(anna.post("stages/0/ride")["table"])
    movers, bot_move = set(), autoplay.bot_move

    def noted(bot, tour):
        if tour.setup.data["title"] == "Three days":
            movers.add((tour.race.mover.seat, bot))
        return bot_move(bot, tour)

    monkeypatch.setattr(autoplay, "bot_move", noted)
    if way == "orders":
        place.post("seats/0/orders", orders=["auto"] * len(place.get()["table"]["seats"][0]["riders"]))
    place.post("next")
    if way != "orders":
        place.settled()
        place.post("ride-out", skip=way == "skip")
    anna.wait_until_ridden(1)
    assert movers == {(0, "amateur"), (1, "random")}
    assert (anna.rode(), anna.table()["Anna"]["by_bot"]) == (["shared"], 1)


def test_skipping_leaves_searching_rivals_at_their_level(services, anna):
    anna.found(bot="pro")
    state = services.tables.live[anna.post("stages/0/ride")["table"]].state
    seating = state.seating.model_copy(deep=True)
    seating.seats[0].riding_out = seating.seats[0].skipping = True
    tour = state.tour.fork(0)
    while tour.decision.seat == 0:
        tour.play(tour.decision.actions[0])
    assert autoplay.next_move(seating, tour, tour.decision, 0) == autoplay.SearchingBot("pro")


def test_leaving_everything_to_a_bot_earns_no_skill(anna, ben, cleo, clock, coach):
    anna.found(ben, cleo)
    anna.ride(0)
    place = ben.person.at(ben.post("stages/0/ride")["table"])
    place.post("seats/0/orders", orders=["auto"] * len(place.get()["table"]["seats"][0]["riders"]))
    place.post("next")
    place.settled()
    clock.now += DAY
    anna.wait_until_ridden(1)
    anna.wait_until_rated(0)
    skill = {row["name"]: row["value"] for row in anna.get("rankings/skill")["rows"]}
    assert skill["Ben"] == skill["Cleo"] == 0
    assert skill["Anna"] == anna.get()["stages"][0]["mine"]["skill"]


def test_friends_are_ghosts_and_can_be_replayed_afterwards(anna, ben, coach):
    anna.found(ben, calendar=ALL_OPEN)
    anna.ride(0)
    place = anna.ride(1)
    anna.wait_until_rated(1)
    assert anna.get("stages/1/ghosts")["ghosts"] == []
    [ghost] = ben.get("stages/1/ghosts")["ghosts"]
    rounds = ghost["rounds"]
    assert (ghost["name"], rounds[0], rounds) == ("Anna", 0, sorted(rounds))
    assert rounds[-2] <= 16 < rounds[-1]

    assert ben.get("stages/0")["rides"][0]["table"] is None
    ben.ride(0)
    theirs = ben.get("stages/0/rides/0")
    assert theirs["table"] == place.id
    assert ben.get("stages/1/rides/0")["table"] is None
    assert ben.person.at(place.id).get(f"/moments/{theirs['move']}")["view"]["stage"] == 0


@pytest.mark.parametrize("stage", ["champagne", "peyragudes"])
def test_a_ghost_has_one_space_for_each_round_or_throw(anna, stage):
    anna.found(game="etapa", tour={"name": "One", "stages": [stage]}, options={"doping": "off"})
    place = anna.begin(0)
    place.finish_stage()
    record = check_record(place.get("/record"))
    tour = from_record(record)
    best = next(each.rider for each in tour.book.results[0].placings if each.rider in tour.setup.team(0))
    rounds = ghost_of(record, 0, 0)
    assert len(rounds) - 1 == tour.race.riders[best].last_round
    assert rounds[-2] <= tour.setup.courses[0].length < rounds[-1]


def test_the_daily_stage_is_one_league_until_it_is_over(anna, clock):
    def daily(game="etapa"):
        return answer(anna.http.post("/api/leagues/daily", json={"game": game, "zone": "Europe/Prague"}))

    first = daily()
    assert (first["edition"], first["bot"], first["me"]["next"]["errand"]) == (2, "club", "ride")
    assert first["stages"][0]["closes"] == clock.now + 10 * 3600  # midnight in Prague
    assert daily()["id"] == first["id"] != daily("aqlt")["id"]
    for league in answer(anna.http.get("/api/leagues"))["leagues"]:
        answer(anna.http.post(f"/api/leagues/{league['id']}/end"))
    assert daily()["id"] != first["id"]
    answer(anna.http.post(f"/api/leagues/{daily()['id']}/leave"))


def test_names_stay_text_in_the_csv(anna, ben):
    ben.name = '=HYPERLINK("x"),1'
    anna.found(ben)
    ben.ride(0)
    rows = list(csv.DictReader(io.StringIO(anna.http.get(f"{anna.path}/table.csv").text.lstrip("\ufeff"))))
    assert [(row["place"], row["member"]) for row in rows] == [("1", f"'{ben.name}"), ("", "Anna")]
    assert int(rows[0]["general"]) == anna.table()[ben.name]["value"]
