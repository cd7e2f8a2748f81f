"""The score keeper's routes, and what the first release left in files and browsers."""

import json
from pathlib import Path

import httpx
import pytest

from tests.cli.running import run
from tests.server.running import running_server

RELEASE = Path(__file__).parent / "release-1.0.0"  # written by that release: never edit these


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with (
        running_server(tmp_path_factory.mktemp("data")) as url,
        httpx.Client(base_url=url, timeout=60, trust_env=False) as client,
    ):
        yield client


@pytest.fixture
def ask(client):
    def ask(route, body, status=200):
        answer = client.post(f"/api/score/{route}", json=body)
        assert answer.status_code == status, answer.text
        return answer.json()

    return ask


@pytest.fixture
def new(ask):
    def new(game, *stages, teams=2, **options):
        tour = {"name": "Test", "stages": stages}
        size = {"riders": 4} if game == "aqlt" else {}
        return ask("books", {"game": game, "tour": tour, "teams": [{}] * teams, "options": options, **size})

    return new


def kept(name):
    return json.loads((RELEASE / name).read_text(encoding="utf-8"))


def within(old, new):
    """`new`, less the keys that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: within(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [within(*pair) for pair in zip(old, new, strict=True)]
    return new


def arriving(*rounds, **figures):
    return [{"rider": rider, "round": round, **figures} for rider, round in enumerate(rounds)]


def gaps(page):
    return {row["rider"]: row["gap"] for row in page["after"]["stages"][-1]["placings"]}


@pytest.mark.parametrize("name", ["aqlt", "etapa", "blank"])
def test_a_sheet_of_the_first_release_scores_as_it_did(name):
    result, then = run("score", RELEASE / f"{name}.csv", "--json"), kept(f"{name}.standings.json")
    assert within(then, result.json) == then
    assert (result.json["edition"], result.err) == (1, "")


@pytest.mark.parametrize("name", ["aqlt", "etapa"])
def test_a_book_that_the_first_release_kept_in_a_browser_opens_whole(name, ask):
    book, then = kept(f"{name}.storage.json"), kept(f"{name}.page.json")
    page = ask("page", {key: book[key] for key in ("setup", "sheets", "stage")})
    assert then.keys() <= page.keys()
    for key in ("stage", "course", "marks", "drawers", "before", "after"):
        assert within(then[key], page[key]) == then[key]


def test_an_import_has_the_keys_that_it_had(client):
    book = client.post("/api/score/import", content=(RELEASE / "etapa.csv").read_bytes()).json()
    then = kept("etapa.storage.json")
    then = {"setup": then["setup"], "sheets": then["sheets"][:5]}
    assert within(then, book) == then


def test_an_import_tells_what_it_assumed(client):
    sheet = (Path(__file__).parent / "samples" / "sheet-czech-1250.csv").read_bytes()
    [warning] = client.post("/api/score/import", content=sheet).json()["warnings"]
    assert "Windows-1250" in warning


@pytest.mark.parametrize(
    ("corrected", "values"),
    [
        ((1, 1, 1, 1, 1, 3, 3, 4), [5, 9]),  # the one rider of turn 2 joins the winners
        ((1, 1, 1, 1, 2, 4, 4, 4), [2, 9]),  # a group joins the one behind
        ((1, 1, 1, 1, 6, 3, 3, 4), [5, 9, 2]),  # a group moves as a whole
        ((1, 1, 1, 1, 2, 3, 6, 4), [2, 5, 9, None]),  # a new group has yet to draw
        ((2, 2, 2, 2, 3, 4, 4, 5), [2, 5, 9]),  # the turns were all counted one short
    ],
)
def test_a_group_keeps_its_card_when_arrivals_are_corrected(corrected, values, new, ask):
    book = new("aqlt", "alps")
    first = ask(
        "page", {**book, "sheets": [{"arrivals": arriving(1, 1, 1, 1, 2, 3, 3, 4), "corners": [2, 5, 9]}]}
    )
    page = ask("page", {**book, "sheets": [{"arrivals": arriving(*corrected), "draws": first["draws"]}]})
    assert [draw["value"] for draw in page["draws"]] == values
    assert (page["after"] is None) == (None in values)


@pytest.mark.parametrize(
    ("stage", "entry", "key"),
    [
        ("plains", {"round": None}, "round"),
        ("plains", {"cards": 99}, "cards"),
        ("annecy", {"round": 0}, "round"),
        ("annecy", {"out": True}, "out"),
    ],
)
def test_an_impossible_figure_is_a_fault_at_its_field(stage, entry, key, new, ask):
    arrivals = arriving(*[9] * 6)
    arrivals[4] |= entry
    page = ask("page", {**new("etapa", stage), "sheets": [{"arrivals": arrivals}]})
    assert [(slip["step"], slip["rider"], slip["key"]) for slip in page["slips"]] == [("finish", 4, key)]
    assert page["after"] is None


def test_only_entries_that_can_matter_are_offered(new, ask):
    assert "out" not in ask("page", new("aqlt", "alps"))["keys"]
    assert "out" in ask("page", new("aqlt", "alps", broom_wagon=True))["keys"]
    assert "with" in ask("page", new("etapa", "plains"))["keys"]
    assert "with" not in ask("page", new("etapa", "ventoux"))["keys"]
    assert not {"with", "out", "cards"} & set(ask("page", new("etapa", "annecy"))["keys"])


def test_an_expelled_team_is_a_fault_once_at_each_step_where_it_is_entered(new, ask):
    first = arriving(9, 9, 40, 9, 9, 9)
    first[0]["cards"] = 3
    second = {"arrivals": arriving(*[9] * 6), "summits": [[3, 0], [4, 1]]}
    page = ask(
        "page", {**new("etapa", "plains", "queen"), "sheets": [{"arrivals": first}, second], "stage": 1}
    )
    steps = [(slip["step"], slip["rider"]) for slip in page["slips"]]
    assert steps == [("summit:0", 0), ("summit:1", 1), ("finish", 0), ("finish", 1), ("finish", 2)]
    assert len(set(page["faults"])) == len(steps)


@pytest.mark.parametrize(
    "sheet", [{"crads": []}, {"keeps": "mauve"}, {"white": [99]}, {"arrivals": [{"rider": 0, "cards": [1]}]}]
)
def test_a_malformed_sheet_is_refused(sheet, new, ask):
    ask("page", {**new("etapa", "plains"), "sheets": [sheet]}, 422)


def amended(ask, book, **changes):
    answer = ask(
        "amend", {**book, "teams": book["setup"]["teams"], "options": book["setup"]["options"], **changes}
    )
    return answer.pop("lost"), answer


def test_entries_follow_their_bibs_when_the_teams_are_corrected(new, ask):
    book = {
        **new("aqlt", "alps"),
        "sheets": [{"arrivals": arriving(1, 1, 1, 1, 2, 3, 3, 4), "corners": [2, 5, 9]}],
    }
    lost, larger = amended(ask, book, teams=[{"name": name, "riders": list("abcde")} for name in "XY"])
    assert (lost, [arrival["rider"] for arrival in larger["sheets"][0]["arrivals"]]) == (
        0,
        [0, 1, 2, 3, 5, 6, 7, 8],
    )
    larger["sheets"][0]["arrivals"] += [{"rider": 4, "round": 1}, {"rider": 9, "round": 1}]
    lost, back = amended(ask, larger, teams=book["setup"]["teams"])
    assert (lost, gaps(ask("page", back))) == (2, gaps(ask("page", book)))


def test_corrected_options_and_editions_score_the_entries_again(new, ask):
    sheet = {"arrivals": arriving(1, 1, 1, 1, 2, 3, 3, 41), "corners": [2, 5, 9], "summits": [[4]]}
    book = {**new("aqlt", "alps"), "sheets": [sheet]}
    _, prose = amended(
        ask, book, options={"timing": "prose", "broom_wagon": True}, rules={"timing": {"two_turns": 30}}
    )
    assert [gaps(ask("page", prose))[rider] for rider in (4, 5, 7)] == [2, 30, 300]
    _, second = amended(ask, prose, options={"edition": 2, "broom_wagon": True})
    assert second["setup"]["stages"] == new("aqlt", "alps", edition=2)["setup"]["stages"]
    assert gaps(ask("page", second))[7] == 20 * 30 + 2 + 5 + 9


def test_entries_stay_with_their_stage_when_championships_are_added_or_dropped(new, ask):
    book = {**new("etapa", "plains"), "sheets": [{"arrivals": arriving(*[9] * 6)}]}
    lost, longer = amended(ask, book, options={"worlds": True})
    assert (lost, [len(sheet["arrivals"]) for sheet in longer["sheets"]]) == (0, [0, 0, 6])
    assert gaps(ask("page", amended(ask, longer, options={})[1])) == gaps(ask("page", book))
