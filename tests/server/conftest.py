import pytest

from tests.server.players import Person
from tests.server.running import running_hall


@pytest.fixture(scope="session")
def hall(tmp_path_factory):
    with running_hall(tmp_path_factory.mktemp("data")) as hall:
        yield hall


@pytest.fixture
def meet():
    """Makes a person who visits a hall."""
    people = []

    def meet(hall):
        people.append(Person(hall.site.local_url))
        return people[-1]

    yield meet
    for person in people:
        person.http.close()


@pytest.fixture
def anna(hall, meet):
    return meet(hall)


@pytest.fixture
def ben(hall, meet):
    return meet(hall)


@pytest.fixture
def cleo(hall, meet):
    return meet(hall)
