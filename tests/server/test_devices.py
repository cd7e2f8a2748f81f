"""A player is the same on each of their devices, and on no other."""

from dataclasses import replace

import pytest

from maillot.server.tokens import hashed
from tests.server.belongings import (
    add_device,
    answer,
    devices,
    honours,
    library,
    link_key,
    profile,
    save,
    try_join,
)
from tests.server.players import online_pair, refusal
from tests.server.running import running_services, sql

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"
)
BLANK = {"name": "", "team": "", "riders": [], "language": None, "library": ""}


def remove(person, device):
    return person.http.delete(f"/api/me/devices/{device['id']}")


def test_each_name_changes_alone_and_follows_the_player_into_a_game(anna):
    profile(anna, name="  Anna ", riders=["Ada", "", "Alma"])
    assert profile(anna, team="Les Abeilles", language="en")["name"] == "Anna"
    for game in ("aqlt", "etapa"):
        team = anna.create(game=game).get("/record")["setup"]["teams"][0]
        assert (team["name"], team["riders"][0], team["riders"][2]) == ("Les Abeilles", "Ada", "Alma")
        assert team["riders"][1]


@pytest.mark.parametrize(
    "change", [{"name": "x" * 61}, {"language": "tlh"}, {"riders": ["a"] * 21}, {"age": 3}]
)
def test_a_bad_profile_is_refused(anna, change):
    assert refusal(anna.http.post("/api/me", json=change)) == (422, "bad_input")
    assert profile(anna) == BLANK


def test_a_linked_device_plays_the_same_seat_and_brings_what_it_had(anna, ben):
    profile(anna, name="Anna")
    profile(ben, name="Phone", team="Les Abeilles")
    here, there = anna.create(order="always"), ben.create()
    there.finish_stage()
    for person, name in ((anna, "On the desk"), (ben, "On the phone")):
        save(person, "clash", name)
        save(person, "twin", "On both")
    ben.http.headers["user-agent"] = IPHONE
    add_device(anna, ben)

    for person in (anna, ben):
        assert (profile(person)["name"], profile(person)["team"]) == ("Anna", "Les Abeilles")
        assert set(person.games()) == {here.id, there.id}
        assert sorted(library(person).values()) == ["On both", "On the desk", "On the phone"]
        assert honours(person)["finished"] == 1
        person.at(here.id).move()
    assert [(device["label"], device["this"]) for device in devices(ben)] == [
        ("", False),
        ("Safari · iPhone", True),
    ]


def test_looking_at_a_link_changes_nothing(anna, ben):
    profile(anna, name="Anna")
    ben.create()
    seen = answer(ben.http.post("/api/me/invitation", json={"key": link_key(anna)}))
    assert (seen["name"], seen["joined"], seen["own_games"]) == ("Anna", False, 1)
    assert (profile(ben), len(devices(anna))) == (BLANK, 1)


def test_a_link_serves_one_device_for_a_while_and_until_the_next(services, anna, ben, cleo, monkeypatch):
    replaced, key = link_key(anna), link_key(anna)
    for _ in range(2):  # the first answer was lost
        answer(try_join(ben, key))
    for spent in (replaced, key, "guess", ""):
        assert refusal(try_join(cleo, spent)) == (403, "forbidden")
    monkeypatch.setattr(services.players, "quotas", replace(services.players.quotas, link_seconds=-1))
    assert refusal(try_join(cleo, link_key(anna))) == (403, "forbidden")
    assert len(devices(anna)) == 2


@pytest.mark.parametrize("limit", [{"devices": 1}, {"items": 1}])
def test_a_join_past_a_quota_moves_nothing(services, anna, ben, monkeypatch, limit):
    save(anna, "one")
    save(ben, "two")
    game = ben.create()
    monkeypatch.setattr(services.players, "quotas", replace(services.players.quotas, **limit))
    assert refusal(try_join(ben, link_key(anna))) == (413, "too_large")
    assert (list(ben.games()), list(library(ben))) == ([game.id], ["two"])


@pytest.mark.parametrize("leaving", [0, 1], ids=["the first device", "the added device"])
def test_a_removed_device_reaches_nothing_ever_again(anna, ben, cleo, leaving):
    game = anna.create(order="always")
    profile(anna, name="Anna")
    save(anna, "one")
    add_device(anna, ben)
    gone, kept = (anna, ben) if leaving == 0 else (ben, anna)
    key, personal_key = link_key(gone), gone.at(game.id).personal_key()
    with gone.at(game.id).socket() as socket:
        socket.until("snapshot")
        answer(remove(kept, devices(kept)[leaving]))
        assert socket.closing_code()
    assert refusal(try_join(cleo, key)) == (403, "forbidden")
    assert refusal(gone.at(game.id).try_post("claim", key=personal_key)) == (403, "forbidden")
    for _ in range(2):
        assert (profile(gone), library(gone), gone.games()) == (BLANK, {}, {})
        assert refusal(gone.at(game.id).try_post("moves", **game.next_answer())) == (403, "forbidden")
        answer(gone.http.delete("/api/me"))  # which must not make it the first device again
    assert library(kept) == {"one": "Kermesse"}
    kept.at(game.id).move()


def test_neither_a_strangers_device_nor_the_only_one_can_be_removed(anna, ben, cleo):
    add_device(anna, ben)
    assert refusal(remove(cleo, devices(anna)[0])) == (404, "not_found")
    answer(remove(anna, devices(anna)[1]))
    assert refusal(remove(anna, devices(anna)[0])) == (409, "conflict")
    assert not [token for token in (anna.token, ben.token) if hashed(token) in "".join(anna.heard)]


def test_erasing_leaves_no_trace_in_any_table_and_spares_the_others(tmp_path, meet):
    with running_services(tmp_path) as services:
        anna, phone, ben = (meet(services) for _ in range(3))
        profile(anna, name="Zéphyrine", team="Zéphyr Cycles", riders=["Zéphyrin"])
        save(anna, "one", "Col du Zéphyr", revision=save(anna, "one", "Côte du Zéphyr"))
        save(ben, "one")
        add_device(anna, phone)
        anna.create().finish_stage()
        hosting, visiting = online_pair(anna, ben)
        hosting.post("chat", text="Ici Zéphyrine")
        answer(phone.http.delete("/api/me"))

        for device in (anna, phone):
            assert (profile(device), device.games(), honours(device)["finished"]) == (BLANK, {}, 0)
            assert len(devices(device)) == 1
        assert visiting.finish_stage()["standings"]["over"]
        assert library(ben) == {"one": "Kermesse"}
    tables = [name for (name,) in sql(tmp_path, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    rows = {name: str(sql(tmp_path, f"SELECT * FROM {name}")) for name in tables}
    assert [name for name in tables if "Zéphyr" in rows[name] or "Z\\\\u00e9phyr" in rows[name]] == []
    assert [name for name in tables if hashed(anna.token) in rows[name]] == ["devices"]
