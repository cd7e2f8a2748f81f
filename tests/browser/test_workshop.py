"""The stage designer, its library and its tours."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.routes.roads import HILL_AND_COL, Sign, gpx, road

STAGE = """
game = "etapa"
name = "<i>Wall</i>"
road = [
  { length = 20, terrain = "flat" },
  { length = 4, terrain = "hard", summit = "Mur" },
  { length = 16, terrain = "flat" },
]
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def give(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("Open a route or file").set_input_files(file)


def bench(page):
    page.goto("/workshop")
    give(page, "wall.toml", STAGE.encode())
    expect(page.locator(".figures")).to_contain_text("55′ 12″")
    return page


def expect_road(page, *sections):
    """Each section as "Flat 20"."""
    patterns = [re.compile(r"{}.*\D{}$".format(*section.split())) for section in sections]
    expect(page.locator(".section-head")).to_have_text(patterns)


def pick(page, index):
    page.locator(".section-head").nth(index).click()


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_strip(page, space):
    box = page.locator(".ribbon").bounding_box()
    return box["x"] + box["width"] * (space - 0.5) / 40, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def exported(page, control):
    with page.expect_download() as download:
        control.click()
    return tomllib.loads(download.value.path().read_text(encoding="utf-8"))


def test_every_property_reaches_the_exported_file(screen, axe):
    page = bench(screen)
    form = page.locator(".section-form")
    form.get_by_label("Length in fields").fill("50")
    form.get_by_label("Town or landmark").press_sequentially("Aval")
    form.get_by_label("Sprint at its end").fill("Pont")
    pick(page, 1)
    form.get_by_label("extra").check()
    form.get_by_label("Cobbles").check()
    form.get_by_label("Width").select_option("1")
    button(page, "Longer").click()
    axe(page)
    page.get_by_role("tab", name="Stage", exact=True).click()
    page.get_by_label("Protective zone").fill("20")
    page.get_by_label("Landscape").select_option("coast")
    page.get_by_role("tab", name="Climbs").click()
    expect(page.get_by_role("table", name="Climbs").locator("td")).to_have_text(["Mur", "55", "5", "1", "10"])

    stage = exported(page, button(page, "Export"))
    assert (stage["name"], stage["zone"], stage["landscape"]) == ("<i>Wall</i>", 20, "coast")
    assert stage["road"][:2] == [
        {"length": 50, "terrain": "flat", "place": "Aval", "sprint": "Pont"},
        {"length": 5, "terrain": "extra", "width": 1, "summit": "Mur", "cobbles": True},
    ]


def test_an_impossible_length_is_refused_with_its_reason(desktop):
    length = bench(desktop).get_by_label("Length in fields")
    length.fill("0")
    length.blur()
    expect(desktop.locator(".toast")).to_contain_text("from 1 to 2000, so it stays at 20")
    expect(length).to_have_value("20")


def test_sections_are_added_moved_split_and_deleted_with_undo(desktop):
    page = bench(desktop)
    button(page, "+ Add a section").click()
    button(page, "Move earlier").click()
    expect_road(page, "Flat 20", "Hard 4", "Flat 5", "Flat 16")
    button(page, "Split section").click()
    button(page, "Delete section").click()
    expect_road(page, "Flat 20", "Hard 4", "Flat 2", "Flat 16")
    drag(page, centre(page.locator(".grip").nth(1)), centre(page.locator(".grip").first))
    expect_road(page, "Hard 4", "Flat 20", "Flat 2", "Flat 16")
    for _ in range(5):
        page.keyboard.press("Control+z")
    expect_road(page, "Flat 20", "Hard 4", "Flat 16")
    button(page, "Redo").click()
    page.reload()
    expect_road(page, "Flat 20", "Hard 4", "Flat 16", "Flat 5")


def test_the_strip_is_stretched_and_painted(desktop):
    page = bench(desktop)
    page.mouse.click(*on_strip(page, 22))
    x, y = centre(page.locator(".ribbon-handle.start"))
    drag(page, (x, y), (x + on_strip(page, 1)[0] - on_strip(page, 4)[0], y))
    expect_road(page, "Flat 17", "Hard 7", "Flat 16")

    brushes = page.get_by_role("group", name="Brush")
    brushes.get_by_label("Downhill").check()
    drag(page, on_strip(page, 30), on_strip(page, 23))
    expect_road(page, "Flat 17", "Hard 5", "Downhill 8", "Flat 10")
    expect(page.get_by_role("img", name="Profile")).to_have_accessible_name(re.compile("Mur at 22"))
    brushes.get_by_label("Flat").check()
    drag(page, on_strip(page, 23), on_strip(page, 30))
    expect_road(page, "Flat 17", "Hard 5", "Flat 18")
    button(page, "Undo").click()
    expect_road(page, "Flat 17", "Hard 5", "Downhill 8", "Flat 10")


def test_a_finger_paints_too(phone):
    page = bench(phone)
    page.get_by_role("group", name="Brush").get_by_label("Easy").check()
    touch = page.context.new_cdp_session(page)
    for kind, spaces in (("Start", [3]), ("Move", [6]), ("Move", [9]), ("Move", [12]), ("End", [])):
        points = [dict(zip("xy", on_strip(page, space), strict=True)) for space in spaces]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect_road(page, "Flat 2", "Easy 10", "Flat 8", "Hard 4", "Flat 16")


def test_all_faults_are_listed_and_lead_to_their_places(desktop, axe):
    page = bench(desktop)
    pick(page, 1)
    page.locator(".section-form").get_by_label("Flat").check()
    page.get_by_role("tab", name="Stage", exact=True).click()
    page.get_by_label("Protective zone").fill("3")
    expect(page.locator(".bench-faults li")).to_have_count(2)
    button(page, "Save").click()
    expect(page.get_by_role("status")).to_contain_text("it has 2 faults")

    button(page, "Summit at field 24").click()
    summit = page.get_by_label("Name of the climb")
    expect(summit).to_be_focused()
    expect(summit).to_have_attribute("aria-invalid", "true")
    axe(page)
    summit.clear()
    expect(page.locator(".bench-faults li")).to_have_count(1)


def test_a_built_in_stage_is_changed_test_ridden_and_printed(desktop, axe):
    page = desktop
    page.goto("/workshop")
    button(page, "New stage").click()
    page.get_by_label("Start from").select_option("chevreuse")
    button(page, "Begin").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.get_by_label("Name of the stage").fill("Home loop")
    button(page, "Test ride").click()
    expect(page.get_by_role("dialog")).to_contain_text("Averages of 300 races", timeout=60_000)
    page.get_by_text("Options and house rules").click()
    axe(page)
    page.get_by_label("Broom wagon").check()
    with page.expect_response("**/test-ride", timeout=60_000) as again:
        button(page, "Ride again").click()
    assert again.value.ok
    assert again.value.request.post_data_json["options"] == {"edition": 2, "broom_wagon": True}
    button(page, "Close").click()

    button(page, "Print").click()
    with page.expect_popup() as popup:
        button(page, "Open the pages").click()
    expect(popup.value).to_have_title(re.compile("Home loop"))


def test_a_dropped_route_is_shown_under_its_real_profile(desktop):
    page = desktop
    page.goto("/workshop")
    text = gpx(road(HILL_AND_COL, step=200), signs=[Sign(50, "Col Vert")]).decode()
    page.locator(".workshop").evaluate(
        """(page, text) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], "ride.gpx"));
          page.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        text,
    )
    button(page, "Etapa stage").click()
    expect(page.locator(".profile-real")).to_be_visible()
    expect(page.get_by_role("img", name="Profile")).to_have_accessible_name(re.compile("Col Vert at 50"))
    button(page, "Undo").click()
    expect(page.get_by_label("Name of the stage")).to_have_value("My stage")


def test_a_refused_file_says_why_and_leaves_a_way_on(open_page):
    page = bench(open_page(allow=["422"]))
    give(page, "bad.toml", STAGE.replace("hard", "hrad").encode())
    expect(page.get_by_role("alert")).to_contain_text("line 6")
    button(page, "Close").click()
    give(page, "short.gpx", gpx(road([(4, 5)])))
    button(page, "Etapa stage").click()
    expect(page.get_by_role("alert")).to_contain_text("too short")
    button(page, "Etapa time trial").click()
    expect(page.locator(".figures")).to_contain_text("20 fields")
    expect(page.get_by_label("Time check at its end")).to_be_visible()


def test_the_library_keeps_stages_and_its_tours_follow_them(phone, axe):
    page = bench(phone)
    button(page, "Save").click()
    expect(page.get_by_text("In your library", exact=True)).to_be_visible()
    page.get_by_role("tab", name="My tours").click()
    button(page, "New tour").click()
    button(page, "Add").click()
    page.get_by_label("Next stage").select_option(index=1)
    button(page, "Add").click()
    button(page, "Move <i>Wall</i> later").click()
    axe(page)
    button(page, "Save tour").click()
    expect(page.locator(".shelf-card")).to_contain_text("2 stages")

    page.get_by_role("tab", name="My stages").click()
    axe(page)
    button(page, "Edit: <i>Wall</i>").click()
    page.get_by_label("Name of the stage").fill("Higher wall")
    button(page, "Save").click()
    button(page, "Replace it").click()
    expect(page.get_by_text("In your library", exact=True)).to_be_visible()
    page.get_by_role("tab", name="My stages").click()
    button(page, "Delete: Higher wall").click()
    button(page.get_by_role("status"), "Undo").click()
    expect(page.locator(".shelf-card h2")).to_have_text(["Higher wall"])

    page.get_by_role("tab", name="My tours").click()
    assert exported(page, button(page, "Export: My tour"))["stages"][1]["name"] == "Higher wall"
    page.get_by_role("link", name="Race: My tour").click()
    expect(page.get_by_role("radio", name="My tour")).to_be_checked()


@pytest.mark.parametrize(("way", "start"), [("Race it", "Start the race"), ("Race online", "Open the table")])
def test_a_design_goes_to_the_start_line(desktop, way, start):
    page = bench(desktop)
    button(page, way).click()
    button(page, start).click()
    page.wait_for_url("**/table/*")
    (table,) = page.request.get("/api/tables").json()
    assert (table["title"], table["online"]) == ("<i>Wall</i>", way == "Race online")


def test_the_wheel_scrolls_a_long_page_even_over_the_board(desktop):
    desktop.set_viewport_size({"width": 800, "height": 600})
    bench(desktop).locator("race-board").hover()
    before = desktop.evaluate("scrollY")
    desktop.mouse.wheel(0, 120)
    for _ in range(50):
        if desktop.evaluate("scrollY") > before:
            return
        desktop.wait_for_timeout(100)
    pytest.fail("the page did not scroll")
