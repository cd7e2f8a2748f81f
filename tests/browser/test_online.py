"""Friends at one table, each in a browser context of their own."""

import re
from itertools import count, islice

from playwright.sync_api import expect

from tests.browser.racing import CHOICES
from tests.browser.tables import MARKUP, SPRINT, new_table, press, send, snapshot
from tests.server.running import wait_for

SEATS = [{"player": "human"}, {"player": "open"}, {"player": "open"}]


class Line:
    """A page's socket, which a test can cut and mend."""

    def __init__(self, page):
        self.cut_off = False
        self._ends = ()
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, socket):
        if self.cut_off:
            socket.close()
        else:
            self._ends = (socket, socket.connect_to_server())

    def cut(self):
        self.cut_off = True
        for end in self._ends:
            end.close()


def online_table(host):
    table = new_table(host, stage=SPRINT, seats=SEATS, riders=4, online=True, order="always")
    host.goto(f"/table/{table}")
    return table


def take_seat(page, team):
    page.get_by_role("button", name="Take this seat").first.click()
    page.get_by_label("Team name").fill(team)
    page.get_by_role("button", name="Save the names").click()


def say(page, text):
    page.get_by_label("Message").fill(text)
    page.get_by_label("Message").press("Enter")


def confirm(page, name):
    page.get_by_role("dialog", name=name).get_by_role("button", name=name).click()


def next_prompt(pages, table):
    """Waits until one of the pages is asked, and returns it with its turn, which is None after the finish."""

    def asked():
        for page in pages:
            now = snapshot(page, table)
            if now["table"]["status"] == "over" or (now["turn"] and now["turn"]["mine"]):
                return page, now["turn"]
        return None

    return wait_for(asked)


def ride(pages, table, moves=None):
    """Clicks for whichever page is asked, so many times or to the finish."""
    for _ in islice(count(), moves):
        page, turn = next_prompt(pages, table)
        if turn is None:
            return
        with page.expect_response("**/moves") as answer:
            page.locator(CHOICES).first.click()
        assert answer.value.ok


def test_names_follow_a_guest_who_is_overtaken_moves_and_is_still_typing_at_the_start(open_page):
    host, guest, rival = open_page("desktop"), open_page("phone"), open_page("phone")
    table = online_table(host)
    guest.goto(f"/table/{table}")

    def rival_is_quicker(route):
        send(rival, f"tables/{table}/seats/1/sit")
        route.continue_()

    guest.route("**/join", rival_is_quicker, times=1)
    take_seat(guest, "Les Invités")
    expect(host.locator(".seat").nth(2)).to_contain_text("Les Invités")
    send(rival, f"tables/{table}/seats/1/leave")
    expect(guest.get_by_role("button", name="Take this seat")).to_have_count(0)
    press(guest, "Move here")
    expect(host.locator(".seat").nth(1)).to_contain_text("Les Invités")
    expect(host.locator(".seat").nth(2)).not_to_contain_text("Les Invités")

    press(guest, "Rename")
    guest.get_by_label("Rider 1").fill("Tardif")
    press(host, "Start the race")
    expect(guest.locator(".race")).to_be_attached()
    press(guest, "Save the names")
    expect(guest.get_by_role("dialog")).to_have_count(0)
    expect(host.locator(".race")).to_contain_text("Tardif")


def test_the_host_is_asked_before_freeing_a_seat_and_its_player_is_told_once(desktop, phone):
    table = online_table(desktop)
    send(phone, f"tables/{table}/seats/1/sit")
    phone.goto(f"/table/{table}")
    press(desktop, "Free this seat")
    assert snapshot(phone, table)["table"]["mine"] == [1]
    confirm(desktop, "Free this seat")
    expect(phone.get_by_text("The host has freed your seat")).to_be_visible()
    wait_for(lambda: not snapshot(phone, table)["table"]["notes"])


def test_a_message_sent_again_after_a_lost_reply_is_posted_once(open_page):
    page = open_page("phone", allow=["ERR_FAILED"])
    table = online_table(page)
    page.route("**/chat", lambda route: (route.fetch(), route.abort()), times=1)
    say(page, "Allez")
    expect(page.get_by_text("does not answer")).to_be_visible()
    for _ in range(2):  # the retry, and then the same word on purpose
        say(page, "Allez")
        expect(page.get_by_label("Message")).to_have_value("")
    assert [line["text"] for line in snapshot(page, table)["chat"]] == ["Allez", "Allez"]


