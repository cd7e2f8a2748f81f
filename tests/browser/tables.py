"""Making tables, for tests that are about something else."""

import re

from tests.server.running import wait_for

MARKUP = "<img src=x onerror=alert(1)>&amp;"
SPRINT = {"game": "aqlt", "name": "Village sprint", "road": [{"length": 12, "terrain": "flat"}]}


def send(page, path, **body):
    answer = page.request.post(f"/api/{path}", data=body)
    assert answer.ok, answer.text()
    return answer.json()


def new_table(page, game="aqlt", **request):
    return send(page, "tables", game=game, **request)["id"]


def snapshot(page, table):
    return page.request.get(f"/api/tables/{table}").json()


def skip_stages(page, table, count=1):
    """Has the first `count` stages ridden out, and returns the standings."""

    def standings_after(stage):
        standings = page.request.get(f"/api/tables/{table}/standings").json()
        return standings if len(standings["stages"]) > stage else None

    for stage in range(count):
        if stage:
            send(page, f"tables/{table}/next")
        send(page, f"tables/{table}/ride-out", skip=True)
        standings = wait_for(lambda stage=stage: standings_after(stage))
    return standings


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start(page):
    """Submits the set-up form, and returns the new table."""
    page.get_by_role("button", name=re.compile("Start the race|Open the table")).click()
    page.wait_for_url("**/table/*")
    return snapshot(page, page.url.rsplit("/")[-1])["table"]


def shelve(page, shelf, name, data):
    save = "async ([shelf, item]) => (await import('/lib/library.js')).saveToLibrary(shelf, item)"
    return page.evaluate(save, [shelf, {"game": "aqlt", "name": name, "data": data}])["id"]
