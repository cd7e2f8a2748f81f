"""What a choice shows before it is taken, and that it is taken once."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.racing import (
    CHOICES,
    TWO_TEAMS,
    answer_until,
    is_asked,
    is_on_screen,
    open_race,
    short_stage,
)
from tests.browser.tables import new_table, snapshot

SECOND = {"edition": 2}
TWO_PEOPLE = [{"player": "human", "name": "The Long-Winded Cycling Club of Saint-Jean"}, {"player": "human"}]


def open_at(page, game, wanted, **request):
    """Opens a race at the first decision with a `wanted` choice, and gives the table's id and that choice."""
    table = new_table(page, game, order="always", options=SECOND, **request)
    now = answer_until(page, table, lambda now: any(map(wanted, now["turn"]["choices"])))
    page.goto(f"/table/{table}")
    assert is_asked(page)
    return table, next(filter(wanted, now["turn"]["choices"]))


def button_of(page, choice):
    return page.locator(f"{CHOICES}[data-choice='{choice['id']}']")


def test_pointing_at_a_choice_shows_the_ghost_and_who_could_follow(desktop):
    _, choice = open_at(desktop, "aqlt", lambda choice: choice["card"] and choice["followers"])
    button_of(desktop, choice).hover()
    expect(desktop.locator(".board-ghost")).to_have_attribute("data-lands", str(choice["lands"]))
    expect(desktop.locator(".board-ghost > svg")).to_be_in_viewport()
    ringed = desktop.locator(".follower").evaluate_all("all => all.map((it) => Number(it.dataset.rider))")
    assert sorted(ringed) == sorted(choice["followers"])
    expect(desktop.locator(".race-detail")).to_contain_text("Could follow")
    expect(desktop.locator(".race-where").first).to_contain_text("may take 3 more trumps")


@pytest.mark.parametrize("game", ["aqlt", "etapa"])
def test_a_choice_over_the_line_shows_its_placing(desktop, game):
    _, choice = open_at(
        desktop, game, lambda choice: choice["place"], stage=short_stage(game, 14), seats=TWO_TEAMS
    )
    placing = re.compile(rf"^{choice['place']}(st|nd|rd|th)$")
    expect(button_of(desktop, choice).locator(".race-choice-place")).to_have_text(placing)
    expect(desktop.locator(f".board-marker[data-choice='{choice['id']}'] .board-marker-place")).to_have_text(
        placing
    )


def test_on_a_phone_a_card_is_drawn_from_the_hand_by_one_tap_and_played_by_the_next(phone, axe):
    table, choice = open_at(phone, "etapa", lambda choice: choice["cost"] and choice["kind"] != "slow")
    cards = phone.locator(".race-hand .playing-card").all()
    assert len(cards) >= 6
    assert all(is_on_screen(phone, card) and card.bounding_box()["height"] > 80 for card in cards)
    played = snapshot(phone, table)["played"]
    button_of(phone, choice).tap()
    expect(phone.locator(".race-detail")).to_contain_text("Tap again")
    expect(phone.locator(".board-ghost")).to_have_attribute("data-lands", str(choice["lands"]))
    assert snapshot(phone, table)["played"] == played
    axe(phone)
    with phone.expect_request("**/moves") as sent:
        button_of(phone, choice).tap()
    assert sent.value.post_data_json["action"] == choice["id"]


@pytest.mark.parametrize("target", [CHOICES, ".board-marker"])
def test_a_double_click_answers_one_decision(desktop, target):
    open_race(desktop, "aqlt", seats=TWO_PEOPLE, order="always")
    assert is_asked(desktop)
    moves = []
    desktop.on("request", lambda request: request.url.endswith("/moves") and moves.append(request))
    desktop.locator(target).first.click()
    assert is_asked(desktop)
    # The second click of the pair, falling on the decision that the first has brought up.
    desktop.locator(target).first.dispatch_event("click", {"detail": 2})
    expect(desktop.locator(CHOICES).first).to_be_visible()
    assert len(moves) == 1


def test_the_movers_tag_has_his_teams_colour_and_whole_name(phone):
    table = new_table(phone, seats=TWO_PEOPLE, order="always")
    colours = set()
    for seat in (0, 1):
        now = answer_until(phone, table, lambda now, seat=seat: now["turn"]["seat"] == seat)
        phone.goto(f"/table/{table}")
        tag = phone.locator(".race-mover")
        expect(tag).to_have_text(now["table"]["seats"][seat]["name"])
        assert tag.evaluate("tag => tag.scrollWidth <= tag.clientWidth")
        assert is_on_screen(phone, tag)
        colours.add(tag.evaluate("tag => getComputedStyle(tag).backgroundColor"))
    assert len(colours) == 2


