"""The workshop loses nobody's work, says what is true, and opens a whole race."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_workshop import STAGE, bench, button, expect_road, exported, give
from tests.routes.roads import HILL_AND_COL, Sign, gpx, road
from tests.routes.test_race import flat, zipped

WALL = "<i>Wall</i>"
RACE = {
    "stage 10.gpx": gpx(road(HILL_AND_COL, step=500), signs=[Sign(50, "Col Vert")], name=""),
    "stage 2 ITT.gpx": flat(12),
    "stage 3.gpx": b"<html>",
    "stage 1.gpx": flat(90),
}


def tab(page, name):
    page.get_by_role("tab", name=name, exact=True).click()


def save(page):
    button(page, "Save").click()
    expect(page.locator(".bench-title")).to_contain_text("In your library")
    return page


def expect_shelf(page, shelf, *names):
    tab(page, shelf)
    expect(page.locator(".shelf-card h2")).to_have_text(list(names))


def test_a_deleted_stage_is_a_draft_again(desktop):
    page = save(bench(desktop))
    tab(page, "My stages")
    button(page, f"Delete: {WALL}").click()
    tab(page, "Design")
    expect(page.locator(".bench-title")).to_contain_text("Draft")
    button(page.get_by_role("status"), "Undo").click()
    expect(page.locator(".bench-title")).to_contain_text("In your library")


def test_a_length_that_is_too_long_leaves_none_of_its_digits(desktop):
    length = bench(desktop).get_by_label("Length in fields")
    length.select_text()
    length.press_sequentially("2500")
    length.blur()
    expect(desktop.locator(".toast")).to_contain_text("so it stays at 20")
    expect_road(desktop, "Flat 20", "Hard 4", "Flat 16")


def test_a_fault_is_placed_where_the_thing_lies(desktop):
    page = bench(desktop)
    page.get_by_label("Length in fields").fill("30")
    page.get_by_label("Sprint at its end").fill("Pont")
    tab(page, "Stage")
    page.get_by_label("Kind").select_option("trial")
    expect(button(page, "Sprint at field 30")).to_be_visible()


def test_a_real_road_keeps_its_profile_and_is_not_doubled(desktop):
    page = desktop
    page.goto("/workshop")
    for _ in range(2):
        give(page, "col.gpx", RACE["stage 10.gpx"])
        button(page, "Etapa stage").click()
        expect(page.get_by_role("dialog")).to_be_hidden()
        save(page)
    give(page, "wall.toml", STAGE.encode())
    expect(page.get_by_label("Name of the stage")).to_have_value(WALL)
    page.reload()
    expect_shelf(page, "My stages", "Col")
    button(page, "Edit: Col").click()
    expect(page.locator(".profile-real")).to_be_visible()


def test_racing_a_renamed_stage_keeps_the_original(desktop):
    page = save(bench(desktop))
    page.get_by_label("Name of the stage").fill("Higher wall")
    button(page, "Race it").click()
    page.wait_for_url("**/new?*")
    page.goto("/workshop")
    expect_shelf(page, "My stages", "Higher wall", WALL)


def test_saving_over_a_stage_can_be_undone(desktop):
    page = save(bench(desktop))
    button(page, "Longer").click()
    save(page)
    button(page, "Undo the save").click()
    tab(page, "My stages")
    assert exported(page, button(page, f"Export: {WALL}"))["road"][0]["length"] == 20


def test_a_stale_bench_asks_before_it_saves_over_newer_work(desktop):
    page = save(bench(desktop))
    other = page.context.new_page()
    other.goto("/workshop")
    button(other, "Longer").click()
    save(other)
    button(page, "Shorter").click()
    page.reload()
    button(page, "Save").click()
    button(page, "Keep both").click()
    expect_shelf(page, "My stages", WALL, WALL)


def test_unsaved_work_is_not_pushed_off_the_bench_without_a_question(desktop):
    page = save(bench(desktop))
    page.get_by_label("Name of the stage").fill("Precious")
    tab(page, "My stages")
    button(page, f"Edit: {WALL}").click()
    button(page, "Cancel").click()
    button(page, f"Edit: {WALL}").click()
    button(page, "Save them first").click()
    expect(page.get_by_label("Name of the stage")).to_have_value(WALL)
    expect_shelf(page, "My stages", "Precious", WALL)


def test_a_tour_in_the_making_outlasts_a_slip(desktop):
    page = desktop
    page.goto("/workshop?show=tours")
    button(page, "New tour").click()
    button(page, "Add").click()
    page.mouse.click(5, 400)
    expect(page.locator(".legs li")).to_have_count(1)
    page.keyboard.press("Escape")
    button(page, "Go back").click()
    button(page, "Save tour").click()
    expect(page.locator(".shelf-card")).to_contain_text("1 stage")


@pytest.mark.parametrize("saved_by", ["this release", "the first release"])
def test_a_tour_rides_the_original_of_a_copied_stage(desktop, saved_by):
    page = save(bench(desktop))
    tab(page, "My tours")
    button(page, "New tour").click()
    button(page, "Add").click()
    button(page, "Save tour").click()
    expect(page.locator(".shelf-card")).to_be_visible()
    if saved_by == "the first release":
        page.evaluate(
            """async () => {
              const { libraryItems, saveToLibrary } = await import("/lib/library.js");
              await saveToLibrary("tours", { ...libraryItems("tours")[0], extra: undefined });
            }"""
        )
    button(page, "New stage").click()
    page.get_by_label("Start from").select_option(index=1)
    button(page, "Begin").click()
    expect(page.get_by_label("Name of the stage")).to_have_value(f"{WALL} (2)")
    save(page)
    button(page, "Longer").click()
    save(page)
    tab(page, "My tours")
    (stage,) = exported(page, button(page, "Export: My tour"))["stages"]
    assert (stage["name"], stage["road"][0]["length"]) == (WALL, 20)


def test_a_zip_becomes_one_tour_whose_stages_can_be_edited(screen, axe):
    page = screen
    page.goto("/workshop")
    for told in ("Giro is in your tours", "Giro was in your tours already"):
        give(page, "giro.zip", zipped(RACE))
        button(page, "Etapa stage or tour").click()
        report = page.get_by_role("dialog", name="Giro")
        expect(report).to_contain_text(told, timeout=30_000)
        expect(report).to_contain_text("stage 3.gpx")
        expect(report.locator("ol span")).to_have_text(
            [re.compile(k) for k in ("Flat", "Time trial", "Mountain")]
        )
        axe(page)
        button(page, "Done").click()
    expect_shelf(page, "My tours", "Giro")

    button(page, "Open Stage 10 in the designer").click()
    expect(page.locator(".profile-real")).to_be_visible()
    button(page, "Longer").click()
    save(page)
    tab(page, "My tours")
    assert exported(page, button(page, "Export: Giro"))["stages"][2]["road"][0]["length"] == 21


def test_a_dropped_folder_becomes_a_tour(desktop, tmp_path):
    (tmp_path / "Vuelta").mkdir()
    for name, content in RACE.items():
        (tmp_path / "Vuelta" / name).write_bytes(content)
    desktop.goto("/workshop")
    expect(desktop.locator(".bench")).to_be_visible()
    mouse = desktop.context.new_cdp_session(desktop)
    data = {"items": [], "files": [str(tmp_path / "Vuelta")], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        mouse.send("Input.dispatchDragEvent", {"type": kind, "x": 400, "y": 400, "data": data})
    button(desktop, "A tour for Etapa").click()
    expect(desktop.get_by_role("dialog", name="Vuelta").locator("ol li")).to_have_count(3, timeout=30_000)


def test_what_was_assumed_of_a_file_is_shown(desktop):
    desktop.goto("/workshop")
    give(desktop, "wall.toml", STAGE.replace("Mur", "Côte de l’Été").encode("cp1252"))
    expect(desktop.locator(".bench-real")).to_contain_text("Windows-1252")


def test_the_bench_is_in_the_newest_edition_and_offers_the_first(desktop):
    page = bench(desktop)
    expect(page.locator(".bench-title")).to_contain_text("Edition 2")
    tab(page, "Stage")
    with page.expect_request("**/check") as check:
        page.get_by_label("Edition 1").check()
    assert json.loads(check.value.post_data)["edition"] == 1
    button(page, "Test ride").click()
    expect(page.get_by_role("dialog")).to_contain_text("Edition 1, under", timeout=60_000)
    expect(page.get_by_role("table", name="The shape of the race")).to_contain_text("%")
