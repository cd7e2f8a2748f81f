import base64
import hashlib
import re
from xml.etree.ElementTree import fromstring

import pytest

from maillot.files.stages import check_stage, find_stage
from maillot.printing.document import CONTENT_SECURITY_POLICY, PAPERS, print_stage
from tests.cli.running import run
from tests.printing.courses import BUILT_IN, course_of


def typed(length, **section):
    road = [{"length": length, "terrain": "flat", **section}]
    return course_of(check_stage({"game": "etapa", "name": "Typed", "road": road}, ""))


def body_of(document):
    return fromstring(re.search("<body.*</body>", document, re.DOTALL)[0])


def spaces_in(element):
    return [int(space.get("data-space")) for space in element.iterfind(".//g[@data-space]")]


@pytest.mark.parametrize(("game", "name"), BUILT_IN)
def test_a_built_in_stage_has_every_space_once_and_a_sign_for_every_summit(game, name):
    course = course_of(find_stage(name, game))
    body = body_of(print_stage(course))
    assert spaces_in(body) == list(range(1, course["length"] + 1))
    signs = [sign.text for sign in body.iterfind(".//svg[@class='board']/g[@class='sign summit']/text")]
    assert sorted(sign.rpartition(" (")[0] for sign in signs) == sorted(
        f"{summit['at']} · {summit['name']}" for summit in course["summits"]
    )


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("length", [10, 18, 19, 21, 22, 23, 2000])
def test_the_finish_is_on_the_last_sheet_whatever_the_length(paper, length):
    body = body_of(print_stage(typed(length), paper))
    sheets = body.findall(".//svg[@class='board']")
    assert len(spaces_in(body)) == length
    assert "start" in sheets[0].itertext()
    assert "finish" in sheets[-1].itertext()


def test_a_space_has_as_many_lanes_as_its_width():
    space = body_of(print_stage(typed(10, width=2, cobbles=True))).find(".//g[@data-space='4']")
    assert len(space.findall("polyline[@class='lane']")) == 1
    assert space.find("polygon[@class='cobbles']") is not None


def test_names_stay_text():
    name = '</style><script>alert("x")</script>'
    document = print_stage({**typed(10, sprint=name), "name": name, "start": name, "about": name})
    assert "<script" not in document
    assert body_of(document).findtext(".//h1") == name


def test_the_policy_allows_the_one_style_sheet_and_the_document_needs_no_more():
    document = print_stage(typed(30))
    [style] = re.findall("<style>(.*?)</style>", document, re.DOTALL)
    assert base64.b64encode(hashlib.sha256(style.encode()).digest()).decode() in CONTENT_SECURITY_POLICY
    assert not re.search(r' style=| src=|href="[^#]', document)


def test_the_command_names_the_page_after_the_stage(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("stage", "print", "alps", "--paper", "Letter").status == 0
    assert body_of((tmp_path / "alps.html").read_text(encoding="utf-8")).get("class") == "letter"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["alps", "--paper", "a3"], "a4 or letter"),
        (["alps", "-o", "alps.pdf"], "must end in .html"),
        (["nowhere"], "nowhere"),
    ],
)
def test_the_command_refuses_bad_input_and_writes_nothing(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    result = run("stage", "print", *arguments)
    assert result.status == 2
    assert cause in result.err
    assert list(tmp_path.iterdir()) == []
