"""The board on its own: its geometry, its camera, and how it acts out the engine's events."""

import random

import pytest
from playwright.sync_api import expect

from maillot.engine.bots.roster import make_bot
from maillot.engine.registry import start
from maillot.files.setups import find_setup
from maillot.files.stages import check_stage, find_stage
from maillot.story import telling
from tests.browser.racing import spaces_on_board
from tests.printing.courses import BUILT_IN, course_of

MOUNT = """async ([course, view]) => {
  const { RaceBoard } = await import("/board/race-board.js");
  await (await import("/games/index.js")).loadGame(course.game);
  window.board = new RaceBoard();
  window.heard = [];
  for (const type of ["choose", "rider", "space"]) {
    board.addEventListener(type, ({ detail }) => heard.push([type, detail]));
  }
  board.style.height = "500px";
  document.body.replaceChildren(board);
  board.course = course;
  if (view) board.show(view);
}"""

# The least room between two spaces that are not neighbours, and the shortest lane of any space.
MEASURE = """async (courses) => {
  const { Road } = await import("/board/road/road.js");
  return courses.map((course) => {
    const road = new Road(course);
    const samples = [];
    for (let distance = -20; distance < road.length + 20; distance += 0.5) {
      samples.push({ distance, half: road.halfBed(distance), ...road.at(distance) });
    }
    let [verge, lane, step] = [Infinity, Infinity, 0];
    samples.forEach((a, index) => {
      for (const b of samples.slice(index + 10)) {
        if (Math.abs(a.x - b.x) > 300) continue;
        verge = Math.min(verge, Math.hypot(a.x - b.x, a.y - b.y) - a.half - b.half);
      }
    });
    const between = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    for (let space = 1; space <= road.length; space++) {
      for (const side of [1, -1]) {
        const offset = side * road.lane(space, 0);
        lane = Math.min(lane, between(road.at(space - 1, offset), road.at(space, offset)));
        step = Math.max(step, between(road.at(space - 1e-9, offset), road.at(space, offset)));
      }
    }
    const hairpins = road.middles.some(({ heading }) => Math.cos(heading) < -0.5);
    return { name: course.name, verge, lane, step, hairpins };
  });
}"""


def random_course(seed, length):
    chance = random.Random(seed)
    road = []
    while length:
        section = {
            "length": min(length, chance.choice([1, 1, 2, 3, 5, 8, 9, 12, 30])),
            "terrain": chance.choice(["flat", "downhill", "downhill", "easy", "extra"]),
            "width": chance.choice([1, 2, 3, 4, 4]),
        }
        road.append(section)
        length -= section["length"]
    return course_of(check_stage({"game": "etapa", "name": f"Seed {seed}", "road": road}, ""))


def mount(page, course, view=None):
    page.goto("/rules")
    page.wait_for_selector("h1")
    page.evaluate(MOUNT, [telling.course(course), view and telling.view(view)])
    page.wait_for_selector("race-board canvas")


def race(game, stage, moves=0, **options):
    tour, bot = start(find_setup(game, stage=stage, options=options), 5), make_bot("amateur", 1)
    while tour.played < moves or (moves and tour.decision.kind != "card"):
        tour.play(bot.choose(tour))
    return tour, bot


def riders_of(tour):
    return {rider["id"]: rider["space"] for rider in tour.view()["riders"]}


def test_no_road_touches_itself_or_pinches_a_lane(desktop):
    built_in = [course_of(find_stage(name, game)) for game, name in BUILT_IN]
    lengths = [10, 11, 2000, *[150] * 120]
    desktop.goto("/rules")
    roads = desktop.evaluate(MEASURE, built_in + [random_course(*pair) for pair in enumerate(lengths)])
    for road in roads:
        assert road["verge"] > 0, road
        assert road["lane"] > 52, road
        assert road["step"] < 0.01, road
    assert {road["name"]: road["hairpins"] for road in roads}[find_stage("alps")["name"]]


@pytest.mark.parametrize(
    ("game", "stage", "options"),
    [
        ("aqlt", "alps", {"broom_wagon": True}),
        ("etapa", "cobbles", {"weather": True}),
        ("etapa", "burgundy", {}),
    ],
)
def test_the_events_alone_bring_every_rider_to_where_the_engine_has_him(desktop, game, stage, options):
    tour, bot = race(game, stage, **options)
    mount(desktop, tour.course(0), tour.view())
    while not tour.over:
        events = [
            telling.event(event, game)
            for _ in range(40)
            if not tour.over
            for event in tour.play(bot.choose(tour))
        ]
        desktop.evaluate("events => board.play(events, {speed: Infinity})", events)
        assert spaces_on_board(desktop) == riders_of(tour)


def test_skipping_ends_a_slow_animation_with_every_event_told(open_page):
    page = open_page(reduced_motion="no-preference")
    tour, bot = race("etapa", "plains")
    mount(page, tour.course(0), tour.view())
    events = [telling.event(event, "etapa") for _ in range(30) for event in tour.play(bot.choose(tour))]
    told = page.evaluate(
        """async (events) => {
          let told = 0;
          const playing = board.play(events, { speed: 0.001, onEvent: () => told++ });
          await new Promise(requestAnimationFrame);
          const before = told;
          board.skip();
          await playing;
          return [before, told];
        }""",
        events,
    )
    assert told[0] < told[1] == len(events)
    assert spaces_on_board(page) == riders_of(tour)


