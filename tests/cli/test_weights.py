"""An installation whose bots' weights are missing or damaged says so, and rides no other bot."""

import pytest

import maillot
from maillot.engine.bots import weights
from tests.cli.running import run


@pytest.fixture(params=["missing", "damaged"])
def fault(request, tmp_path, monkeypatch):
    folder = tmp_path / "content" / "etapa" / "bots" / "edition-2"
    folder.mkdir(parents=True)
    if request.param == "damaged":
        (folder / "policy.gz").write_bytes(b"\x1f\x8b cut short")
    monkeypatch.setattr(weights, "files", lambda _: tmp_path)
    monkeypatch.chdir(tmp_path)
    read = dict(weights._BUILT_IN)
    weights._BUILT_IN.clear()
    yield f"policy.gz: the bots' weights are {request.param}"
    weights._BUILT_IN.update(read)


@pytest.mark.parametrize("command", [("play", "--orders", "auto"), ("simulate", "--jobs", 1, "--races", 1)])
def test_a_command_exits_with_the_cause(fault, command):
    result = run(*command, "--stage", "kemmel", "--option", "edition=2")
    assert (result.status, fault in result.err) == (2, True)


def test_the_api_raises_it_but_the_amateur_still_rides(fault):
    game = maillot.new_game("etapa", stage="kemmel", seed=1, options={"edition": 2})
    with pytest.raises(maillot.BadWeights, match=fault):
        maillot.bot("club").decide(game)
    assert maillot.bot("amateur").decide(game) in game.decision.actions
