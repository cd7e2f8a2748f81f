import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from maillot.files.errors import BadInput
from maillot.server.storage import schema
from maillot.server.storage.database import Database
from maillot.server.storage.folder import FILE_NAME
from tests.server.belongings import add_device, honours, library, save
from tests.server.running import running_services

HERE = Path(__file__).parent
FROZEN_TOKEN = "frozen-" + "0" * 36


@pytest.fixture
def frozen(tmp_path):
    """A database as the first release left it. Every later version must open it: never regenerate it."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as database:
        database.executescript((HERE / "database-1.sql").read_text(encoding="utf-8"))
        yield database


def version(database):
    return database.execute("PRAGMA user_version").fetchone()[0]


def test_the_first_releases_database_opens_and_its_games_go_on(frozen, tmp_path, meet):
    with running_services(tmp_path) as services:
        person = meet(services)
        person.http.headers["cookie"] = f"maillot={FROZEN_TOKEN}"
        games = {game["status"]: person.at(table_id) for table_id, game in person.games().items()}
        assert games["over"].get()["standings"]["over"]
        assert games["lobby"].get()["chat"][0]["text"] == "À demain"
        games["lobby"].post("start")
        games["racing"].move()
        for status in ("lobby", "racing"):
            assert games[status].finish_stage()["standings"]["stages"]
    assert version(frozen) == len(schema.MIGRATIONS)


def test_the_first_releases_cookie_is_a_player_with_honours_for_its_games(frozen, tmp_path, meet):
    with running_services(tmp_path) as services:
        person, phone = meet(services), meet(services)
        person.http.headers["cookie"] = f"maillot={FROZEN_TOKEN}"
        save(person, "one")
        add_device(person, phone)
        assert phone.games().keys() == {table for (table,) in frozen.execute("SELECT id FROM tables")}
        assert library(phone) == {"one": "Kermesse"}
        for _ in range(2):
            assert (honours(phone)["finished"], honours(phone)["pending"]) == (1, 0)
    assert frozen.execute("PRAGMA foreign_key_check").fetchall() == []


def test_a_migration_keeps_the_games_and_a_failed_one_changes_nothing(frozen):
    moves = frozen.execute("SELECT * FROM moves").fetchall()
    good = [*schema.MIGRATIONS, "ALTER TABLE tables ADD COLUMN note TEXT"]
    with pytest.raises(sqlite3.OperationalError):
        schema.migrate(frozen, [*good, "DELETE FROM moves; DROP TABLE missing"])
    assert version(frozen) == len(good)
    assert frozen.execute("SELECT DISTINCT note FROM tables").fetchall() == [(None,)]
    assert frozen.execute("SELECT * FROM moves").fetchall() == moves != []


def test_a_newer_database_is_refused_and_left_alone(frozen, tmp_path):
    frozen.execute("PRAGMA user_version = 99")
    with pytest.raises(BadInput, match=r"schema version 99.*upgrade Maillot"):
        Database(tmp_path)
    assert version(frozen) == 99


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("my notes " * 100)
    with pytest.raises(BadInput, match=f"{FILE_NAME}: cannot open the database"):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "my notes " * 100


def test_the_database_is_copied_before_it_is_upgraded_and_only_then(frozen, tmp_path):
    before = list(frozen.iterdump())
    for _ in range(2):
        asyncio.run(Database(tmp_path).close())
    [copy] = tmp_path.glob("maillot.schema-1-*")
    with closing(sqlite3.connect(copy)) as old:
        assert (version(old), list(old.iterdump())) == (1, before)
    assert version(frozen) > 1


def test_an_upgrade_fills_in_the_list_of_games_even_beside_a_damaged_one(frozen):
    frozen.execute("UPDATE tables SET seating = '{' WHERE json_extract(summary, '$.over')")
    schema.migrate(frozen)
    expected = "SELECT id, updated, json_extract(summary, '$.over') FROM tables"
    listed = frozen.execute("SELECT table_id, updated, finished FROM members WHERE hosting").fetchall()
    assert sorted(listed) == sorted(frozen.execute(expected)) != []
