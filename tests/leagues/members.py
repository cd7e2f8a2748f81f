"""People in leagues, and a calendar's clock that a test can set."""

import time
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from unittest import mock

from maillot.server.leagues.registry import LeagueRegistry
from tests.server.players import SHORT
from tests.server.running import running_services, wait_for

HOUR = 3600
DAY = 24 * HOUR
NOON = datetime(2026, 6, 1, 12, tzinfo=UTC).timestamp()
THREE_DAYS = {"name": "Three days", "stages": [{**SHORT, "name": name} for name in ("One", "Two", "Three")]}


class Clock:
    def __init__(self, now=NOON):
        self.now = now

    def __call__(self):
        return self.now


@contextmanager
def running_leagues(folder, clock):
    """Its calendars read that clock from the first moment."""
    with ExitStack() as running:
        with mock.patch.object(LeagueRegistry, "clock", clock):
            services = running.enter_context(running_services(folder))
            services.leagues.clock = clock
        yield services


def answer(response):
    assert response.is_success, response.text
    return response.json()


class Rider:
    """A person, and the league that they founded or joined last."""

    def __init__(self, person, name):
        self.person = person
        self.http = person.http
        self.name = name
        self.path = ""

    def try_found(self, **wish):
        usual = {"game": "aqlt", "tour": THREE_DAYS, "teams": 2, "organiser": {"name": self.name}}
        return self.http.post("/api/leagues", json={**usual, **wish})

    def found(self, *friends, **wish):
        league = answer(self.try_found(**wish))
        self.path = f"/api/leagues/{league['id']}"
        for friend in friends:
            friend.join(self)
        return league

    def visit(self, member):
        self.path = member.path
        return self

    def join(self, member):
        return self.visit(member).post("join", name=self.name)

    def get(self, path="", **query):
        return answer(self.http.get(f"{self.path}/{path}".rstrip("/"), params=query))

    def try_post(self, path, /, **body):
        return self.http.post(f"{self.path}/{path}", json=body)

    def post(self, path, /, **body):
        return answer(self.try_post(path, **body))

    def begin(self, stage):
        """The person at their table, with the stage under way."""
        place = self.person.at(self.post(f"stages/{stage}/ride")["table"])
        place.post("next")
        return place

    def ride(self, stage):
        place = self.begin(stage)
        finish(place)
        return place

    def table(self):
        return {row["name"]: row for row in self.get()["rankings"][0]["rows"]}

    def rode(self):
        """Who rode each stage that has a result."""
        return [stage["mine"]["rode"] for stage in self.get()["stages"] if stage["mine"]]

    def wait_until_ridden(self, stages):
        wait_for(lambda: all(row["ridden"] >= stages for row in self.table().values()))

    def wait_until_rated(self, stage):
        def is_rated():
            time.sleep(0.1)  # the worker has the lowest priority, and eager asking would starve it
            return all(ride["luck"] is not None for ride in self.get(f"stages/{stage}")["rides"])

        wait_for(is_rated, 120)


def finish(place):
    """Answers every prompt of the stage."""
    while turn := place.settled()["turn"]:
        place.post("moves", turn=turn["id"], action=turn["choices"][0]["id"])
