import re

from playwright.sync_api import expect

from tests.browser.tables import MARKUP, SPRINT, press, send, shelve, start

LEVELS = ("Amateur", "Club", "Pro", "Champion")


def test_every_choice_reaches_the_table(screen, axe):
    screen.goto("/new")
    screen.get_by_role("radio", name="Etapa").check()
    screen.get_by_role("radio", name="One stage").check()
    screen.locator("[data-key='stage:queen']").check()
    screen.get_by_role("group", name="Teams", exact=True).get_by_label("3").check()
    screen.get_by_label("Who runs").nth(1).select_option("human")
    screen.get_by_label("Who runs").nth(2).select_option("random")
    screen.get_by_label("Advanced", exact=True).check()
    screen.get_by_role("checkbox", name="Weather").check()
    screen.get_by_role("button", name="Rename").first.click()
    screen.get_by_label("Team name").fill(MARKUP)
    screen.get_by_label("Rider 2").fill("Žofie 山田")
    screen.get_by_role("button", name="Save the names").click()
    expect(screen.locator(".seat").first).to_contain_text(MARKUP)
    axe(screen)

    table = start(screen)

    assert [stage["kind"] for stage in table["stages"]] == ["mountain"]
    assert (table["options"]["level"], table["options"]["weather"]) == ("advanced", True)
    assert [seat["bot"] for seat in table["seats"]] == [None, None, "random"]
    assert (table["seats"][0]["name"], table["seats"][0]["riders"][1]) == (MARKUP, "Žofie 山田")


def test_the_summary_counts_the_world_championships(desktop):
    desktop.goto("/new?game=etapa")
    desktop.get_by_role("checkbox", name="World championships").check()
    expect(desktop.get_by_label("Your race")).to_contain_text("9 stages")
    assert len(start(desktop)["stages"]) == 9


def test_the_form_is_as_it_was_left_unless_a_link_says_otherwise(desktop):
    desktop.goto("/new")
    desktop.get_by_role("radio", name="Etapa").check()
    desktop.get_by_role("radio", name="One stage").check()
    desktop.locator("[data-key='stage:queen']").check()
    desktop.get_by_role("checkbox", name="Weather").check()
    desktop.get_by_label("Who runs").nth(1).select_option("random")

    desktop.goto("/new")
    table = start(desktop)
    assert (table["title"], table["options"]["weather"]) == ("The Queen Stage", True)
    assert table["seats"][1]["bot"] == "random"

    desktop.goto("/new?game=etapa&stage=cobbles&online=1")
    table = start(desktop)
    assert (table["title"], table["options"]["weather"]) == ("The Cobbles", True)
    assert table["seats"][1]["player"] == "open"


def test_the_default_is_the_whole_tour(desktop):
    desktop.goto("/new")
    expect(desktop.get_by_role("list", name="Stages").get_by_role("listitem")).to_have_count(5)
    desktop.get_by_role("group", name="Riders in a team").get_by_label("6").check()
    table = start(desktop)
    assert (table["format"], len(table["stages"]), len(table["seats"][0]["riders"])) == ("tour", 5, 6)


def test_any_number_of_classics_but_none(desktop):
    desktop.goto("/new?tour=classics")
    ticked = desktop.locator("[name=stage]:checked")
    ticked.first.wait_for()
    while ticked.count():
        ticked.first.click()
    desktop.get_by_role("button", name="Start the race").click()
    expect(desktop.get_by_role("alert")).to_have_text("Choose at least one race.")

    for stage in ("alps", "north"):
        desktop.locator(f"[data-key='stage:{stage}']").check()
    table = start(desktop)

    assert table["format"] == "classics"
    assert [stage["kind"] for stage in table["stages"]] == ["mountain", "flat"]


def test_an_online_table_has_open_seats_a_clock_and_no_hints(desktop):
    desktop.goto("/new?online=1")
    expect(desktop.get_by_text("maillot serve --host 0.0.0.0")).to_be_visible()
    desktop.get_by_label("Move clock").select_option(label="1 day")
    table = start(desktop)
    assert (table["status"], table["clock"], table["hints"]) == ("lobby", 86_400, False)
    assert [seat["player"] for seat in table["seats"]] == ["human", "open", "open", "open"]


