"""Each listener is answered in their own language."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from maillot.i18n import ENGLISH, client, language, languages, speaking
from maillot.i18n.languages import CONTEXT_MARK, Language
from maillot.server.limits import Limits
from maillot.server.storage.folder import FILE_NAME
from maillot.server.workers.pool import Workers
from tests.server.players import online_pair, whoever_is_asked
from tests.server.running import running_services

MARKED = {"accept-language": "de, eo;q=0.8, en;q=0.5"}


class Marks(dict):
    def get(self, key, default=None):
        return (f"«{key.rpartition(CONTEXT_MARK)[2]}»",)


@pytest.fixture(autouse=True)
def _marking_language(monkeypatch):
    """English with every sentence in guillemets, so that no test depends on a translation's words."""
    marking = Language(languages()[ENGLISH].folder)
    marking.code = "eo"
    marking.messages = lambda _: Marks()
    monkeypatch.setitem(languages(), "eo", marking)
    yield
    client.client_module.cache_clear()


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/tables/missing/next", {}),
        ("/api/nothing", {}),
        ("/api/tables", {"game": "aqlt", "stage": "alpes"}),
        ("/api/tables", {"game": "aqlt", "clock": 1, "riders": "many", "seed": 1}),
        ("/api/tables", {"game": "aqlt", "seats": [{"player": "human", "name": "x" * 99}]}),
    ],
)
def test_a_refusal_is_worded_for_whoever_asked(anna, path, body):
    english, unknown, marked = (
        anna.http.post(path, json=body, headers=headers).json()["error"]
        for headers in ({}, {"accept-language": "tlh"}, MARKED)
    )
    assert english == unknown
    assert "«" not in english["message"]
    assert all("«" in text for text in (marked["message"], *(fault["cause"] for fault in marked["faults"])))


def test_the_menus_choice_beats_the_browsers_and_caches_are_told(anna):
    anna.http.cookies.set(client.COOKIE, "eo")
    response = anna.http.get(client.PATH, headers={"accept-language": "en"})
    assert '"code":"eo"' in response.text
    assert response.headers["content-type"].startswith("text/javascript")
    assert response.headers["vary"] == "Accept-Language, Cookie"


def test_two_people_at_one_table_hear_the_same_race_in_two_languages(anna, ben):
    hosting, visiting = online_pair(anna, ben, order="always")
    whoever_is_asked(hosting, visiting).move()
    ben.http.headers.update(MARKED)
    with hosting.socket() as first, visiting.socket(headers=MARKED) as second:
        heard = [socket.until("snapshot")["lines"] for socket in (first, second)]
        for _ in range(4):
            whoever_is_asked(hosting, visiting).move()
        for lines, socket in zip(heard, (first, second), strict=True):
            lines += [line for update in socket.updates() for line in update["lines"]]
        english, marked = heard
        assert [line["move"] for line in english] == [line["move"] for line in marked] != []
        assert not any("«" in line["text"] for line in english)
        assert all("«" in line["text"] for line in marked)
        assert [line["text"] for line in visiting.get()["lines"]] == [line["text"] for line in marked]

        anna.http.delete(hosting.path)
        assert [socket.until("error")["error"]["message"][0] for socket in (first, second)] == ["T", "«"]


def test_the_first_releases_games_are_told_in_any_language(tmp_path, meet):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript(Path(__file__).with_name("database-1.sql").read_text(encoding="utf-8"))
    with running_services(tmp_path) as services:
        person = meet(services)
        person.http.headers.update({"cookie": "maillot=frozen-" + "0" * 36, **MARKED})
        ridden = [
            person.at(table).get() for table, game in person.games().items() if game["status"] != "lobby"
        ]
    assert len(ridden) == 2
    for seen in ridden:
        assert {"«" in line["text"] for line in seen["lines"]} == {True}


def test_a_note_is_worded_for_its_reader_and_not_for_its_cause(anna, ben):
    hosting, visiting = online_pair(anna, ben, order="always")
    hosting.post("seats/1/hand-over")
    ben.http.headers.update(MARKED)
    assert visiting.get()["table"]["notes"][0]["text"].startswith("«")


def test_a_job_speaks_its_askers_language():
    async def spoken(code):
        workers = Workers(Limits())
        try:
            with speaking(code):
                return (await workers.run(language)).code
        finally:
            workers.close()

    code = max(set(languages()) - {"eo"})  # a worker knows only the real ones
    assert asyncio.run(spoken(code)) == code
