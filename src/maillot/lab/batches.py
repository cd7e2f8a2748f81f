"""Shares races out to an executor in batches, and hands them back in order."""

from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future

from maillot.lab.racing import Plan, Race, ride_batch

Batch = list[list[Race]]

# Long enough that sending it costs little, short enough for a lively progress bar.
BATCH_SECONDS = 0.2
# With the bound on batches under way, this is what keeps memory flat.
MOST_STAGES_A_BATCH = 200
BATCHES_A_WORKER = 4


def batches(
    plans: Sequence[Plan], races: int, executor: Executor | None, workers: int
) -> Generator[Batch, None, None]:
    """Races 1 to `races`. Without an executor they are ridden here, one by one."""
    if executor is None:
        yield from (ride_batch(plans, range(number, number + 1)) for number in range(1, races + 1))
        return
    window = BATCHES_A_WORKER * workers
    under_way: deque[Future[Batch]] = deque()
    sent, size = 0, 1
    try:
        while sent < races or under_way:
            while sent < races and len(under_way) < window:
                # Batches shrink towards the end, so that all workers finish together.
                count = max(1, min(size, (races - sent) // window))
                under_way.append(executor.submit(ride_batch, plans, range(sent + 1, sent + count + 1)))
                sent += count
            batch = under_way.popleft().result()
            size = _batch_size(batch)
            yield batch
    except BrokenExecutor:
        under_way.clear()  # the executor is failing them all, and trips over any that is cancelled
        raise
    finally:
        for future in under_way:
            future.cancel()


def _batch_size(last: Batch) -> int:
    seconds = sum(race.seconds for races in last for race in races) / len(last)
    stages = max(sum(len(race.stages) for race in races) for races in last)
    return min(int(BATCH_SECONDS / max(seconds, 1e-6)), MOST_STAGES_A_BATCH // max(stages, 1))
