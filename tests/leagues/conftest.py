import pytest

from maillot.server.leagues import rating, timekeeper
from tests.leagues.members import Clock, Rider, running_leagues
from tests.server.players import Person
from tests.server.running import sql


@pytest.fixture(scope="session")
def services(tmp_path_factory):
    with running_leagues(tmp_path_factory.mktemp("data"), Clock()) as services:
        yield services


@pytest.fixture(autouse=True)
def no_coach(monkeypatch):
    """Rating costs more than riding, so only the tests that read the figures have it done."""

    async def rate_nothing(*_):
        return False

    monkeypatch.setattr(timekeeper, "rate_next", rate_nothing)


@pytest.fixture
def coach(services, no_coach, monkeypatch):
    sql(services.database.path.parent, "UPDATE league_rides SET rate_at = NULL")
    monkeypatch.setattr(timekeeper, "rate_next", rating.rate_next)


@pytest.fixture
def clock(services):
    """The calendar's. Each test starts at noon UTC on 1 June 2026, and earlier tests' leagues sleep."""
    sql(services.database.path.parent, "UPDATE leagues SET due = NULL")
    services.leagues.clock = Clock()
    return services.leagues.clock


@pytest.fixture
def meet():
    people = []

    def meet(services, name):
        people.append(Person(services.site.local_url))
        return Rider(people[-1], name)

    yield meet
    for person in people:
        person.http.close()


@pytest.fixture
def anna(services, clock, meet):
    return meet(services, "Anna")


@pytest.fixture
def ben(services, clock, meet):
    return meet(services, "Ben")


@pytest.fixture
def cleo(services, clock, meet):
    return meet(services, "Cleo")