def test_two_friends_and_a_spectator_ride_a_stage(open_page):
    host, guest, spectator = open_page("desktop"), open_page("phone"), open_page("desktop")
    line = Line(guest)
    table = online_table(host)
    link = host.get_by_label("Link to this table").input_value()
    guest.goto(link)
    take_seat(guest, "Les Invités")
    spectator.goto(link)
    expect(host.get_by_role("list", name="Seats")).to_contain_text("Les Invités")
    expect(host.get_by_text("1 watching")).to_be_visible()
    host.get_by_role("button", name="Start the race").click()

    ride([host, guest], table, moves=3)
    host.reload()
    ride([host, guest], table, moves=2)

    line.cut()
    expect(guest.get_by_text("Connection lost")).to_be_visible()
    send(host, f"tables/{table}/chat", text="Still there?")
    mover, turn = next_prompt([host, guest], table)
    send(mover, f"tables/{table}/moves", turn=turn["id"], action=turn["choices"][0]["id"])
    line.cut_off = False
    expect(guest.get_by_text("Connection lost")).to_be_hidden()
    expect(guest.locator("table-chat")).to_contain_text("Still there?")
    expect(spectator.locator(CHOICES)).to_have_count(0)
    ride([host, guest], table)

    standings = snapshot(host, table)["standings"]
    for page in (host, guest, spectator):
        expect(page.locator("stage-results h2")).to_contain_text(standings["teams"][standings["winner"]])

    guest.get_by_role("button", name="Rematch").click()
    expect(spectator.get_by_role("button", name="Watch the rematch")).to_be_visible()
    host.get_by_role("button", name="Rematch").click()
    expect(host.get_by_role("list", name="Seats")).to_contain_text("Les Invités")
    expect(guest).to_have_url(host.url)
    expect(host.get_by_role("button", name="Start the race")).to_be_visible()

    first = host.url
    guest.go_back()
    expect(guest.get_by_text("A rematch is on")).to_be_visible()
    host.request.delete(first.replace("/table/", "/api/tables/"))
    expect(guest.get_by_text("A rematch is on")).to_have_count(0)
    press(guest, "Rematch")
    expect(guest.get_by_role("list", name="Seats")).to_contain_text("Les Invités")
    assert guest.url != first


def test_the_lobby_seats_names_and_chat(open_page, axe):
    host, guest = open_page("desktop"), open_page("phone")
    table = online_table(host)
    guest.goto(f"/table/{table}")
    guest.get_by_label("Your name").fill("Passer-by")
    say(guest, MARKUP)
    expect(host.get_by_role("log", name="Chat")).to_contain_text("Passer-by")
    expect(host.get_by_role("log", name="Chat")).to_contain_text(MARKUP)
    assert host.get_by_role("img", name="QR code").evaluate("image => image.naturalWidth") > 0
    axe(guest)

    host.get_by_label("Message").fill("Half a thou")
    take_seat(guest, MARKUP)
    expect(host.locator(".seat").nth(1)).to_contain_text(MARKUP)
    expect(host.get_by_label("Message")).to_have_value("Half a thou")
    expect(host.get_by_label("Message")).to_be_focused()
    expect(guest.get_by_role("button", name="Start the race")).to_have_count(0)

    host.get_by_label("Who runs").select_option("random")
    host.get_by_label("Move clock").select_option(label="1 hour")
    expect(guest.locator(".seat").last).to_contain_text("Random bot")
    expect(guest.get_by_text("Move clock: 1 hour")).to_be_visible()
    axe(host)

    guest.get_by_role("button", name="Leave").click()
    expect(host.get_by_text("1 seat is open")).to_be_visible()


def test_a_seat_goes_to_a_bot_comes_back_and_moves_to_another_device(open_page, axe):
    host, guest, tablet = open_page("desktop"), open_page("phone"), open_page("desktop")
    table = online_table(host)
    send(guest, f"tables/{table}/seats/1/sit")
    host.get_by_role("button", name="Start the race").click()

    host.get_by_role("button", name="Table", exact=True).click()
    seat = host.get_by_role("dialog").locator(".seat").nth(1)
    expect(seat).to_contain_text("Away")
    seat.get_by_role("button", name="Hand to a bot").click()
    confirm(host, "Hand to a bot")
    expect(seat).to_contain_text("Club bot riding")
    axe(host)

    guest.set_viewport_size({"width": 320, "height": 600})
    guest.goto(f"/table/{table}")
    expect(guest.get_by_text("The host has handed")).to_be_visible()
    for button in guest.locator(".race-bar button:visible").all():
        assert button.evaluate(
            "it => it.scrollWidth <= it.clientWidth && it.getBoundingClientRect().right <= 320"
        )
    guest.get_by_role("button", name="Take my seat back").click()
    expect(guest.get_by_text("The host has handed")).to_have_count(0)
    expect(seat).not_to_contain_text("bot riding")

    guest.get_by_role("button", name="Table", exact=True).click()
    guest.get_by_role("button", name="Move to another device").click()
    tablet.goto(f"/table/{table}")  # the link then changes only the fragment
    expect(tablet.locator(".race")).to_be_visible()
    tablet.goto(guest.get_by_label("Your personal link").input_value())
    expect(tablet.get_by_text("Your seat is now on this device")).to_be_visible()
    expect(tablet).to_have_url(re.compile(f"/table/{table}$"))
    assert snapshot(tablet, table)["table"]["mine"] == [1]
    assert snapshot(guest, table)["table"]["mine"] == []

    tablet.close()  # and with it the only cookie that holds the seat
    seat.get_by_role("button", name="Offer the seat again").click()
    confirm(host, "Offer the seat again")
    expect(seat).to_contain_text("Offered again")
    guest.reload()
    press(guest, "Take a seat")
    press(guest, "Take this seat")
    expect(seat).to_contain_text("Here")
