"""Seats and names that follow the person."""

import pytest

from maillot.server.tables.membership import Membership
from maillot.server.tokens import hashed
from tests.server.players import LONG, TWO_DAYS, online_pair, refusal, whoever_is_asked
from tests.server.running import follow, on_loop, running_services, sql

ZEBRAS = {"name": "Les Zèbres", "riders": ["Ada", "Bo", "Cy", "Di", "Émile"]}


def teams(place):
    return [{"name": seat["name"], "riders": seat["riders"]} for seat in place.get()["table"]["seats"]]


def notes(place):
    return [note["kind"] for note in place.get()["table"]["notes"]]


def test_names_move_with_a_guest_and_are_not_left_to_a_bot(anna, ben):
    hosting = anna.create("human", "open", "open", online=True)
    visiting, stock = ben.at(hosting.id), teams(hosting)
    visiting.post("join", seat=1, **ZEBRAS)
    visiting.post("join", seat=2)
    assert teams(hosting) == [*stock[:2], ZEBRAS]
    visiting.post("seats/2/leave")
    assert teams(hosting) == stock


def test_the_second_guest_at_one_seat_gets_another_with_their_names(anna, ben, cleo, services, meet):
    hosting = anna.create("human", "open", "open", online=True)
    ben.at(hosting.id).post("join", seat=1, name="First")
    assert cleo.at(hosting.id).post("join", seat=1, **ZEBRAS)["mine"] == [2]
    assert [teams(hosting)[1]["name"], teams(hosting)[2]] == ["First", ZEBRAS]
    assert refusal(meet(services).at(hosting.id).try_post("join", seat=1)) == (409, "conflict")


def test_names_typed_while_the_host_started_reach_the_race_and_its_record(tmp_path, meet):
    with running_services(tmp_path) as services:
        hosting, visiting = online_pair(meet(services), meet(services), tour=TWO_DAYS, order="always")
        whoever_is_asked(hosting, visiting).move()
        before, old = hosting.settled(), teams(hosting)[1]
        with hosting.socket() as socket:
            socket.until("snapshot")
            visiting.post("join", seat=1, **ZEBRAS)
            after = socket.until("snapshot")
        assert (after["played"], after["turn"]["id"]) == (before["played"], before["turn"]["id"])
        assert [rider["name"] for rider in after["view"]["riders"][5:]] == ZEBRAS["riders"]
        assert not [name for name in (old["name"], *old["riders"]) if name in str(after["lines"])]
        record = hosting.get("/record")
    with running_services(tmp_path) as services:
        follow(services, hosting, visiting)
        assert (hosting.get("/record"), record["setup"]["teams"][1]) == (record, ZEBRAS)
        visiting.post("ride-out")
        hosting.finish_stage()
        assert refusal(visiting.try_post("join", name="Too late")) == (409, "conflict")


def test_a_players_own_names_follow_them_unless_the_team_is_taken(anna, ben, services):
    for person, name in ((anna, "Anna"), (ben, "Ben")):
        profile = {"name": name, "team": "Les Zèbres", "riders": [f"{name}’s leader"]}
        on_loop(services, services.players.change_profile(hashed(person.token), profile))
    hosting, visiting = online_pair(anna, ben)
    first, second = visiting.get()["table"]["seats"]
    assert (first["name"], first["riders"][0], first["person"]) == ("Les Zèbres", "Anna’s leader", "Anna")
    assert (second["name"] != "Les Zèbres", second["riders"][0]) == (True, "Ben’s leader")
    assert (anna.games()[hosting.id]["opponents"], visiting.post("chat", text="Hi")["name"]) == (
        ["Ben"],
        "Ben",
    )
    assert (
        teams(anna.create(seats=[{"player": "human", "name": "Mine"}, {"player": "club"}]))[0]["name"]
        == "Mine"
    )


def test_a_guest_whose_seat_is_freed_is_told_once(anna, ben):
    hosting = anna.create("human", "open", online=True)
    visiting, stock = ben.at(hosting.id), teams(hosting)
    visiting.post("join", **ZEBRAS)
    with visiting.socket() as socket:
        socket.until("snapshot")
        hosting.post("seats/1/player", player="open")
        [note] = socket.until("snapshot")["table"]["notes"]
    assert (note["kind"], teams(hosting), notes(hosting)) == ("freed", stock, [])
    visiting.post("seen", notes=note["n"])
    assert notes(visiting) == []


