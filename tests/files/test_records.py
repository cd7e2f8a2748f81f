import gzip
import json

import pytest

import maillot
from maillot.files import records


@pytest.fixture
def record():
    game = maillot.new_game("etapa", stage="kemmel", teams=2, seed=3)
    rider = maillot.bot("random", seed=3)
    for _ in range(20):
        game.play(rider.decide(game))
    return game.record()


def refusal(tmp_path, text):
    file = tmp_path / "game.json"
    file.write_text(text, encoding="utf-8")
    with pytest.raises(maillot.BadInput) as raised:
        maillot.load(file)
    assert str(raised.value).startswith(f"{file}: ")
    return str(raised.value)


def test_a_record_embeds_everything_and_no_seed(record):
    assert list(record) == ["format", "rules_version", "setup", "opening", "moves"]
    assert record["setup"]["stages"][0]["road"]
    assert record["setup"]["rules"]["terrain"]
    assert "seed" not in json.dumps(record)
    assert json.loads(records.record_json(record)) == record


def test_it_loads_gzipped_and_as_windows_saves_it(record, tmp_path):
    text = records.record_json(record)
    for content in (gzip.compress(text.encode()), text.replace("\n", "\r\n").encode("utf-16")):
        (tmp_path / "game.json").write_bytes(content)
        assert maillot.load(tmp_path / "game.json").record() == record


def test_replay_passes_every_position(record):
    assert [tour.played for tour, _ in records.replay(record)] == list(range(21))
    assert records.from_record(record, upto=7).moves() == record["moves"][:7]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "setup": "changed"}, "2 is newer than this Maillot, which reads format 1"),
        ({"rules_version": 99}, "99 is newer"),
        ({"setup": None}, "setup: missing"),
        ({"opening": []}, "opening: the recorded chance"),
        ({"moves": [7]}, "action 1 (moves[0]): expected an action"),
        ({"moves": [["throw", 2**70]]}, "action 1 (moves[0]): expected a number"),
    ],
)
def test_a_damaged_or_newer_record_names_the_cause(record, tmp_path, change, message):
    assert message in refusal(tmp_path, json.dumps({**record, **change}))


def test_a_record_that_breaks_part_way_says_at_which_action(record, tmp_path):
    throw = next(index for index, move in enumerate(record["moves"]) if index > 3 and move[0] == "throw")
    for broken, cause in [
        (["fly"], "the choices were wheel or throw"),
        (["throw", 7], "a die cannot show 7"),
    ]:
        moves = [*record["moves"][:throw], broken]
        message = refusal(tmp_path, json.dumps({**record, "moves": moves}))
        assert f"action {throw + 1} " in message
        assert cause in message


def test_an_embedded_set_up_is_checked_like_a_typed_one(record, tmp_path):
    setup = record["setup"]
    setup["stages"][0]["road"][0]["length"] = 10**9
    setup["rules"]["cobbles"]["width"] = 0
    setup["teams"][1]["riders"].pop()
    message = refusal(tmp_path, json.dumps(record))
    for place in ("setup.stages[0].road[0].length", "setup.rules.cobbles.width", "setup.teams[1].riders"):
        assert place in message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ('{"format": 1,\n "setup": {"game": "eta', "line 2, column 20: damaged, cut short"),
        ("[1, 2]", "not a Maillot record"),
        ('{"format": 1, "format": 1}', "given twice"),
        ("[" + "[]," * 2_000_000, "limit of 2,000,000 moves"),
        ("[" * 200_000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_record(tmp_path, text, message):
    assert message in refusal(tmp_path, text)
