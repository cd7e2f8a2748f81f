"""One step of learning from a batch of races: policy gradient, and λ-returns for the value."""

import numpy as np

from maillot.engine.bots.experience import Batch
from maillot.training.mlp import Counts, Floats, Mlp

_AMATEUR_SHARE = 0.9  # what the prior gives to the amateur's choice
_MOST_ADVANTAGE = 6.0


def matrix(packed: list[bytes], lines: int) -> Floats:
    return np.frombuffer(b"".join(packed), np.uint8).reshape(lines, -1).astype(np.float32)


def policy_inputs(batch: Batch) -> tuple[Floats, Floats, Counts]:
    counts = np.array(batch.option_counts)
    return matrix(batch.positions, len(counts)), matrix(batch.options, int(counts.sum())), counts


def value_inputs(batch: Batch) -> tuple[Floats, Floats, Counts]:
    counts = np.array(batch.contender_counts)
    return matrix(batch.rounds, len(counts)), matrix(batch.contenders, int(counts.sum())), counts


def _totals(values: Floats, counts: Counts) -> Floats:
    """For each row, the sum over the rows of its group."""
    return np.repeat(np.add.reduceat(values, counts.cumsum() - counts), counts, axis=0)


def log_softmax(scores: Floats, counts: Counts) -> Floats:
    lowered = scores - np.repeat(np.maximum.reduceat(scores, counts.cumsum() - counts), counts, axis=0)
    logs: Floats = lowered - np.log(_totals(np.exp(lowered), counts))
    return logs


def improve_policy(policy: Mlp, batch: Batch, rate: float, leash: float, imitate: bool) -> float:
    """Returns the mean entropy of a decision.

    `leash` weighs the divergence from a prior that favours the amateur's choice. That keeps the policy
    exploring, and keeps it sensible where nothing is at stake.
    """
    shared, rows, counts = policy_inputs(batch)
    logs = log_softmax(policy.forward(shared, rows, counts)[:, 0], counts)
    chances = np.exp(logs)
    others = np.repeat((1 - _AMATEUR_SHARE) / np.maximum(1, counts - 1), counts)
    prior = np.where(rows[:, 0] > 0, _AMATEUR_SHARE, others).astype(np.float32)
    if imitate:
        by_score = chances - prior
    else:
        advantages = np.clip(np.array(batch.advantages, np.float32), -_MOST_ADVANTAGE, _MOST_ADVANTAGE)
        by_score = chances.copy()
        by_score[counts.cumsum() - counts + np.array(batch.chosen)] -= 1
        by_score *= np.repeat(advantages, counts)
        surprise = logs - np.log(prior)
        by_score += leash * chances * (surprise - _totals(chances * surprise, counts))
    weights = np.repeat(np.array(batch.weights, np.float32) / sum(batch.weights), counts)
    policy.descend((by_score * weights)[:, None], rate)
    return float(-(weights * chances * logs).sum())


def improve_value(value: Mlp, batch: Batch, rate: float) -> float:
    """Returns the cross-entropy of the stage's winner."""
    shared, rows, counts = value_inputs(batch)
    logs = log_softmax(value.forward(shared, rows, counts), counts)
    targets = np.array([batch.stage_targets, batch.tour_targets], np.float32).T
    by_score = np.exp(logs) * _totals(targets, counts) - targets
    by_score[:, 1] *= 2 * np.repeat(np.array(batch.in_a_tour), counts)
    value.descend(by_score / len(counts), rate)
    return float(-(targets[:, 0] * logs[:, 0]).sum() / len(counts))
