"""Every page, in a language with no plain letter: whatever still reads as English bypasses the catalogue.

The server is a copy of Maillot that has gained one folder, which is all that a language needs.
"""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import Error

import maillot
from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.i18n import languages
from tests.browser.conftest import chromium, open_page  # noqa: F401
from tests.browser.racing import CHOICES, RESULTS, ride_stage, short_stage
from tests.browser.tables import new_table, send, skip_stages
from tests.languages import pseudo
from tests.server.running import running_command

pytestmark = pytest.mark.browser

PACKAGE = Path(maillot.__file__).parent
CRAWL = Path(__file__).with_name("crawl.js")
TYPED = pseudo.accented("Typed")
FORMATS = ("CSV", "FIT", "GPX", "JSON", "KML", "KMZ", "PDF", "QR", "TCX", "TOML", "UTC", "ZIP", "Excel")
SEATS = [{"player": "human"}, {"player": "amateur"}]
PLAIN_PAGES = ["/", "/new", "/rules/etapa", "/workshop", "/house-rules", "/score", "/no-such-page"]
PLAIN_PAGES += ["/me", "/me/join", "/honours", "/leagues", "/leagues/new"]


@pytest.fixture(scope="module")
def server(accented_language, tmp_path_factory):
    root = tmp_path_factory.mktemp("copy")
    copy = shutil.copytree(PACKAGE, root / "maillot", ignore=shutil.ignore_patterns("_compiled"))
    (copy / "_compiled").symlink_to(PACKAGE / "_compiled")
    shutil.copytree(accented_language.folder, copy / "content" / "locales" / accented_language.code)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(root))
        with running_command(root / "data") as (process, address):
            yield address.rstrip("/")
            process.terminate()
            process.wait()


@pytest.fixture(scope="module")
def names():
    """What is the same in every language, the longest first."""
    found = {"Maillot", *FORMATS, *(spoken.name for spoken in languages().values())}
    for game, box in BOXES.items():
        found |= {
            box.title,
            *(name for team in catalogue.teams(game) for name in (team["name"], *team["riders"])),
        }
        stages = [stage for id in catalogue.tour_ids(game) for stage in catalogue.tour(game, id)["stages"]]
        stages += [
            catalogue.stage(game, id, n) for id in catalogue.stage_ids(game) for n in catalogue.editions(game)
        ]
        keys = ("start", "finish", "place", "summit", "sprint", "check")
        found |= {
            part[key] for stage in stages for part in (stage, *stage["road"]) for key in keys if key in part
        }
    found |= {word for name in found for word in name.split() if word[0].isupper()}  # a surname on its own
    named = "|".join(map(re.escape, sorted({*found, *map(str.upper, found)}, key=len, reverse=True)))
    return re.compile(rf"https?://\S+|(?<![A-Za-z])(?:{named})(?![A-Za-z])")


@pytest.fixture
def english():
    """The texts seen so far that have English in them, with where each was."""
    return {}


@pytest.fixture
def page(open_page, accented_language, names, english):  # noqa: F811
    def note(text, where):
        if pseudo.ENGLISH_WORD.search(names.sub("", text)):
            english.setdefault(text, where)

    page = open_page(
        allow=["Failed to load resource"],
        extra_http_headers={"accept-language": accented_language.code},
        timezone_id="UTC",
    )
    page.expose_function("noteText", note)
    page.add_init_script(path=CRAWL)
    return page


def read(page):
    page.evaluate("crawl.settle()")


def press_all(page, but=":not(*)"):
    read(page)
    is_missing = page.get_by_text(pseudo.accented("There is no page at this address.")).is_visible()
    assert is_missing == page.url.endswith("/no-such-page")
    address = page.url
    while not is_all_pressed(page, but):
        page.goto(address)


def is_all_pressed(page, but):
    try:
        return page.evaluate("but => crawl.pressAll(but)", but)
    except Error as error:
        if "context was destroyed" not in error.message:  # a control loaded the page anew
            raise
        page.wait_for_load_state()
        return False


def assert_none(english):
    assert not english, "\n".join(f"{where}: {text[:150]!r}" for text, where in english.items())


def test_every_page_is_visited_below():
    patterns = re.findall(r"\[/(\^.+\$)/, ", (PACKAGE / "web" / "app.js").read_text(encoding="utf-8"))
    visited = [*PLAIN_PAGES, "/table/1", "/table/1/replay", "/league/1"]
    assert len(patterns) > 1
    assert [
        pattern
        for pattern in patterns
        if not any(re.match(pattern.replace("(?<", "(?P<"), path) for path in visited)
    ] == []


def test_english_would_be_noticed(page, english):
    page.goto("/no-such-page")
    read(page)
    english.clear()
    page.evaluate("document.querySelector('main').append('Ĝó ţó Paris', 'Save')")
    read(page)
    assert (list(english), page.locator("html").get_attribute("lang")) == (["Save"], "xy")


@pytest.mark.parametrize("path", PLAIN_PAGES)
def test_a_page_and_all_that_it_opens(page, english, path):
    page.goto(path)
    press_all(page)
    assert_none(english)


@pytest.mark.parametrize("game", catalogue.games())
def test_a_tour_its_results_and_its_replay(page, english, game):
    stages = [short_stage(game, 16) | {"name": TYPED}] * 2
    options = {"edition": 2, **catalogue.full_rules(game)}
    options.pop("worlds", None)
    tour = {"game": game, "name": TYPED, "stages": stages}
    table = new_table(page, game, tour=tour, seats=SEATS, options=options)
    page.goto(f"/table/{table}")
    press_all(page, but=CHOICES)
    page.goto(f"/table/{new_table(page, game, tour=tour, seats=SEATS, options=options)}")
    skip_stages(page, page.url.rpartition("/")[2], 2)
    page.wait_for_selector(RESULTS)
    replay = f"{page.url}/replay"
    press_all(page)
    page.goto(replay)
    press_all(page)
    page.goto("/honours")
    read(page)
    assert_none(english)


@pytest.mark.parametrize(("game", "stage"), [("aqlt", "chevreuse"), ("etapa", "peyragudes")])
def test_a_guided_race_on_a_real_road(page, english, game, stage):
    page.goto(f"/table/{new_table(page, game, stage=stage, seats=SEATS, guided=True)}")
    for _ in range(5):
        next_step = page.locator(f".race-lesson button.primary:visible, {CHOICES}:visible").first
        next_step.wait_for()
        read(page)
        next_step.click()
    assert_none(english)


def test_a_table_that_waits_for_friends(page, english):
    seats = [{"player": "human", "name": TYPED}, {"player": "open"}]
    page.goto(f"/table/{new_table(page, 'etapa', stage='kemmel', seats=seats, online=True)}")
    press_all(page)
    page.goto("/")
    read(page)
    assert_none(english)


def test_a_league_as_its_organiser_and_a_stranger_see_it(page, english):
    tour = {"name": TYPED, "stages": [short_stage("aqlt", 16) | {"name": TYPED}] * 2}
    league = send(page, "leagues", game="aqlt", tour=tour, teams=2, organiser={"name": TYPED})["id"]
    page.goto(f"/league/{league}")
    read(page)
    table = send(page, f"leagues/{league}/stages/0/ride")["table"]
    send(page, f"tables/{table}/next")
    page.goto(f"/table/{table}")
    ride_stage(page)
    read(page)
    page.goto("/leagues")
    read(page)
    cookies = page.context.cookies()
    for visitor in ([], cookies):
        page.context.clear_cookies()
        page.context.add_cookies(visitor)
        page.goto(f"/league/{league}")
        press_all(page)
    assert_none(english)
