"""A stage of each game in Firefox and in WebKit, and one through the manual's proxy."""

import pytest
from selenium.common import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import drivers
from tests.browser.proxy import server_behind_nginx
from tests.browser.racing import CHOICES, RESULTS, TWO_TEAMS, short_stage
from tests.server.running import running_server

pytestmark = pytest.mark.browser

PATIENCE_SECONDS = 60
NOTE_ERRORS = """
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
    localStorage["maillot.speed"] = '"Max"';
"""
SHOWN = "return [...document.querySelectorAll(arguments[0])].filter((each) => each.checkVisibility())"
OPEN_TABLE = """
    const [request, done] = arguments;
    const headers = { "Content-Type": "application/json" };
    fetch("/api/tables", { method: "POST", headers, body: JSON.stringify(request) })
        .then((answer) => answer.json())
        .then((table) => {
            history.pushState(null, "", `/table/${table.id}`);
            dispatchEvent(new PopStateEvent("popstate"));
            done(table.error);
        });
"""
# Both pages import the board, which the second asks for while the first is still loading it.
HURRY = """
    document.querySelector("#site-nav [href='/workshop']").click();
    setTimeout(() => document.querySelector("#site-nav [href='/new']").click(), 30);
"""


@pytest.fixture(scope="module")
def firefox():
    with drivers.firefox() as driver:
        yield driver


@pytest.fixture(scope="module")
def webkit():
    with drivers.webkit() as driver:
        yield driver


@pytest.fixture(params=["firefox", "webkit"])
def browser(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def address(tmp_path):
    with running_server(tmp_path) as url:
        yield url


def until(browser, condition):
    redrawn = (StaleElementReferenceException, ElementNotInteractableException)
    return WebDriverWait(browser, PATIENCE_SECONDS, 0.2, redrawn).until(lambda _: condition())


def shown(browser, selector):
    """In one round trip: Selenium's own check takes one for each element."""
    return browser.execute_script(SHOWN, selector)


def arrive(browser, url):
    browser.get(url)
    browser.execute_script(NOTE_ERRORS)
    until(browser, lambda: shown(browser, "main h1"))


def ride_stage(browser, address, game):
    """Clicks the first choice until the results come."""
    arrive(browser, f"{address}/nowhere")  # the quickest page to draw
    request = {"game": game, "stage": short_stage(game, 14), "seats": TWO_TEAMS, "options": {"edition": 2}}
    assert browser.execute_async_script(OPEN_TABLE, request) is None
    clicks = []

    def answered_or_over():
        if choices := shown(browser, CHOICES):
            clicks.append(choices[0].click())
        return choices or shown(browser, RESULTS)

    while not browser.find_elements(By.CSS_SELECTOR, RESULTS):
        until(browser, answered_or_over)
    assert clicks
    until(browser, lambda: shown(browser, f"{RESULTS} tbody tr"))
    assert browser.execute_script("return errors") == []


@pytest.mark.parametrize("game", ["aqlt", "etapa"])
def test_a_stage_is_ridden_to_its_results(browser, address, game):
    ride_stage(browser, address, game)


def test_a_quick_second_navigation_shows_the_second_page(browser, address):
    arrive(browser, f"{address}/nowhere")
    browser.execute_script(HURRY)
    until(browser, lambda: shown(browser, "form.setup"))
    assert browser.execute_script("return errors") == []


def test_a_stage_is_ridden_on_a_private_server_behind_nginx_with_tls(webkit, tmp_path):
    with server_behind_nginx(tmp_path, password="allez les gars") as address:
        webkit.get(address)
        webkit.find_element(By.ID, "password").send_keys("allez les gars")
        webkit.find_element(By.TAG_NAME, "button").click()
        until(webkit, lambda: shown(webkit, ".home"))
        ride_stage(webkit, address, "aqlt")
        assert {cookie["secure"] for cookie in webkit.get_cookies()} == {True}
