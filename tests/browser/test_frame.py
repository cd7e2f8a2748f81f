"""What every page shares: the word to an old browser, the language, file inputs and news of the server."""

import pytest
from playwright.sync_api import expect

TOO_OLD = "This browser is too old for Maillot"


def test_a_browser_that_lacks_a_feature_is_told_in_words(desktop):
    desktop.goto("/")
    expect(desktop.get_by_role("heading", name="Maillot", exact=True)).to_be_visible()
    desktop.add_init_script("delete AbortSignal.any")
    desktop.reload()
    expect(desktop.get_by_role("heading", name=TOO_OLD)).to_be_visible()
    expect(desktop.get_by_text("iOS 17.5")).to_be_visible()


def test_so_is_one_that_cannot_run_the_scripts(desktop):
    def lacking_light_dark(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace("light-dark(", "unknown("))

    desktop.route("**/frame.css", lacking_light_dark)
    desktop.route("**/app.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    desktop.goto("/")
    expect(desktop.get_by_role("heading", name=TOO_OLD)).to_be_visible()


@pytest.mark.parametrize("path", ["/", "/house-rules", "/workshop", "/score"])
def test_no_file_input_has_a_filter_that_ios_would_misread(desktop, path):
    desktop.goto(path)
    desktop.locator("input[type=file]").first.wait_for(state="attached")
    expect(desktop.locator("input[type=file][accept]")).to_have_count(0)


def test_the_menu_chooses_the_language_of_the_page_and_of_its_requests(desktop):
    desktop.goto("/new")
    desktop.locator("form.setup").wait_for()
    with desktop.expect_request("**/api/catalogue") as asked:
        desktop.get_by_label("Language").select_option(label="Français")
    assert asked.value.headers["accept-language"] == "fr"
    expect(desktop.get_by_role("link", name="Atelier")).to_be_visible()
    expect(desktop.locator("html")).to_have_attribute("lang", "fr")

    desktop.context.clear_cookies(name="maillot_language")
    desktop.reload()
    expect(desktop.locator("html")).to_have_attribute("lang", "fr")  # the choice is the player's


@pytest.mark.parametrize(("path", "button"), [("/", "Quick race"), ("/new", "Start the race")])
@pytest.mark.parametrize("silence", [lambda route: route.abort(), lambda route: route.fulfill(status=502)])
def test_the_word_that_the_server_is_silent_goes_when_it_is_back(open_page, path, button, silence):
    page = open_page(allow=["ERR_FAILED", "502"])
    page.goto(path)
    control = page.get_by_role("button", name=button).first
    control.wait_for()
    page.route("**/*", silence)
    control.click()
    expect(page.get_by_text("The server does not answer")).to_be_visible()
    page.unroute("**/*")
    expect(page.get_by_text("The server is back")).to_be_visible()
    expect(page.get_by_text("The server does not answer")).to_have_count(0)
