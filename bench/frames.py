"""Measures frame times while 24 riders race on the board, against the same page at rest."""

import argparse
import shutil
import statistics
import sys
import tempfile
from pathlib import Path
from typing import TypedDict

from playwright.sync_api import Browser, sync_playwright
from serving import serving

from maillot.engine.bots.roster import make_bot
from maillot.engine.core.shapes import CourseView, EventView, RaceView
from maillot.engine.registry import start
from maillot.files.setups import make_setup
from maillot.files.stages import check_stage, find_stage
from maillot.story import telling

#: Width and height of the board on the race page, and pixels to a CSS pixel.
SCREENS = {"desktop": (1040, 525, 1), "phone": (390, 350, 3)}
LATE_MS = 25

MEASURE = """async ({ course, view, events, speed, seconds }) => {
  const { RaceBoard } = await import("/board/race-board.js");
  await (await import("/games/index.js")).loadGame(course.game);
  const board = new RaceBoard();
  board.style.height = "100vh";
  document.body.replaceChildren(board);
  board.course = course;
  board.show(view);
  const frames = async (duration) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < duration) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  };
  await frames(1500);
  const idle = await frames(seconds * 250);
  let playing = true;
  board.play(events, { speed }).then(() => { playing = false; });
  const racing = await frames(seconds * 1000);
  if (!playing) throw new Error("The race ended before the measurement did: use fewer --seconds.");
  return { idle, racing };
}"""


class Race(TypedDict):
    course: CourseView
    view: RaceView
    events: list[EventView]


def long_race() -> Race:
    """Four teams of six on the Pyrenees four times over, from the first move."""
    pyrenees = find_stage("pyrenees")
    road = [{key: part[key] for key in ("length", "terrain")} for part in pyrenees["road"]] * 4
    stage = check_stage({**pyrenees, "road": road}, "the benchmark's stage")
    tour = start(make_setup("aqlt", stages=[stage], title="Frames", teams=4, riders=6), 1)
    bot = make_bot("amateur", 1)
    while tour.decision and tour.decision.kind == "place":
        tour.play(bot.choose(tour))
    race: Race = {"course": telling.course(tour.course(0)), "view": telling.view(tour.view()), "events": []}
    while not tour.over:
        race["events"] += [telling.event(event, "aqlt") for event in tour.play(bot.choose(tour))]
    return race


def measure(browser: Browser, url: str, screen: str, slowdown: float, ride: object) -> dict[str, list[float]]:
    width, height, density = SCREENS[screen]
    with browser.new_context(
        viewport={"width": width, "height": height}, device_scale_factor=density
    ) as context:
        page = context.new_page()
        page.goto(f"{url}/rules")
        page.wait_for_selector("h1")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        times: dict[str, list[float]] = page.evaluate(MEASURE, ride)
        return times


def summary(times: list[float]) -> str:
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    late = sum(time > LATE_MS for time in times) / len(times)
    return f"{len(times):7}{cuts[49]:8.1f}{cuts[94]:8.1f}{cuts[98]:8.1f}{max(times):8.1f}{late:8.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="for each measurement")
    parser.add_argument(
        "--speed", type=float, default=4, help="as on the speed button; faster moves more at once"
    )
    parser.add_argument("--slowdown", type=float, default=4, help="how much slower the slow phone is")
    parser.add_argument("--slow-only", action="store_true", help="measure the slow phone alone")
    parser.add_argument("--chromium", default=shutil.which("chromium"))
    arguments = parser.parse_args()
    if not arguments.chromium:
        sys.exit("No Chromium on PATH: name one with --chromium.")
    race = long_race()
    ride = {**race, "speed": arguments.speed, "seconds": arguments.seconds}
    print(
        f"{len(race['view']['riders'])} riders, {race['course']['length']} spaces, speed {arguments.speed:g}x"
    )
    print(f"{'Milliseconds a frame':22} frames  median     p95     p99   worst  >{LATE_MS} ms")
    with (
        tempfile.TemporaryDirectory() as data,
        serving(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=arguments.chromium)
        others = [] if arguments.slow_only else [("desktop", 1), ("phone", 1)]
        for screen, slowdown in (*others, ("phone", arguments.slowdown)):
            name = screen if slowdown == 1 else f"slow {screen}"
            for state, times in measure(browser, server.url, screen, slowdown, ride).items():
                print(f"{f'{name}, {state}':22}{summary(times)}")


if __name__ == "__main__":
    main()
