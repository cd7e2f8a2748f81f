import pytest

from tests.server.players import Person
from tests.server.running import running_services


@pytest.fixture(scope="session")
def services(tmp_path_factory):
    with running_services(tmp_path_factory.mktemp("data")) as services:
        yield services


@pytest.fixture
def meet():
    """Makes a person who visits a services."""
    people = []

    def meet(services):
        people.append(Person(services.site.local_url))
        return people[-1]

    yield meet
    for person in people:
        person.http.close()


@pytest.fixture
def anna(services, meet):
    return meet(services)


@pytest.fixture
def ben(services, meet):
    return meet(services)


@pytest.fixture
def cleo(services, meet):
    return meet(services)
