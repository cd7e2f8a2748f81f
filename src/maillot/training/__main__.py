"""Trains a game's bots by self-play. Run it again on the same folder to go on from the last checkpoint."""

import argparse
import statistics
import time
from pathlib import Path

from maillot.engine.bots.weights import BadWeights, read_networks
from maillot.engine.registry import BOXES
from maillot.training import checkpoints
from maillot.training.trainer import BATCH, Plan, Trainer


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m maillot.training", description=__doc__)
    parser.add_argument("game", choices=[id for id, box in BOXES.items() if box.tactics.encoder])
    parser.add_argument("folder", type=Path, help="for the checkpoint, policy.gz and value.gz")
    parser.add_argument("--races", type=int, default=400_000, help="in all, counting those already ridden")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rate", type=float, default=0.002, help="Adam's learning rate at the start")
    parser.add_argument("--searching", type=float, default=0.4, help="scales how many decisions are searched")
    parser.add_argument("--every", type=int, default=10_000, help="races between checkpoints")
    parser.add_argument("--to-beat", type=Path, help="a folder of weights: train only against these")
    parser.add_argument("--start", type=Path, help="a folder of weights: begin a new run from these")
    parser.add_argument("--edition", type=int, choices=[1, 2], help="ride only this one, not both")
    given = parser.parse_args(arguments)
    if min(given.races, given.every) < 1 or given.seed < 0:
        parser.error("--races and --every must be at least 1, and --seed at least 0")
    if not (0 <= given.rate <= 1 and 0.05 <= given.searching <= 100):
        parser.error("--rate must be from 0 to 1, and --searching from 0.05 to 100")
    for folder in (given.to_beat, given.start):
        if folder and not folder.is_dir():
            parser.error(f"{folder} is not a folder. Name the one that holds policy.gz and value.gz.")
    try:
        rival, start = (folder and read_networks(folder) for folder in (given.to_beat, given.start))
        plan = Plan(given.races, given.seed, given.rate, given.searching, rival, start, given.edition)
        trainer = Trainer(BOXES[given.game], plan, checkpoints.load(given.folder))
        given.folder.mkdir(parents=True, exist_ok=True)
    except (BadWeights, OSError) as error:
        parser.error(str(error))
    if trainer.ridden:
        print(f"{given.folder} has a checkpoint after {trainer.ridden:,} races, of the {plan.races:,} asked.")
        if given.start:
            print(f"The run goes on from that checkpoint. To begin from {given.start}, name a new folder.")

    while trainer.ridden < plan.races:
        trainer.step()
        if trainer.ridden % given.every < BATCH or trainer.ridden >= plan.races:
            checkpoints.save(given.folder, trainer.ridden, trainer.networks)
            figures = [
                f"{name} {statistics.mean(each):.3f}" for name, each in sorted(trainer.figures.items())
            ]
            print(f"{trainer.ridden:,} races, {time.process_time():.0f} s: {', '.join(figures)}", flush=True)
            trainer.figures.clear()


if __name__ == "__main__":
    main()
