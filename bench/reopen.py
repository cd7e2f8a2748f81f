"""Times how long a freshly started server takes to reopen the last stage of a 21-stage tour."""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from serving import Browser, serving

from maillot.engine import COMPILED


def ride_into_last_stage(browser: Browser, url: str, tour: str) -> tuple[str, int]:
    """Through the server, so that every move is a row of its database. Stops ten rounds into the stage."""
    # Without doping control the player's team cannot be sent home early.
    made = browser.post(f"{url}/api/tables", game="etapa", tour=tour, options={"doping": "off", "edition": 2})
    path = f"/api/tables/{made['id']}"
    while True:
        seen = browser.get(url + path)
        view, turn = seen["view"], seen["turn"]
        is_last = view["stage"] == view["stages"] - 1
        if view["over"] or (is_last and turn and view["round"] >= 10):
            return path, seen["played"]
        if seen["table"]["paused"]:
            browser.post(f"{url}{path}/next")
        elif turn and is_last:
            browser.post(f"{url}{path}/moves", turn=turn["id"], action=turn["choices"][0]["id"])
        elif turn:
            browser.post(f"{url}{path}/ride-out", skip=True)
        time.sleep(0.05)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tour", default="grand", help="an Etapa tour")
    parser.add_argument("--starts", type=int, default=5)
    arguments = parser.parse_args()
    browser = Browser()
    times = []
    with tempfile.TemporaryDirectory() as folder:
        with serving(Path(folder)) as server:
            path, played = ride_into_last_stage(browser, server.url, arguments.tour)
        for _ in range(arguments.starts):
            with serving(Path(folder)) as server:
                began = time.perf_counter()
                seen = browser.get(server.url + path)
                times.append(1000 * (time.perf_counter() - began))
    print(f"Stage {seen['view']['stage'] + 1}, {played} moves, {'compiled' if COMPILED else 'plain'} engine")
    print(f"Reopened in {statistics.median(times):.0f} ms (median), {max(times):.0f} ms at worst")


if __name__ == "__main__":
    main()
