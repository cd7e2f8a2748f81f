import base64
import hashlib
import re
from itertools import combinations
from xml.etree.ElementTree import fromstring

import pytest

from maillot.files.stages import check_stage, find_stage
from maillot.printing.document import CONTENT_SECURITY_POLICY, PAPERS
from tests.cli.running import run
from tests.printing.courses import BUILT_IN, course_of, printed
from tests.scores.books import watched_etapa_book


def typed(length, **section):
    road = [{"length": length, "terrain": "flat", **section}]
    return check_stage({"game": "etapa", "name": "Typed", "road": road}, "")


def body_of(document):
    return fromstring(re.search("<body.*</body>", document, re.DOTALL)[0])


def spaces_in(element):
    return [int(space.get("data-space")) for space in element.iterfind(".//g[@data-space]")]


@pytest.mark.parametrize(("game", "name"), BUILT_IN)
def test_a_built_in_stage_has_every_space_once_and_a_sign_for_every_summit(game, name):
    course = course_of(find_stage(name, game))
    body = body_of(printed(find_stage(name, game)))
    assert spaces_in(body) == list(range(1, course["length"] + 1))
    signs = [sign.text for sign in body.iterfind(".//svg[@class='board']/g[@class='sign summit']/text")]
    assert sorted(sign.rpartition(" (")[0] for sign in signs) == sorted(
        f"{summit['at']} · {summit['name']}" for summit in course["summits"]
    )


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("length", [10, 18, 19, 21, 22, 23, 2000])
def test_the_last_field_is_on_the_last_sheet_whatever_the_length(paper, length):
    body = body_of(printed(typed(length), paper))
    sheets = body.findall(".//svg[@class='board']")
    assert len(spaces_in(body)) == length
    assert "Start" in sheets[0].itertext()
    assert "+14" in sheets[-1].itertext()


def test_a_space_has_as_many_lanes_as_its_width():
    space = body_of(printed(typed(10, width=2, cobbles=True))).find(".//g[@data-space='4']")
    assert len(space.findall("polyline[@class='lane']")) == 1
    assert space.find("polygon[@class='cobbles']") is not None


def test_names_stay_text():
    name = '</style><script>alert("x")</script>'
    document = printed({**typed(10, sprint=name), "name": name, "start": name, "about": name})
    assert "<script" not in document
    assert body_of(document).findtext(".//h1") == name


def test_the_policy_allows_the_one_style_sheet_and_the_document_needs_no_more():
    document = printed(typed(30))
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


def fields_beyond(body):
    return [int(field.get("data-beyond")) for field in body.iterfind(".//g[@data-beyond]")]


def test_etapa_numbers_the_fields_beyond_the_line_for_the_longest_move():
    assert fields_beyond(body_of(printed(typed(30)))) == list(range(1, 15))  # 6 + 2, and a +6 card
    longer = {"hands": {"three": ["+12"]}}
    assert fields_beyond(body_of(printed(typed(30), rules=longer)))[-1] == 20
    assert fields_beyond(body_of(printed(find_stage("annecy"))))[-1] == 19


def test_nobody_rides_off_the_end_of_a_printed_board():
    book, _ = watched_etapa_book(4, tour="classics", options={"weather": True})
    for stage, sheet in zip(book.setup["stages"], book.sheets, strict=True):
        last = fields_beyond(body_of(printed(stage, options={"weather": True})))[-1]
        assert 0 < max(arrival.number("beyond") for arrival in sheet.arrivals) <= last


def test_a_qui_le_tour_lines_up_on_the_first_spaces():
    body = body_of(printed(find_stage("cicada"), rules={"start": {"small_field": 10}}))
    notes = {space.get("data-space"): space.findtext("text[@class='grid-note']") for space in body.iter("g")}
    assert [notes[space] for space in "1234"] == ["Start", "Start", "Start, if over 10", None]
    assert [banner.text for banner in body.iterfind(".//text[@class='banner']")] == ["Finish"]
    assert fields_beyond(body) == []


def test_the_print_follows_the_rule_set_and_marks_the_house_rules():
    usual = body_of(printed(find_stage("plains"), options={"edition": 2}))
    assert "Etapa, edition 2" in usual.findtext(".//p[@class='facts']")
    assert usual.findall(".//*[@class='house']") == []
    house = body_of(
        printed(find_stage("plains"), rules={"time_limit": {"flat": 7}, "terrain": {"flat": {"move": 5}}})
    )
    assert re.search(r"edition 1 · House rules.*limit: \+7:00", house.findtext(".//p[@class='facts']"))
    assert [cell.text for cell in house.iterfind(".//*[@class='house']")] == ["5", "7"]


@pytest.mark.parametrize(("game", "name"), BUILT_IN)
def test_every_mark_has_a_badge_of_its_own_on_the_profile(game, name):
    card = body_of(printed(find_stage(name, game))).find(".//section")
    badges = [(float(each.get("x")), float(each.get("y"))) for each in card.iterfind("svg/g/rect")]
    assert len(badges) == len(card.find("ul[@class='marks']"))
    assert all(abs(x - u) >= 6.4 or abs(y - v) >= 5 for (x, y), (u, v) in combinations(badges, 2))
