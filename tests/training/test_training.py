"""The self-play trainer."""

import random

import numpy as np
import pytest

from maillot.engine import COMPILED
from maillot.engine.bots.network import OUTPUT, Network
from maillot.engine.bots.weights import BadWeights, read_networks
from maillot.engine.registry import BOXES
from maillot.training import checkpoints, losses, roads
from maillot.training.__main__ import main
from maillot.training.mlp import Mlp


def examples(rng, groups, targets):
    shared, rows = (
        rng.integers(0, 200, shape).astype(np.float32) for shape in ((groups, 5), (2 * groups, 3))
    )
    return losses.Examples(shared, rows, np.full(groups, 2), targets(rows).astype(np.float32))


def test_the_exported_network_scores_as_the_trained_one():
    rng = np.random.default_rng(1)
    shared, rows, counts, _ = examples(rng, 50, lambda rows: rows)
    mlp = Mlp.fresh(shared, rows, 2, rng)
    expected = mlp.forward(shared, rows, counts)[:2].ravel()
    found = Network(mlp.export()).scores(shared[:1].astype(int).tolist(), rows[:2].astype(int).tolist())
    assert np.array(found) / OUTPUT == pytest.approx(expected, abs=0.02)
    assert np.abs(expected).max() > 0.1


def test_a_network_that_adopts_exported_weights_scores_as_their_owner():
    rng = np.random.default_rng(1)
    shared, rows, counts, _ = examples(rng, 50, lambda rows: rows)
    owner, heir = Mlp.fresh(shared, rows, 2, rng), Mlp.fresh(shared / 2, rows / 3, 2, rng)
    heir.adopt(owner.export())
    assert heir.forward(shared, rows, counts) == pytest.approx(owner.forward(shared, rows, counts), abs=0.02)
    with pytest.raises(BadWeights, match="another size"):
        Mlp.fresh(shared, rows, 1, rng).adopt(owner.export())


def test_the_policy_learns_the_better_mean_though_it_is_usually_the_worse_rollout():
    rng = np.random.default_rng(1)

    def rewards(rows):
        return np.where(rows[:, 0] > 100, np.where(rng.random(len(rows)) < 0.3, 3, -0.5), 0)

    mlp = Mlp.fresh(*examples(rng, 200, rewards)[:2], 1, rng)
    for _ in range(150):
        losses.improve_policy(mlp, examples(rng, 200, rewards), 0.003)
    shared, rows, counts, _ = examples(rng, 200, rewards)
    scores = mlp.forward(shared, rows, counts)[:, 0]
    assert scores[rows[:, 0] > 130].mean() > scores[rows[:, 0] < 70].mean() + 0.5


def test_the_value_learns_each_riders_chance():
    rng = np.random.default_rng(1)

    def chances(rows):
        weights = np.exp(rows[:, 0] / 50).reshape(-1, 2)
        return np.repeat((weights / weights.sum(1, keepdims=True)).reshape(-1, 1), 2, axis=1)

    mlp = Mlp.fresh(*examples(rng, 100, chances)[:2], 2, rng)
    for _ in range(200):
        losses.improve_value(mlp, examples(rng, 100, chances), 0.003)
    shared, rows, counts, targets = examples(rng, 100, chances)
    weights = np.exp(mlp.forward(shared, rows, counts)[:, 0]).reshape(-1, 2)
    assert (weights / weights.sum(1, keepdims=True)).ravel() == pytest.approx(targets[:, 0], abs=0.08)


@pytest.mark.parametrize(("only", "ridden"), [(1, {1}), (2, {2}), (None, {1, 2})])
def test_the_roads_are_of_the_edition_asked_for(only, ridden):
    rng = random.Random(1)
    races = [race for _ in range(25) for race in roads.starts(BOXES["aqlt"], rng, False, only)]
    assert {race.course.edition for race in races} == ridden


@pytest.mark.skipif(not COMPILED, reason="plain Python needs minutes for these races")
@pytest.mark.parametrize("game", ["aqlt", "etapa"])
def test_a_seed_repeats_a_run_and_a_checkpoint_continues_it(game, tmp_path, capsys):
    def train(folder, *more):
        main([game, str(tmp_path / folder), "--races", "32", *more])
        return read_networks(tmp_path / folder).policy.weights

    first = train("a")
    assert "32 races" in capsys.readouterr().out
    assert first == train("b") != train("c", "--seed", "2")
    assert train("a", "--races", "48", "--to-beat", str(tmp_path / "b")) != first
    assert checkpoints.load(tmp_path / "a")[0] == 48
    assert train("d", "--seed", "2", "--rate", "0", "--start", str(tmp_path / "b"))[:2000] == first[:2000]


@pytest.mark.skipif(not COMPILED, reason="plain Python needs minutes for these races")
def test_a_run_is_refused_before_it_harms_or_misreads_any_weights(tmp_path, capsys):
    def refusal(game, folder, *more):
        with pytest.raises(SystemExit):
            main([game, str(tmp_path / folder), "--races", "16", *map(str, more)])
        return capsys.readouterr().err

    run = tmp_path / "run"
    main(["aqlt", str(run), "--races", "16"])
    assert "edge" not in capsys.readouterr().out, "the learner has only watched so far"
    weights = (run / "policy.gz").read_bytes()
    assert "to beat do not fit this game" in refusal("etapa", "new", "--to-beat", run)
    assert "start from do not fit this game" in refusal("etapa", "new", "--start", run)
    assert "checkpoint do not fit this game" in refusal("etapa", "run")
    assert refusal("aqlt", "new", "--start", tmp_path).endswith("policy.gz: the bots' weights are missing\n")
    assert "is not a folder" in refusal("aqlt", "new", "--start", run / "policy.gz")
    for flag, number in (("--rate", "nan"), ("--rate", -1), ("--searching", 0)):
        assert "--rate must be from 0 to 1" in refusal("aqlt", "new", flag, number)
    main(["aqlt", str(run), "--races", "16", "--start", str(run)])
    assert "name a new folder" in capsys.readouterr().out
    assert "File exists" in refusal("aqlt", "run/policy.gz")
    checkpoint = run / "checkpoint.npz"
    checkpoint.write_bytes(checkpoint.read_bytes()[:1000])
    assert "checkpoint.npz is damaged" in refusal("aqlt", "run")
    checkpoint.unlink()
    assert "would overwrite them" in refusal("aqlt", "run")
    assert (run / "policy.gz").read_bytes() == weights