def test_the_library_supplies_stages_tours_and_rule_sets(open_page):
    page = open_page(allow=["422"])
    page.goto("/")
    stage = shelve(page, "stages", "Village sprint", SPRINT)
    tour = shelve(page, "tours", "Two days", {"game": "aqlt", "name": "Two days", "stages": [SPRINT, "alps"]})
    rules = shelve(page, "rules", "Misspelt", {"dekc": []})

    page.goto(f"/new?game=aqlt&stage={stage}&rules={rules}")
    page.get_by_role("button", name="Start the race").click()
    expect(page.get_by_role("alert")).to_contain_text("dekc")
    page.get_by_label("Rule set").select_option(label="Standard rules")
    assert start(page)["title"] == "Village sprint"

    page.goto(f"/new?game=aqlt&tour={tour}")
    assert [leg["name"] for leg in start(page)["stages"]] == ["Village sprint", "The Alps"]


def rename(page, seat, name):
    page.get_by_role("button", name="Rename").nth(seat).click()
    page.get_by_label("Team name").fill(name)
    press(page, "Save the names")


def test_a_name_that_is_taken_is_refused_at_the_field(desktop):
    desktop.goto("/new")
    rename(desktop, 0, "Les Échappés")
    rename(desktop, 1, "les  echappes")
    name = desktop.get_by_label("Team name")
    expect(name).to_have_accessible_description("Another team is already called “Les Échappés”.")
    name.fill("Les Poursuivants")
    expect(name).to_have_accessible_description("")
    press(desktop, "Save the names")
    assert [seat["name"] for seat in start(desktop)["seats"][:2]] == ["Les Échappés", "Les Poursuivants"]


def test_a_seat_that_comes_back_with_a_taken_name_says_so_until_it_is_renamed(desktop):
    desktop.goto("/new")
    teams = desktop.get_by_role("group", name="Teams", exact=True)
    last = desktop.locator(".seat .display").last.text_content()
    teams.get_by_label("2").check()
    rename(desktop, 0, last)
    teams.get_by_label("4").check()
    expect(desktop.locator(".seat").last).to_contain_text("Another team is already called")
    press(desktop, "Start the race")
    expect(desktop.get_by_role("alert")).to_have_text(f"Two teams are called “{last}”. Rename one of them.")
    rename(desktop, 3, "Lanterne")
    expect(desktop.get_by_role("alert")).to_have_count(0)


def test_every_bot_says_how_hard_it_is(desktop):
    desktop.goto("/new")
    opponent = desktop.get_by_label("Who runs").nth(1)
    expect(opponent.locator(":checked")).to_have_text("Club bot (medium)")
    expect(opponent.locator("[value=amateur]")).to_have_text("Amateur bot (easy)")
    levels = desktop.get_by_role("group", name="How hard are the bots?")
    expect(levels.locator(".display")).to_have_text([re.compile(rf"{name} bot \(") for name in LEVELS])
    expect(levels.get_by_text("Start here if the game is new to you")).to_be_visible()


def test_one_click_sets_the_level_of_every_bot(desktop):
    desktop.goto("/new")
    desktop.get_by_label("Who runs").nth(1).select_option("human")
    desktop.get_by_role("radio", name="Amateur bot").check()
    assert [seat["bot"] for seat in start(desktop)["seats"]] == [None, None, "amateur", "amateur"]


def test_the_players_own_team_takes_the_first_human_seat(desktop):
    desktop.goto("/new")
    first, second = desktop.locator(".seat .display").first, desktop.locator(".seat .display").nth(1)
    usual, rival = first.text_content(), second.text_content()
    send(desktop, "me", team=rival, riders=["", "Žofie"])
    desktop.reload()
    expect(first).to_have_text(rival)
    expect(second).to_have_text(usual)
    desktop.get_by_label("Who runs").nth(0).select_option("club")
    desktop.get_by_label("Who runs").nth(2).select_option("human")
    seats = start(desktop)["seats"]
    assert (seats[0]["name"], seats[2]["name"], seats[2]["riders"][1]) == (usual, rival, "Žofie")


def test_the_first_name_that_a_player_types_becomes_their_own(desktop):
    for typed, own in ((None, ""), ("Lanterne", "Lanterne"), ("For one race", "Lanterne")):
        desktop.goto("/new")
        if typed:
            rename(desktop, 0, typed)
        name = start(desktop)["seats"][0]["name"]
        assert name == (typed or name)
        me = desktop.request.get("/api/me").json()
        assert (me["team"], any(me["riders"])) == (own, False)
