import json

import pytest

import maillot
from tests.cli.running import run


def ride(path, name, moves=None, **race):
    game, bot = maillot.new_game(name, seed=2, **race), maillot.bot("random", seed=2)
    while not game.is_over and moves != 0:
        game.play(bot.decide(game))
        moves = moves and moves - 1
    game.save(path)
    return game


@pytest.mark.parametrize(
    ("name", "race"),
    [("aqlt", {"tour": "tour"}), ("etapa", {"tour": "week"}), ("etapa", {"tour": "classics"})],
)
def test_a_finished_record_prints_its_results(tmp_path, name, race):
    standings = ride(tmp_path / "game.json", name, teams=["[red]Reds", "Blues"], **race).standings()
    assert run("replay", tmp_path / "game.json", "--json").json == standings
    shown = run("replay", tmp_path / "game.json").out
    assert all(stage["name"] in shown for stage in standings["stages"])
    assert standings["classifications"][0]["title"] in shown
    assert "[red]Reds" in shown
    assert shown.endswith(f"Winner: {standings['teams'][standings['winner']]}\n")


def test_an_unfinished_record_says_so(tmp_path):
    ride(tmp_path / "game.json", "aqlt", moves=30)
    assert "All 30 moves are legal. The game is unfinished" in run("replay", tmp_path / "game.json").out


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda record: json.dumps(record)[:-50], "line 1"),
        (lambda record: json.dumps({**record, "format": 99}), "newer"),
        (lambda record: json.dumps({**record, "moves": [*record["moves"][:5], ["fly"]]}), "action 6"),
    ],
)
def test_a_damaged_record_says_where(tmp_path, damage, message):
    path = tmp_path / "game.json"
    path.write_text(damage(ride(path, "aqlt", moves=30).record()))
    result = run("replay", path)
    assert (result.status, result.out) == (2, "")
    assert "game.json" in result.err
    assert message in result.err