def test_the_mover_and_all_his_markers_are_in_sight_and_a_marker_chooses(screen):
    tour, _ = race("aqlt", "brittany", moves=60)
    mount(screen, tour.course(0), tour.view())
    screen.evaluate("choices => { board.choices = choices; }", telling.choices(tour))
    expect(
        screen.locator(f".board-rider.to-move[data-rider='{tour.decision.rider}'] > svg")
    ).to_be_in_viewport()
    for choice in tour.choices():
        expect(screen.locator(f".board-marker[data-choice='{choice['id']}']")).to_be_in_viewport(ratio=0.99)
    screen.locator(".board-marker").last.click()
    assert screen.evaluate("heard") == [["choose", {"id": tour.choices()[-1]["id"]}]]


def test_the_choices_stay_in_sight_while_the_mover_rolls_to_a_stop(open_page):
    page = open_page("phone", reduced_motion="no-preference")
    tour, _ = race("etapa", "plains", moves=60)
    mount(page, tour.course(0), tour.view())
    rider = tour.decision.rider
    space = riders_of(tour)[rider]
    page.evaluate(
        """async ([move, choices]) => {
          await board.play([move]);
          board.choices = choices;
        }""",
        [
            {"kind": "move", "rider": rider, "from": space, "to": space + 1},
            [{"id": "far", "label": "Far", "lands": space + 12, "range": None}],
        ],
    )
    page.wait_for_timeout(1000)  # the camera sets off towards the marker in any case
    expect(page.locator(".board-marker")).to_be_in_viewport(ratio=0.99, timeout=3000)


def test_the_camera_answers_to_dragging_and_keys_and_comes_back(desktop):
    tour, _ = race("etapa", "queen", moves=200)
    mount(desktop, tour.course(0), tour.view())
    mover = desktop.locator(".board-rider.to-move > svg")
    following = desktop.get_by_role("button", name="Follow the race")
    expect(following).to_have_attribute("aria-pressed", "true")

    desktop.mouse.move(1380, 300)
    desktop.mouse.down()
    desktop.mouse.move(20, 300, steps=4)
    desktop.mouse.up()
    expect(mover).not_to_be_in_viewport()
    expect(following).to_have_attribute("aria-pressed", "false")
    assert desktop.evaluate("heard") == []

    desktop.keyboard.press("f")
    expect(mover).to_be_in_viewport()
    width = mover.bounding_box()["width"]
    desktop.keyboard.press("+")
    desktop.wait_for_function(
        "([piece, width]) => piece.getBoundingClientRect().width > width * 1.3",
        arg=[mover.element_handle(), width],
    )


def test_chasers_out_of_the_picture_get_a_caption_that_leads_to_them(phone):
    tour, _ = race("etapa", "plains", moves=60)
    view, mover = tour.view(), tour.decision.rider
    view["riders"][mover]["space"] = 90
    others = [rider["id"] for rider in view["riders"] if rider["id"] != mover]
    view["groups"] = [{"riders": [mover], "space": 90, "gap": 0}, {"riders": others, "space": 20, "gap": 80}]
    mount(phone, tour.course(0), view)
    caption = phone.get_by_role("button", name="14 chasers at 1′ 20″")
    caption.tap()
    expect(caption).to_be_hidden()
    expect(phone.locator(".board-rider.to-move > svg")).to_be_hidden()


def test_two_fingers_zoom(phone):
    tour, _ = race("aqlt", "cicada", moves=60)
    mount(phone, tour.course(0), tour.view())
    mover = phone.locator(".board-rider.to-move > svg")
    width = mover.bounding_box()["width"]
    screen = phone.context.new_cdp_session(phone)
    for kind, apart in (("touchStart", 100), ("touchMove", 70), ("touchMove", 50)):
        fingers = [{"x": 180 + side * apart, "y": 250, "id": side + 1} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    phone.wait_for_function(
        "([piece, width]) => Math.abs(piece.getBoundingClientRect().width - width / 2) < 1",
        arg=[mover.element_handle(), width],
    )


def test_the_longest_stage_keeps_only_the_scenery_near_the_window(phone):
    mount(phone, random_course(1, 2000))
    for space in (500, 1000, 2000):
        phone.evaluate("space => { board.lookAt(space); return new Promise(requestAnimationFrame); }", space)
    expect(phone.locator(".board-tiles")).not_to_have_attribute("aria-busy", "true")
    assert 0 < phone.locator("race-board canvas").count() < 30
    phone.locator("race-board").click()
    assert phone.evaluate("heard") == [["space", {"space": 2000}]]


def test_the_profile_flags_each_group_and_a_click_names_a_space(desktop):
    tour, _ = race("etapa", "queen", moves=300)
    course, view = tour.course(0), tour.view()
    mount(desktop, course)
    desktop.evaluate(
        """async ([course, view]) => {
          const { StageProfile } = await import("/board/stage-profile.js");
          const profile = Object.assign(new StageProfile(), { course, view });
          profile.addEventListener("seek", ({ detail }) => heard.push(detail.space));
          board.replaceWith(profile);
        }""",
        [course, view],
    )
    expect(desktop.locator(".profile-size")).to_have_text([str(len(it["riders"])) for it in view["groups"]])
    expect(desktop.locator(".profile-badge[data-kind='summit']")).to_have_count(len(course["summits"]))
    colours = desktop.locator(".profile-dot").evaluate_all(
        "dots => dots.map((dot) => dot.getAttribute('fill'))"
    )
    seats = [rider["seat"] for rider in view["riders"] if rider["status"] == "riding"]
    assert len(set(zip(seats, colours, strict=True))) == len(set(seats)) == len(set(colours))
    desktop.locator("stage-profile").click()
    assert desktop.evaluate("heard") == [pytest.approx(course["length"] / 2, abs=1)]
