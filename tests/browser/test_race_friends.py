"""Friends' ghosts keep step with the player's own ride."""

from playwright.sync_api import expect

from tests.browser.racing import TWO_TEAMS, answer_until, short_stage
from tests.browser.tables import MARKUP, new_table

MOUNT = """async ([scene, ghosts]) => {
  await (await import("/games/index.js")).loadGame(scene.table.game);
  const { RaceScreen } = await import("/race/screen.js");
  const organiser = { name: "Sunday Club", href: "/", ghosts: async () => ghosts, steps: () => null };
  window.race = new RaceScreen(scene, { other: { label: "", href: "/" }, keys: [] }, organiser);
  document.querySelector("main").replaceChildren(race.element);
  race.show(scene);
}"""
GHOSTS = [{"name": MARKUP, "rounds": [0, 5, 11, 16, 22, 28]}, {"name": "Ada", "rounds": [0, 70]}]


def spaces(page, marks):
    return sorted(page.locator(marks).evaluate_all("all => all.map((it) => Number(it.dataset.space))"))


def mount(page, stage, wanted):
    table = new_table(page, "etapa", stage=stage, seats=TWO_TEAMS, order="always", options={"edition": 2})
    now = answer_until(page, table, wanted)
    page.goto("/rules")
    page.wait_for_selector("h1")
    page.evaluate(MOUNT, [now, GHOSTS])
    expect(page.locator(".board-friend-name")).to_have_count(2)
    return now


def test_ghosts_move_when_the_players_best_rider_does(desktop, axe):
    now = mount(desktop, short_stage("etapa", 60), lambda now: now["view"]["round"] == 3)
    best = max(now["view"]["riders"][:3], key=lambda rider: rider["space"])
    before = 16 if best["moved"] else 11
    assert spaces(desktop, ".board-friend") == spaces(desktop, ".profile-friend") == [before, 61]

    move = {"kind": "move", "rider": best["id"], "from": best["space"], "to": 40}
    play = "(events) => race.play(events, () => [], Infinity)"
    desktop.evaluate(play, [{"kind": "round", "rider": -1, "round": 4}, move])
    assert spaces(desktop, ".board-friend") == spaces(desktop, ".profile-friend") == [22, 61]
    rows = desktop.locator(".race-side [data-drawer='friends'] tbody tr")
    expect(rows).to_have_text(["AdaOver the line", f"{MARKUP}18 fields behind"])
    expect(desktop.get_by_role("link", name="Sunday Club")).to_be_visible()
    axe(desktop)


def test_in_a_time_trial_they_keep_step_by_the_throw(desktop):
    def has_ridden_twice(now):
        return now["turn"]["kind"] == "card" and now["view"]["round"] == 3

    mount(desktop, short_stage("etapa", 60, kind="trial"), has_ridden_twice)
    assert spaces(desktop, ".board-friend") == [11, 61]
