import pytest

from maillot.i18n import speaking
from tests.languages import pseudo


@pytest.fixture(scope="session")
def pseudo_language(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales") / pseudo.CODE
    folder.mkdir()
    return pseudo.write(folder)


@pytest.fixture
def in_pseudo(pseudo_language):
    with pseudo.installed(pseudo_language), speaking(pseudo.CODE):
        yield


@pytest.fixture(scope="session")
def accented_language(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales") / "xy"
    folder.mkdir()
    return pseudo.write(folder, pseudo.accented)
