"""Keeping score for a game on a real table."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from maillot.files.stages import find_stage
from tests.cli.running import run
from tests.printing.courses import printed

SAMPLES = Path(__file__).parents[1] / "fixtures" / "formats" / "v1"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tap(page, *riders):
    for rider in riders:
        page.locator(f".score-entry [data-rider='{rider}']").click()


def choose(page, group, value):
    page.get_by_role("group", name=group, exact=True).get_by_role("radio", name=value, exact=True).check()


def test_a_stage_is_tapped_in_survives_a_reload_and_is_exported(phone, axe, tmp_path):
    phone.goto("/score")
    choose(phone, "Teams", "2")
    choose(phone, "Riders in a team", "4")
    expect(phone.locator(".setup-cards")).to_have_css("display", "grid")
    axe(phone)
    press(phone, "Keep score")
    expect(phone.locator(".score-stage")).to_contain_text("Edition 2")
    tap(phone, 4, 1, 0, 0, 2)
    expect(phone.locator("[data-rider='2']")).to_contain_text("3rd")
    phone.locator(".score-steps button").last.click()
    tap(phone, 0, 4, 1, 7)
    press(phone, "Undo")
    press(phone, "Next turn")
    press(phone, "Next turn")
    tap(phone, 5, 2)
    phone.reload()
    expect(phone.get_by_text("3 riders still on the road.")).to_be_visible()
    tap(phone, 6, 3, 7)
    expect(phone.get_by_text("give its corner seconds")).to_be_visible()
    axe(phone)
    phone.get_by_role("textbox", name="Corner seconds").fill("2")
    press(phone, "Score the stage")
    expect(phone.get_by_text("+42″").first).to_be_visible()
    axe(phone)

    with phone.expect_download() as download:
        press(phone, "Export the sheet")
    download.value.save_as(tmp_path / "sheet.xlsx")
    stage = run("score", tmp_path / "sheet.xlsx", "--json").json["stages"][0]
    assert [(row["rider"], row["gap"]) for row in stage["placings"]][2:4] == [(1, 0), (5, 42)]
    assert stage["summits"][0]["riders"] == [4, 1, 2]

    press(phone, "Next stage")
    expect(phone.get_by_role("combobox", name="Stage")).to_have_value("1")


def test_an_imported_sheet_is_corrected_and_a_bad_one_loses_nothing(open_page, axe):
    page = open_page("desktop", allow=["422"])
    sheet = (SAMPLES / "score-etapa.csv").read_text(encoding="utf-8").replace("stage.toml", "kemmel")
    sheet = "\n".join(
        line.rsplit(",", 3)[0] if line[0] in "s1" and line.count(",") > 9 else line
        for line in sheet.splitlines()
    )

    def upload(text):
        file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
        page.get_by_label("Import a sheet").set_input_files(file)

    page.goto("/score")
    upload(sheet)
    expect(page.locator(".doping")).to_contain_text("Positive")
    upload(sheet.replace(",25,", ",late,"))
    expect(page.get_by_role("dialog")).to_contain_text(
        'line 11, round: expected a whole number, found "late"'
    )
    press(page, "Close")

    press(page, "Correct")
    page.get_by_role("textbox", name="Round, Gaétan").fill("11")
    press(page, "Mishap in the zone, Céleste")
    page.get_by_role("dialog").locator("[data-rider='0']").click()
    axe(page)
    press(page, "Done")
    press(page, "Score the stage")
    expect(page.locator(".doping")).to_contain_text("Negative")
    expect(page.get_by_role("row", name="Céleste").first).to_contain_text("Time protected")


def open_sheet(page, text):
    page.goto("/score")
    file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.get_by_label("Import a sheet").set_input_files(file)


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


ALPS = """game,aqlt
stage,bib,rider,turn,corner
alps,1,Jean Martin,1
,2,Paul Martin,1
,3,Paul Roux,1
,4,Pierre Roux,1
,11,Eva Blanc,2,2
,12,Fay,3,5
,13,Gus,3
,14,Hugo,4,9
"""
TWO_STAGES = """game,etapa
stages,plains,queen
stage,bib,rider,round,beyond,cards,summit 1
1,1,Ann,9,5,3
1,2,Bob,9,4
1,3,Cy,10,1
1,11,Di,9,3
1,12,Ed,9,2
1,13,Flo,9,1
"""


def test_groups_keep_their_cards_and_the_game_can_be_corrected(desktop, axe):
    open_sheet(desktop, ALPS)
    press(desktop, "Correct")
    names = ["J. Martin", "P. Martin", "Paul Roux", "Pierre Roux", "Blanc", "Fay", "Gus", "Hugo"]
    expect(desktop.locator(".score-pad-name")).to_have_text(names)
    expect(desktop.get_by_role("button", name="Out", exact=True)).to_have_count(0)
    box(desktop, "Turn, Eva Blanc").fill("")
    box(desktop, "Turn, Eva Blanc").fill("1")
    press(desktop, "Score the stage")
    expect(desktop.get_by_role("row", name="Fay").first).to_contain_text("+45″")
    expect(desktop.get_by_role("row", name="Hugo").first).to_contain_text("+54″")

    expect(desktop.locator(".score-stage")).to_contain_text("Edition 1")
    press(desktop, "Teams and rules")
    choose(desktop, "Edition", "Edition 2")
    desktop.get_by_role("checkbox", name="Full rules").check()
    axe(desktop)
    press(desktop, "Save")
    expect(desktop.locator(".score-stage")).to_contain_text("Edition 2")
    expect(desktop.get_by_role("row", name="Hugo").first).to_contain_text("+54″")
    press(desktop, "Correct")
    expect(desktop.get_by_role("button", name="Out", exact=True)).to_be_visible()


def test_a_slip_is_shown_at_its_field_and_a_retapped_rider_keeps_his_figures(phone, axe):
    open_sheet(phone, TWO_STAGES)
    press(phone, "Correct")
    tap(phone, 0, 0)
    for name, figure in (("Round", "9"), ("Beyond", "5"), ("Cards", "3")):
        expect(box(phone, f"{name}, Ann")).to_have_value(figure)
    expect(phone.locator(".score-pad [data-rider='0']")).to_contain_text("1st")
    press(phone, "Move Bob up")
    expect(phone.locator(".score-pad [data-rider='1']")).to_contain_text("1st")
    box(phone, "Round, Cy").fill("")
    box(phone, "Cards, Ed").fill("99")
    expect(box(phone, "Cards, Ed")).to_have_accessible_description(re.compile("cannot have played 99"))
    expect(box(phone, "Round, Cy")).to_have_attribute("aria-invalid", "true")
    expect(phone.get_by_role("button", name="Score the stage")).to_be_disabled()
    axe(phone)


def test_a_correction_that_expels_a_team_shows_each_fault_at_its_step(desktop):
    later = "".join(f"2,{bib},,9,1,,{place}\n" for place, bib in enumerate([1, 11, 12, 13, 2, 3], 1))
    open_sheet(desktop, TWO_STAGES + later.replace(",5\n", ",\n").replace(",6\n", ",\n"))
    desktop.get_by_role("combobox", name="Stage").select_option("0")
    expect(desktop.get_by_role("button", name="Next stage")).to_be_visible()
    press(desktop, "Correct")
    box(desktop, "Round, Cy").fill("40")
    press(desktop, "Score the stage")
    press(desktop, "Next stage")
    expect(desktop.locator(".score-faulty")).to_have_count(2)
    expect(desktop.get_by_text("did not start")).to_have_count(1)
    tap(desktop, 0)
    desktop.locator(".score-steps button").last.click()
    expect(desktop.get_by_text("did not start this stage")).to_have_count(3)
    tap(desktop, 0, 1, 2)
    expect(desktop.get_by_role("button", name="Score the stage")).to_be_enabled()


def test_a_second_tab_follows_the_first_and_never_wipes_its_stage(desktop):
    open_sheet(desktop, TWO_STAGES.replace("1,13,Flo,9,1", "1,13,Flo"))
    expect(desktop.get_by_text("1 rider still on the road.")).to_be_visible()
    awake, asleep = desktop.context.new_page(), desktop.context.new_page()
    asleep.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    for tab in (awake, asleep):
        tab.goto("/score")
        expect(tab.get_by_text("1 rider still on the road.")).to_be_visible()
    tap(desktop, 5)
    press(desktop, "Score the stage")
    expect(awake.get_by_role("heading", name="Stage result")).to_be_visible()
    tap(asleep, 1)
    expect(asleep.get_by_text("changed in another tab")).to_be_visible()
    desktop.reload()
    for tab in (desktop, asleep):
        expect(tab.get_by_role("heading", name="Stage result")).to_be_visible()


def test_a_book_that_the_first_release_kept_opens_and_goes_on(desktop):
    kept = (Path(__file__).parents[1] / "scores" / "release-1.0.0" / "aqlt.storage.json").read_text("utf-8")
    desktop.goto("/")
    desktop.evaluate("kept => localStorage.setItem('maillot.score', kept)", kept)
    desktop.goto("/score")
    expect(desktop.locator(".score-stage")).to_contain_text("Edition 1")
    expect(desktop.get_by_text("+42″").first).to_be_visible()
    press(desktop, "Correct")
    tap(desktop, 0, 0)
    expect(desktop.get_by_role("textbox", name="Corner seconds").last).to_have_value("7")


@pytest.mark.parametrize(("paper", "points"), [("a4", 842), ("letter", 792)])
def test_a_printed_stage_has_one_page_for_its_card_one_for_its_rules_and_one_a_sheet(desktop, paper, points):
    for stage in ("flanders", "alps"):
        desktop.set_content(printed(find_stage(stage), paper, {"edition": 2}))
        pdf = desktop.pdf(prefer_css_page_size=True)
        widths = [round(float(width)) for width in re.findall(rb"/MediaBox \[0 0 ([\d.]+)", pdf)]
        assert widths == [points] * (2 + desktop.locator("svg.board").count())
