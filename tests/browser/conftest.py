"""A live server, one Chromium, and pages that fail their test on any console error."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.needs import missing
from tests.server.running import running_server

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SCREENS = {
    "desktop": {"viewport": {"width": 1440, "height": 900}},
    "phone": {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True},
}
PATIENCE_MS = 30_000
TOP_SPEED = """if (location.protocol === "http:") localStorage["maillot.speed"] ??= '"Max"';"""


def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="module")
def chromium(request):
    """The headless shell opens a page far more cheaply, but has no notifications and installs no apps."""
    names = ["chromium", "chromium-browser", "google-chrome", "chrome"]
    if not request.node.get_closest_marker("whole_chromium"):
        names.insert(0, "chromium-headless-shell")
    wanted = os.environ.get("MAILLOT_CHROMIUM")
    path = next(filter(None, map(shutil.which, [wanted] if wanted else names)), None)
    if path is None:
        missing("no Chromium found: put it on PATH or set MAILLOT_CHROMIUM to its path")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    """The address of a running server, without a trailing slash."""
    with running_server(tmp_path_factory.mktemp("data")) as url:
        yield url


@pytest.fixture
def open_page(chromium, server):
    """Opens a page in a browser context of its own, as on another person's device.

    `allow` lists fragments of the console errors that the test means to cause.
    """
    contexts, errors = [], []

    def open_page(screen="desktop", allow=(), **options):
        def note(text):
            if not any(fragment in text for fragment in allow):
                errors.append(text)

        context = chromium.new_context(
            **{"base_url": server, "reduced_motion": "reduce", **SCREENS[screen], **options}
        )
        contexts.append(context)
        context.add_init_script(TOP_SPEED)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda line: line.type == "error" and note(f"{line.text} {line.location}"))
        context.on("weberror", lambda thrown: note(thrown.error.stack or thrown.error.message))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == [], "the browser's console has errors"


@pytest.fixture
def desktop(open_page):
    return open_page("desktop")


@pytest.fixture
def phone(open_page):
    return open_page("phone")


@pytest.fixture(params=SCREENS)
def screen(request, open_page):
    """A page at each size in turn."""
    return open_page(request.param)


@pytest.fixture
def axe():
    """Asserts that a page fits its width and has no serious axe-core violation, by day and by night."""
    if not AXE.exists():
        missing("axe-core is not installed: run `npm install`")
    source = AXE.read_text(encoding="utf-8")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        # Only contrast depends on the colour scheme.
        for scheme, only in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
            page.emulate_media(color_scheme=scheme)
            report = page.evaluate("only => axe.run({resultTypes: ['violations'], ...only})", only)
            serious = [
                f"{violation['id']} ({scheme}): {node['html']}: {node['failureSummary']}"
                for violation in report["violations"]
                if violation["impact"] in ("serious", "critical")
                for node in violation["nodes"]
            ]
            assert not serious, "\n".join(serious)
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    return check