def test_only_a_hand_over_by_somebody_else_is_noted(anna, ben):
    hosting, visiting = online_pair(anna, ben, stage=LONG, order="always")
    visiting.post("seats/1/hand-over")
    assert notes(visiting) == []
    visiting.post("seats/1/resume")
    hosting.post("seats/1/hand-over")
    assert notes(visiting) == ["handed_over"]
    visiting.post("seats/1/resume")
    assert notes(visiting) == []


def test_the_host_offers_a_lost_seat_again(anna, ben, cleo):
    hosting, visiting = online_pair(anna, ben, stage=LONG, order="always")
    returning, key = cleo.at(hosting.id), visiting.personal_key()
    assert refusal(returning.try_post("join", seat=1)) == (409, "conflict")
    for place in (visiting, returning):
        assert refusal(place.try_post("seats/1/offer")) == (403, "forbidden")
    hosting.post("seats/1/offer")
    assert notes(visiting) == ["offered"]
    while whoever_is_asked(hosting, visiting) is hosting:
        hosting.move()
    visiting.move()  # it was not lost after all
    assert refusal(returning.try_post("join", seat=1)) == (409, "conflict")

    hosting.post("seats/1/offer")
    assert returning.post("join", seat=1)["mine"] == [1]
    assert (notes(visiting), ben.games(), list(cleo.games())) == (["taken"], {}, [hosting.id])
    assert refusal(visiting.try_post("claim", key=key)) == (403, "forbidden")


def test_a_link_stored_by_the_first_release_still_gives_the_seat(tmp_path, meet):
    with running_services(tmp_path) as services:
        hosting, _ = online_pair(meet(services), meet(services))
    as_then = "json_set(json_remove(seating, '$.links'), '$.host_link', ?1, '$.seats[0].link', ?1)"
    sql(tmp_path, f"UPDATE tables SET seating = {as_then}", hashed("key"))
    with running_services(tmp_path) as services:
        table = meet(services).at(hosting.id).post("claim", key="key")
    assert (table["mine"], table["host"]) == ([0], True)


def test_a_personal_link_follows_a_change_of_seat(anna, ben, cleo):
    hosting = anna.create("human", "open", "open", online=True)
    visiting = ben.at(hosting.id)
    visiting.post("seats/1/sit")
    key = visiting.personal_key()
    visiting.post("seats/2/sit")
    assert cleo.at(hosting.id).post("claim", key=key)["mine"] == [2]


@pytest.mark.parametrize("opened_at", ["first", "rematch"])
def test_a_personal_link_gives_the_seat_in_a_rematch(anna, ben, cleo, opened_at):
    hosting, visiting = online_pair(anna, ben)
    key = visiting.personal_key()
    visiting.post("ride-out")
    hosting.finish_stage()
    again = hosting.post("rematch")["id"]
    cleo.at(hosting.id if opened_at == "first" else again).post("claim", key=key)
    assert cleo.games()[again]["mine"] == [1]


def test_a_deleted_rematch_is_forgotten_and_another_can_be_made(anna, ben):
    hosting, visiting = online_pair(anna, ben)
    visiting.post("ride-out")
    hosting.finish_stage()
    first = visiting.post("rematch")["id"]
    with visiting.socket() as socket:
        assert socket.until("snapshot")["table"]["rematch"] == first
        anna.http.delete(f"/api/tables/{first}")
        socket.until("table", lambda told: told["table"]["rematch"] is None)
    assert visiting.post("rematch")["id"] in set(anna.games()) - {first, hosting.id}


def test_an_erased_player_leaves_no_name_or_word_behind(anna, ben, services):
    alone = anna.create()
    hosting, visiting = online_pair(anna, ben, stage=LONG)
    hosting.post("join", **ZEBRAS)
    hosting.post("chat", text="Forget me")
    on_loop(services, Membership(services.tables).erase(hashed(anna.token)))
    assert (anna.games(), alone.try_get().status_code) == ({}, 404)
    seen = visiting.settled()
    assert (seen["table"]["host"], seen["table"]["seats"][0]["player"], seen["chat"]) == (True, "bot", [])
    assert not [word for word in ("Zèbres", "Émile") if word in str([seen, visiting.get("/record")])]
    assert visiting.post("chat", text="Gone?")["n"] == 2


def test_a_merged_player_keeps_their_seats_and_their_place_in_the_chat(anna, ben, cleo, services):
    hosting, visiting = online_pair(anna, ben)
    visiting.post("chat", text="One")
    hosting.post("chat", text="Two")
    on_loop(services, Membership(services.tables).merge(hashed(ben.token), hashed(cleo.token)))
    listed = cleo.games()[hosting.id]
    assert (ben.games(), listed["mine"], listed["unread"]) == ({}, [1], 1)
