"""`maillot backup`, `maillot restore` and `maillot prune`."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from maillot.server.storage.folder import FILE_NAME
from tests.cli.running import run
from tests.server.players import Person, refusal
from tests.server.running import damage_page, follow, running_services, sql


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("template")
    with running_services(folder) as services, closing(Person(services.site.local_url).http) as http:
        http.post("/api/tables", json={"game": "aqlt"}).raise_for_status()
    return folder


@pytest.fixture
def folder(template, tmp_path):
    """A stopped server's folder, with one game."""
    return shutil.copytree(template, tmp_path / "data")


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_a_running_server_is_backed_up_twice_and_comes_back(tmp_path, meet):
    live, copy = tmp_path / "live", tmp_path / "backup.sqlite3"
    with running_services(live) as services:
        place = meet(services).create(order="always")
        assert "with 1 game," in run("backup", copy, "--data", live).out
        first = copy.read_bytes()
        place.move()
        before = place.settled()
        assert "is kept as" in run("backup", copy, "--data", live).out
        assert [path.read_bytes() for path in tmp_path.glob("backup.replaced-*")] == [first]

        refused = run("restore", copy, "--data", live)
        assert (refused.status, "stop it before you restore" in refused.err) == (2, True)
        place.move()
        later = place.settled()["played"]
    assert run("restore", copy, "--data", live).status == 0
    with running_services(live) as services:
        follow(services, place)
        assert place.get()["view"] == before["view"]
        place.move()
    [kept] = live.glob("maillot.before-restore-*")
    with closing(sqlite3.connect(kept)) as database:
        assert database.execute("SELECT count(*) FROM moves").fetchone() == (later,)


def test_a_killed_servers_journal_is_not_applied_to_what_is_restored(folder, tmp_path):
    copy, crashed = tmp_path / "backup", tmp_path / "crashed"
    run("backup", copy, "--data", folder)
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as database:
        database.execute("DELETE FROM tables")
        shutil.copytree(folder, crashed)
    (crashed / FILE_NAME).write_bytes(b"?" * 5000)
    assert run("restore", copy, "--data", crashed).status == 0
    assert sql(crashed, "SELECT count(*) FROM tables") == [(1,)]
    assert [path.read_bytes() for path in crashed.glob("*before-restore*.sqlite3")] == [b"?" * 5000]


@pytest.mark.parametrize(
    ("file", "data", "said"),
    [
        ("copy", "dtaa", "holds no maillot.sqlite3"),
        ("nowhere/copy", "data", "there is no folder"),
        ("data", "data", "this is a folder"),
        (f"data/{FILE_NAME}", "data", "the database itself"),
    ],
)
def test_a_slip_in_a_path_writes_nothing(folder, tmp_path, file, data, said):
    before = sorted(tmp_path.rglob("*")), files(folder)
    result = run("backup", tmp_path / file, "--data", tmp_path / data)
    assert (result.status, said in result.err) == (2, True)
    assert (sorted(tmp_path.rglob("*")), files(folder)) == before


def test_a_damaged_database_never_takes_the_place_of_a_good_backup(folder, tmp_path):
    run("backup", tmp_path / "copy", "--data", folder)
    before = files(tmp_path)
    damage_page(folder / FILE_NAME, "moves")
    result = run("backup", tmp_path / "copy", "--data", folder)
    assert (result.status, "damaged" in result.err) == (2, True)
    assert files(tmp_path) == before


def newer(copy):
    with closing(sqlite3.connect(copy)) as database:
        database.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda copy: copy.unlink(), "no such file"),
        (lambda copy: copy.write_bytes(b""), "it is empty"),
        (lambda copy: copy.write_text("my notes " * 100), "not a Maillot database"),
        (lambda copy: copy.write_bytes(copy.read_bytes()[:-5000]), "damaged"),
        (lambda copy: damage_page(copy, "moves"), "damaged"),
        (newer, "upgrade Maillot"),
    ],
)
def test_a_bad_backup_is_not_restored(folder, tmp_path, spoil, said):
    copy = tmp_path / "copy"
    run("backup", copy, "--data", folder)
    spoil(copy)
    before = files(folder)
    result = run("restore", copy, "--data", folder)
    assert (result.status, f"{copy}: " in result.err, said in result.err) == (2, True, True)
    assert files(folder) == before


def test_pruning_deletes_only_old_games_and_only_when_told(tmp_path, meet):
    with running_services(tmp_path) as services:
        person = meet(services)
        old, recent, abandoned = person.create(), person.create(), person.create()
        old.finish_stage(), recent.finish_stage(), abandoned.settled()
        sql(tmp_path, "UPDATE tables SET updated = updated - 31 * 86400 WHERE id != ?", recent.id)
        prune = ("prune", "--older-than", 30, "--data", tmp_path)

        assert "Nothing was deleted" in run(*prune).out
        assert len(person.games()) == 3
        assert "Deleted 1 game." in run(*prune, "--yes").out
        assert set(person.games()) == {recent.id, abandoned.id}
        assert sql(tmp_path, "SELECT 1 FROM moves WHERE table_id = ?", old.id) == []

        answer = abandoned.next_answer()
        run(*prune, "--yes", "--unfinished")
        assert set(person.games()) == {recent.id}
        assert refusal(abandoned.try_post("moves", **answer)) == (409, "stale")
        assert refusal(abandoned.try_get()) == (404, "not_found")