@pytest.mark.parametrize("game", ["aqlt", "etapa"])
def test_a_small_laptop_has_everything_in_view(open_page, game):
    page = open_page(viewport={"width": 1280, "height": 800})
    _, choice = open_at(page, game, lambda choice: choice["cost"])
    for name in ("Skip this stage", "Ride to the finish for me", "Give orders", "Stop at my next move"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    assert all(line.bounding_box()["height"] < 24 for line in page.locator(".race-choice-lands").all())
    button_of(page, choice).hover()
    expect(page.locator(".race-detail")).not_to_contain_text(re.compile(r"\. \+\d"))
    board, tools = (page.locator(part).bounding_box() for part in ("race-board", ".board-tools"))
    assert tools["y"] >= board["y"] + board["height"]


def test_the_doping_row_comes_only_with_a_team_mate_near_the_limit(desktop):
    table = open_race(desktop, "etapa", stage=short_stage("etapa"), seats=TWO_TEAMS)
    assert is_asked(desktop)
    expect(desktop.locator(".race-facts")).not_to_contain_text("Doping")
    shown = """async ([view, lates]) => {
      const { suspectFact } = await import("/games/etapa/doping.js");
      return lates.map((late) => suspectFact({ ...view, suspects: [0], at_risk: [late] }) !== null);
    }"""
    himself, team_mate, rival = 0, 1, 3
    assert desktop.evaluate(shown, [snapshot(desktop, table)["view"], [himself, team_mate, rival]]) == [
        False,
        True,
        False,
    ]


def test_the_weather_says_where_its_stretch_ends(desktop):
    view = snapshot(desktop, open_race(desktop, "etapa", stage=short_stage("etapa"), seats=TWO_TEAMS))["view"]
    kinds = ["headwind", "headwind", "calm", "headwind"]
    view["weather"] = [{"from": 30 * n + 1, "to": 30 * n + 30, "kind": kind} for n, kind in enumerate(kinds)]
    told = "async (view) => (await import('/games/etapa/weather.js')).weatherFact(view).lastChild.textContent"
    assert desktop.evaluate(told, view) == "Headwind to field 60 → Calm"


def test_sound_is_off_until_asked_for_and_every_cue_is_soft(desktop):
    desktop.add_init_script(
        "window.speakers = 0; window.AudioContext = class extends AudioContext {"
        " constructor() { super(); speakers += 1; } };"
    )
    open_race(desktop, "aqlt", stage=short_stage("aqlt"), seats=TWO_TEAMS)
    assert is_asked(desktop)
    desktop.locator(CHOICES).first.click()
    assert is_asked(desktop)
    assert desktop.evaluate("speakers") == 0
    desktop.keyboard.press("a")
    assert desktop.evaluate("speakers") == 1
    desktop.reload()
    expect(desktop.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true")
    peaks = desktop.evaluate(
        """async () => {
          const { CUES } = await import("/race/sound/cues.js");
          return Promise.all(Object.values(CUES).map(async (cue) => {
            const studio = new OfflineAudioContext(1, 44100, 44100);
            cue(studio);
            return (await studio.startRendering()).getChannelData(0).reduce((a, b) => Math.max(a, b));
          }));
        }"""
    )
    assert all(0.02 < peak < 0.35 for peak in peaks), peaks


def test_a_double_tap_answers_one_decision_even_if_each_tap_counts_as_the_first(phone):
    open_race(phone, "aqlt", seats=TWO_PEOPLE, order="always")
    assert is_asked(phone)
    clicks_heard = """(button) => {
      let heard = 0;
      button.addEventListener("click", () => heard++);
      for (const clientX of [50, 52, 150]) {
        const where = { bubbles: true, clientX, detail: 1 };
        button.dispatchEvent(new PointerEvent("pointerdown", { ...where, pointerType: "touch" }));
        button.dispatchEvent(new MouseEvent("click", { ...where, bubbles: false }));
      }
      return heard;
    }"""
    assert phone.locator(CHOICES).first.evaluate(clicks_heard) == 2


def test_a_narrow_phone_has_the_name_and_every_marker_of_a_long_move_on_the_board(open_page):
    page = open_page("phone", viewport={"width": 360, "height": 740})
    open_at(page, "etapa", lambda choice: choice["cost"] and choice["lands"], stage="plains")
    for part in page.locator(".board-marker, .deciding .board-name").all():
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_white_jersey_prompt_says_what_it_is_for(desktop):
    tour = {"game": "etapa", "name": "Two Days", "stages": [short_stage("etapa")] * 2}
    table = new_table(desktop, "etapa", tour=tour, seats=TWO_TEAMS, order="always", options=SECOND)
    answer_until(desktop, table, lambda now: now["turn"]["kind"] == "white")
    desktop.goto(f"/table/{table}")
    expect(desktop.locator(".race-prompt")).to_contain_text("the fastest entrant overall wears it")
