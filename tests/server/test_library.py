"""Saved work is kept once it is acknowledged, never overwritten unseen, and nobody else's to touch."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from maillot.server.storage import committer
from tests.server.belongings import answer, in_bin, library, profile, save, try_save
from tests.server.players import SHORT, refusal
from tests.server.running import follow, running_services, sql


@pytest.fixture
def quotas(services, monkeypatch):
    players = services.players
    return lambda **limits: monkeypatch.setattr(players, "quotas", replace(players.quotas, **limits))


def delete(person, id, revision):
    return person.http.delete(f"/api/library/stages/{id}", params={"revision": revision})


def restore(person, id, revision):
    return person.http.post(f"/api/library/stages/{id}/restore", json={"revision": revision})


def move_in(person, *ids, name="Old"):
    items = [
        {"shelf": "stages", "id": id, "game": "aqlt", "name": name, "data": SHORT, "saved": 5} for id in ids
    ]
    return person.http.post("/api/library/import", json={"items": items})


def test_an_item_comes_back_as_it_was_sent_after_a_restart(tmp_path, meet):
    work = {
        "name": "L'Échappée \"; DROP TABLE items; <b>",
        "data": {"z": [1.5, None], "a": "🚲"},
        "extra": {"k": 1},
    }
    with running_services(tmp_path) as services:
        anna = meet(services)
        save(anna, "one", **work)
    with running_services(tmp_path) as services:
        follow(services, anna.at(""))
        [item] = anna.http.get("/api/library").json()["items"]
        assert item == anna.http.get("/api/library/stages/one").json()
    assert {key: item[key] for key in work} == work
    assert list(item["data"]) == ["z", "a"]


def test_a_save_that_cannot_be_committed_is_not_acknowledged(services, anna, monkeypatch):
    monkeypatch.setattr(committer, "LOCK_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(services.database.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert refusal(try_save(anna, "one")) == (507, "not_saved")
    assert library(anna) == {}


def test_a_stale_tab_can_neither_overwrite_nor_delete(anna):
    first = save(anna, "one", "First")
    save(anna, "one", "Newer", revision=first)
    for stale in (
        try_save(anna, "one", "Stale", revision=first),
        try_save(anna, "one"),
        delete(anna, "one", first),
    ):
        assert refusal(stale) == (409, "stale")
    assert library(anna) == {"one": "Newer"}


def test_of_several_saves_at_once_exactly_one_wins(anna):
    first = save(anna, "one")
    with ThreadPoolExecutor(6) as threads:
        saves = list(threads.map(lambda n: try_save(anna, "one", f"Tab {n}", revision=first), range(6)))
    [winner] = [response.json()["name"] for response in saves if response.is_success]
    assert library(anna) == {"one": winner}


def test_a_save_that_is_sent_again_counts_once(anna):
    first = save(anna, "one", "First")
    assert save(anna, "one", "Second", revision=first) == save(anna, "one", "Second", revision=first)
    assert in_bin(anna) == [("First", "replaced")]


def test_deleted_and_replaced_versions_come_back_and_none_is_lost_by_it(anna):
    first = save(anna, "one", "First")
    second = save(anna, "one", "Second", revision=first)
    answer(delete(anna, "one", second))
    assert (library(anna), in_bin(anna)) == ({}, [("Second", "deleted"), ("First", "replaced")])
    answer(restore(anna, "one", second))
    assert answer(restore(anna, "one", first))["revision"] > second
    assert (library(anna), in_bin(anna)) == ({"one": "First"}, [("Second", "replaced")])
    assert refusal(try_save(anna, "one", "Stale", revision=first)) == (409, "stale")
    answer(anna.http.delete("/api/library/bin"))
    assert (library(anna), in_bin(anna)) == ({"one": "First"}, [])


def test_a_run_of_taps_leaves_one_version_in_the_bin(anna):
    revision = 0
    for tap in range(5):
        revision = save(anna, "one", f"Tap {tap}", "sheets", revision=revision, minor=True)
    assert in_bin(anna) == [("Tap 0", "replaced")]
    assert [sheet["name"] for sheet in anna.http.get("/api/library/sheets").json()] == ["Tap 4"]


def test_a_full_bin_lets_old_versions_go_before_deleted_items(anna, quotas):
    quotas(bin_items=3)
    answer(delete(anna, "gone", save(anna, "gone", "Deleted")))
    revision = 0
    for version in range(5):
        revision = save(anna, "one", f"Version {version}", revision=revision)
    assert [name for name, _ in in_bin(anna)] == ["Version 3", "Version 2", "Deleted"]


def test_nobody_reads_or_changes_anothers_things(anna, ben):
    revision = save(anna, "one", "Second", revision=save(anna, "one", "First"))
    save(anna, "sheet", shelf="sheets")
    assert (library(ben), in_bin(ben), ben.http.get("/api/library/sheets").json()) == ({}, [], [])
    for response in (ben.http.get("/api/library/stages/one"), restore(ben, "one", revision - 1)):
        assert refusal(response) == (404, "not_found")
    delete(ben, "one", revision)
    ben.http.delete("/api/library/bin")
    save(ben, "one", "Ben's", revision=revision)
    ben.http.delete("/api/me")
    assert (library(anna), in_bin(anna)) == ({"one": "Second"}, [("First", "replaced")])


def test_an_unchanged_library_is_not_sent_again(anna):
    assert profile(anna)["library"] == ""
    revision = save(anna, "one")
    known = {"if-none-match": anna.http.get("/api/library").headers["etag"]}
    assert anna.http.get("/api/library", headers=known).status_code == 304
    save(anna, "one", "Changed", revision=revision)
    assert anna.http.get("/api/library", headers=known).json()["stamp"] == profile(anna)["library"]


def test_a_browsers_items_move_in_once_even_if_deleted_since(anna):
    assert answer(move_in(anna, "one", "two")) == {"added": 2}
    answer(delete(anna, "one", 1))
    anna.http.delete("/api/library/bin")
    assert answer(move_in(anna, "one", "two")) == {"added": 0}
    assert answer(move_in(anna, "two", name="Changed in an old tab")) == {"added": 1}
    assert sorted(library(anna).values()) == ["Changed in an old tab", "Old"]


def test_a_move_that_does_not_fit_leaves_nothing_and_can_be_made_later(anna, quotas):
    quotas(items=2)
    assert refusal(move_in(anna, "one", "two", "three")) == (413, "too_large")
    assert library(anna) == {}
    quotas(items=3)
    assert answer(move_in(anna, "one", "two", "three")) == {"added": 3}


@pytest.mark.parametrize(
    ("limit", "words"),
    [
        ({"items": 1}, "limited to 1 in all"),
        ({"library_bytes": 64}, "past its limit of"),
        ({"all_libraries_bytes": 64}, "The server has no room"),
    ],
)
def test_past_a_quota_the_refusal_says_which_and_room_can_still_be_made(anna, quotas, limit, words):
    revision = save(anna, "one", "A long name")
    quotas(**limit)
    refused = try_save(anna, "two")
    assert refusal(refused) == (413, "too_large")
    assert words in refused.json()["error"]["message"]
    answer(delete(anna, "one", save(anna, "one", "Short", revision=revision)))


def test_the_servers_total_follows_every_change(services, anna):
    answer(delete(anna, "one", save(anna, "one", "Second", revision=save(anna, "one"))))
    anna.http.delete("/api/library/bin")
    save(anna, "two")
    folder = services.database.path.parent
    assert sql(folder, "SELECT size FROM items_total") == sql(folder, "SELECT sum(size) FROM items")


@pytest.mark.parametrize(
    "data",
    ['{"a": NaN}', '{"a": "\\ud83d"}', "[]", '{"a": ' + "[" * 200 + "]" * 200 + "}"],
    ids=lambda text: text[:12],
)
def test_what_could_not_be_sent_back_is_refused(anna, data):
    body = json.dumps({"game": "aqlt", "name": "Odd"})[:-1] + f', "data": {data}}}'
    response = anna.http.post(
        "/api/library/stages/one", content=body, headers={"content-type": "application/json"}
    )
    assert refusal(response) == (422, "bad_input")
    assert library(anna) == {}
