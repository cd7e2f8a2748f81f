"""Tables made through the API, for tests that are about something else."""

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
