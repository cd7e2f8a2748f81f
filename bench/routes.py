"""Shows that importing a route takes time and memory in step with the file, and a race no more."""

import argparse
import random
import sys
import time
import tracemalloc
from pathlib import Path

from maillot.routes.bundle import RouteFile, bundle_of
from maillot.routes.importer import import_route
from maillot.routes.race import make_race, race_files, try_surveys

sys.path.append(str(Path(__file__).parents[1]))  # the tests already know how to write each format

from tests.routes import roads

GROWTH = 10
STEP = 10  # metres: the longer file is also a longer road, so every part of the importer has more to do
SLACK = 2  # how much worse than in step is a failure
REPEATS = 3
STAGES = 21


def route_file(kind: str, points: int) -> bytes:
    """Hills and cols with noisy heights."""
    chance = random.Random(0)
    laps = points * STEP // 70_000 + 1
    fixes = roads.road(roads.HILL_AND_COL * laps, STEP)[:points]
    noisy = [fix._replace(height=round(float(fix.height or 0) + chance.gauss(0, 2), 1)) for fix in fixes]
    return roads.WRITERS[kind](noisy)


def cost(content: bytes, imports: int) -> tuple[float, float]:
    """The processor seconds of an import in the best run, and the most megabytes held at once."""
    seconds = []
    for _ in range(REPEATS):
        began = time.process_time()
        for _ in range(imports):
            import_route(content, "route", "etapa")
        seconds.append((time.process_time() - began) / imports)
    tracemalloc.start()
    import_route(content, "route", "etapa")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak / 2**20


def race_against_stages(points: int) -> float:
    """The processor time for a race's files at once, over that for the same files one by one."""
    files = [RouteFile(f"stage {n}.gpx", route_file("gpx", points + n)) for n in range(1, STAGES + 1)]
    singly, at_once = [], []
    for _ in range(REPEATS):
        began = time.process_time()
        for name, content in files:
            import_route(content, name, "etapa")
        between = time.process_time()
        found = race_files(bundle_of(files))
        race = make_race([road for file in found.files for road in try_surveys(file)], found.notes, "etapa")
        assert len(race.stages) == STAGES
        singly.append(between - began)
        at_once.append(time.process_time() - between)
    return min(at_once) / min(singly)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--points", type=int, default=15_000, help="of the smaller file, from 1000 to 19000")
    few = parser.parse_args().points
    print(f"{few:,} points, then {few * GROWTH:,}. In step is a ratio of {GROWTH}.")
    print(f"{'':6}{'seconds':>16}{'ratio':>8}{'peak MB':>16}{'ratio':>8}")
    ratios = []
    for kind in roads.WRITERS:
        # Runs of one length, because the best of several short ones would be luckier than a long one.
        costs = [cost(route_file(kind, few), GROWTH), cost(route_file(kind, few * GROWTH), 1)]
        line = f"{kind.upper():6}"
        for small, large in zip(*costs, strict=True):
            ratios.append(large / small)
            line += f"{small:8.2f}{large:8.2f}{large / small:8.1f}"
        print(line, flush=True)
    race = race_against_stages(max(few // 5, 1000))
    print(f"{STAGES} stages at once take {race:.2f} times as long as one by one.")
    return int(max(ratios) > GROWTH * SLACK or race > SLACK)


if __name__ == "__main__":
    sys.exit(main())
