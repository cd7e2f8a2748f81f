"""One file carries a player to another server."""

import io
import json
import zipfile
from contextlib import closing

import pytest

from maillot.server.http.routes import player_file
from tests.server.belongings import answer, honours, in_bin, library, profile, save
from tests.server.players import Person, online_pair, refusal
from tests.server.running import running_services
from tests.server.test_honours import won


@pytest.fixture(scope="module")
def emigrant(tmp_path_factory):
    """Anna's file, and what she saw on the server that she left."""
    with running_services(tmp_path_factory.mktemp("old")) as services:
        anna, ben = Person(services.site.local_url), Person(services.site.local_url)
        with closing(anna.http), closing(ben.http):
            profile(anna, name="Anna", team="Les Abeilles", riders=["Ada"], language="en")
            save(anna, "one", "Second", revision=save(anna, "one", "First"), extra={"real": [[0, 12]]})
            save(anna, "book", "Tour", "sheets", data={"setup": {"title": "Tour"}, "sheets": []})
            save(ben, "secret", "Ben's own")
            won(anna, "human", "random")
            shared, _ = online_pair(ben, anna)
            shared.settled()
            file = anna.http.get("/api/me/export").content
            return file, seen_by(anna), [anna.token, ben.token, shared.id, "Ben's own"]


def seen_by(person):
    won = honours(person)
    return {
        "profile": {**profile(person), "library": None},
        "item": {**person.http.get("/api/library/stages/one").json(), "revision": None},
        "sheet": person.http.get("/api/library/sheets/book").json()["data"],
        "bin": in_bin(person),
        "honours": {**won, "races": [{**race, "table": bool(race["table"])} for race in won["races"]]},
        "records": sorted(json.dumps(person.at(table).get("/record")) for table in person.games()),
    }


def bring(person, file):
    return person.http.post("/api/me/import", content=file)


def members(file):
    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(file, **changes):
    files = members(file)
    return zipped({**files, "player.json": json.dumps({**json.loads(files["player.json"]), **changes})})


def test_everything_arrives_and_a_second_import_doubles_nothing(emigrant, anna):
    file, before, _ = emigrant
    first = answer(bring(anna, file))
    assert (first["items"], first["games"], first["skipped"]) == (2, len(before["records"]), [])
    assert seen_by(anna) == before
    for again in (file, anna.http.get("/api/me/export").content):
        assert answer(bring(anna, again)) == {
            "items": 0,
            "honours": 0,
            "games": 0,
            "skipped": [],
            "remaining": 0,
        }
    [unfinished] = [table for table, game in anna.games().items() if game["status"] != "over"]
    anna.at(unfinished).post("next")
    assert anna.at(unfinished).finish_stage()["standings"]["over"]


def test_the_file_holds_no_key_and_nothing_of_anybody_elses(emigrant):
    file, _, secrets = emigrant
    text = b"".join(members(file).values()).decode()
    assert "Les Abeilles" in text
    assert not [secret for secret in secrets if secret in text]


def test_an_import_replaces_nothing(emigrant, anna):
    profile(anna, name="Annette")
    save(anna, "one", "Made here")
    for _ in range(2):
        answer(bring(anna, edited(emigrant[0], games=[])))
    assert (profile(anna)["name"], profile(anna)["team"]) == ("Annette", "Les Abeilles")
    assert (library(anna)["one"], sorted(library(anna).values())) == ("Made here", ["Made here", "Second"])


def test_a_damaged_game_is_named_and_costs_no_other(emigrant, anna):
    files = {f"unzipped/{name}": content for name, content in members(emigrant[0]).items()}
    name = next(name for name in files if "games/" in name)
    found = answer(bring(anna, zipped({**files, name: files[name][:200]})))
    [skipped] = found["skipped"]
    assert skipped["race"] in name
    assert "cut short" in skipped["cause"]
    assert found["games"] == len(anna.games()) == len(emigrant[1]["records"]) - 1


def test_games_that_there_was_no_time_for_come_with_the_next_try(emigrant, anna, monkeypatch):
    games = len(emigrant[1]["records"])
    with monkeypatch.context() as hurried:
        hurried.setattr(player_file, "WORKING_SECONDS", 0)
        assert answer(bring(anna, emigrant[0]))["remaining"] == games
    assert answer(bring(anna, emigrant[0]))["games"] == games


BAD_FILES = {
    "the file is empty": lambda file: b"",
    "not a player's file": lambda file: b'game = "aqlt"',
    "this is not a player's": lambda file: zipped({"ride.gpx": ""}),
    "damaged or cut short": lambda file: file[: len(file) // 2],
    "a newer Maillot": lambda file: edited(file, format=2),
    "format: is not as Maillot writes it": lambda file: edited(file, format="one"),
    "items[0]": lambda file: edited(file, items=[{"shelf": "attic"}]),
    "profile: has 99 characters": lambda file: edited(file, profile={"name": "x" * 99}),
    "larger than the limit": lambda file: zipped({"player.json": b" " * (51 * 1024 * 1024)}),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(emigrant, anna, cause):
    refused = bring(anna, BAD_FILES[cause](emigrant[0]))
    assert refusal(refused) == (422, "bad_input")
    assert cause in refused.json()["error"]["message"]
    assert (profile(anna)["name"], library(anna), anna.games()) == ("", {}, {})
