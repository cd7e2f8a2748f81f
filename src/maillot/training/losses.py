"""What each network learns from a batch of races."""

from typing import NamedTuple

import numpy as np

from maillot.engine.bots.experience import Batch
from maillot.training.mlp import Counts, Floats, Mlp

_MOST_GAIN = 4.0  # one lucky finish must not drown a whole batch


class Examples(NamedTuple):
    """Groups of rows: a decision and its options, or a round and its contenders."""

    shared: Floats
    rows: Floats
    counts: Counts
    targets: Floats


def _matrix(packed: list[bytes], lines: int) -> Floats:
    return np.frombuffer(b"".join(packed), np.uint8).reshape(lines, -1).astype(np.float32)


def decisions(batch: Batch) -> Examples:
    counts = np.array(batch.option_counts)
    rewards = np.array(batch.rewards, np.float32)
    return Examples(
        _matrix(batch.positions, len(counts)), _matrix(batch.options, len(rewards)), counts, rewards
    )


def rounds(batch: Batch) -> Examples:
    """A single stage has no target for the tour, so it counts for nothing there."""
    counts = np.array(batch.contender_counts)
    targets = np.array([batch.stage_targets, batch.tour_targets], np.float32).T
    targets[:, 1] *= 2 * np.repeat(np.array(batch.in_a_tour), counts)
    return Examples(
        _matrix(batch.rounds, len(counts)), _matrix(batch.contenders, len(targets)), counts, targets
    )


def joined(batches: list[Examples]) -> Examples:
    return Examples(*(np.concatenate(parts) for parts in zip(*batches, strict=True)))


def improve_policy(policy: Mlp, examples: Examples, rate: float) -> float:
    """Logistic loss on each pair of options, weighted by the difference in their rewards. Returns it.

    At its minimum the option with the better expected reward has the higher score, and the gap between two
    scores says how clear the choice is, whatever is at stake.
    """
    scores = policy.forward(examples.shared, examples.rows, examples.counts)[:, 0]
    starts = examples.counts.cumsum() - examples.counts
    threes = starts[examples.counts > 2]
    first, second = (
        np.concatenate([starts, threes, threes + 1]),
        np.concatenate([starts + 1, threes + 2, threes + 2]),
    )
    gains = np.clip(examples.targets[first] - examples.targets[second], -_MOST_GAIN, _MOST_GAIN)
    agreement = np.clip(np.sign(gains) * (scores[first] - scores[second]), -30, 30)
    pull = gains / (1 + np.exp(agreement)) / len(starts)
    by_score = np.bincount(second, pull, len(scores)) - np.bincount(first, pull, len(scores))
    policy.descend(by_score.astype(np.float32)[:, None], rate)
    return float(np.average(np.log1p(np.exp(-agreement)), weights=np.abs(gains) + 1e-9))


def improve_value(value: Mlp, examples: Examples, rate: float) -> float:
    """Cross-entropy of a softmax over the contenders. Returns that of the stage's winner."""
    counts = examples.counts
    starts = counts.cumsum() - counts
    scores = value.forward(examples.shared, examples.rows, counts)
    scores -= np.repeat(np.maximum.reduceat(scores, starts), counts, axis=0)
    logs = scores - np.repeat(np.log(np.add.reduceat(np.exp(scores), starts)), counts, axis=0)
    totals = np.repeat(np.add.reduceat(examples.targets, starts), counts, axis=0)
    value.descend((np.exp(logs) * totals - examples.targets) / len(counts), rate)
    return float(-(examples.targets[:, 0] * logs[:, 0]).sum() / len(counts))
