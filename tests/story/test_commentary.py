from collections import Counter
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest

from maillot.engine.core.events import Event
from maillot.files.records import read_record, replay
from maillot.i18n import fill
from maillot.i18n.phrasebook import CONTENT, read_phrases
from maillot.story.commentary import Commentator
from maillot.story.rulebook import rule_texts
from tests.rules.table import BREAKAWAY, CRASH, PUNCTURE, Aqlt, Etapa, stage

RECORDS = sorted((Path(__file__).parents[1] / "conformance" / "records").glob("*.json"))
every_record = pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)


@cache
def played(path):
    record = read_record(path)
    return record["setup"], [events for _, events in replay(record)]


def told(setup, batches):
    commentator = Commentator(setup)
    return [commentator.tell(events) for events in batches]


def bunch_at(space):
    return {"a1": space, "a2": space, "b1": space, "b2": space - 1, "a3": space - 1, "b3": space - 1}


class Radio:
    """Listens to a table from the start, and on request tells the news since it was last asked."""

    def __init__(self, race):
        self.race = race
        self.commentator = Commentator(race.tour.setup.data)
        self.news()

    def news(self, level=1):
        events = self.race.events[:]
        self.race.events.clear()
        return [line for line in self.commentator.tell(events) if line["level"] >= level]

    def round_from(self, round=3, **spaces):
        """What is said when the next round begins, after everyone has ridden steadily from these spaces."""
        self.race.put(round=round, **spaces).ride_to_round(round + 1)
        return " ".join(line["text"] for line in self.news())


@every_record
def test_every_event_has_one_plain_line_and_every_line_a_rule_of_the_book(path):
    setup, batches = played(path)
    rules = rule_texts(setup["game"], setup["rules"])
    for events, lines in zip(batches, told(setup, batches), strict=True):
        assert [line["event"] for line in lines if line["level"] == 0] == list(range(len(events)))
        assert all(line["rule"] in rules and line["text"][-1] in ".!?" for line in lines)


@every_record
def test_a_stage_is_told_alike_whether_or_not_the_ones_before_were_heard(path):
    setup, batches = played(path)
    last_start = max(
        n for n, events in enumerate(batches) if any(event.kind == "stage_start" for event in events)
    )
    assert told(setup, batches[last_start:])[1:] == told(setup, batches)[last_start + 1 :]


def test_the_announcer_tells_a_small_part_and_seldom_repeats_himself():
    for path in RECORDS:
        if path.stem.endswith("one-stage"):
            lines = [line for batch in told(*played(path)) for line in batch]
            said = Counter(line["text"] for line in lines if line["level"])
            assert 10 <= said.total() <= len(lines) / 10
            assert max(said.values()) <= 2


def test_every_phrase_can_be_said():
    """These games raise every topic. Beginning at each of its phrases in turn fills them all in."""
    topics = {
        f"{table}.{key}": each
        for path in CONTENT.rglob("commentary.toml")
        for table, keys in read_phrases(path).items()
        for key, each in keys.items()
        if table != "terms"
    }
    with patch.object(Commentator, "_say", autospec=True, side_effect=Commentator._say) as say:
        for first in range(max(map(len, topics.values()))):
            with patch("maillot.story.commentary.crc32", return_value=first):
                for path in RECORDS:
                    told(*played(path))
                Radio(Etapa("30 flat", weather=True, luck=["calm"]))
                Radio(Etapa("99 flat", "99 flat").arrive(b3=0)).round_from(a1=41, a2=41, a3=40, b1=40, b3=30)
                Radio(Etapa("99 flat", "99 flat").arrive(b3=0)).round_from(round=5, **bunch_at(20))
                halfway = Radio(Etapa("99 flat"))
                halfway.race.put(round=5, **bunch_at(40)).ride_to_round(7)
                halfway.news()
                sprint = Radio(Etapa("99 flat"))
                sprint.round_from(**bunch_at(91))
                sprint.race.ride_out()
                sprint.news()
                for what in ("crash", "blackout"):
                    saved = Event("mishap", "A20", 0, {"what": what, "saved": True, "down": []})
                    Radio(Aqlt("60 flat")).commentator.tell([saved])
                steady = Radio(Etapa("200 flat"))
                for number in (3, 6):
                    steady.round_from(number, a1=40, a2=31, a3=31, b1=30, b2=30, b3=30)
    assert {call.args[1].topic for call in say.call_args_list} == set(topics)


def test_an_attack_is_told_and_a_card_at_the_back_is_not():
    radio = Radio(Aqlt("60 flat"))
    radio.race.put(b1=21, a1=20, a2=5, b2=4).play("ride", "draw", "trump:great-escape", "trump:attack")
    [line] = radio.news()
    assert (line["rider"], line["rule"]) == (radio.race.id("a1"), "A16")
    assert all(words in line["text"] for words in ("a1", "Great Escape"))


def test_a_card_is_no_attack_if_the_others_will_soon_be_past():
    radio = Radio(Etapa("200 flat"))
    radio.race.put(a1=20, b1=20, b2=20, luck=[6, 6, 6, 2]).ride_to_round(3).play("card:+2")
    assert [line for line in radio.news() if line["rule"] == "E8"] == []


def test_a_breakaway_card_is_told_when_it_opens_a_gap():
    radio = Radio(Aqlt("60 flat"))
    radio.race.put(a1=20, b1=5, luck=[BREAKAWAY]).play("ride")
    assert [line["rule"] for line in radio.news()] == ["A9"]


def test_a_break_is_told_when_it_forms_and_when_it_is_caught_but_not_every_round():
    radio = Radio(Etapa("200 flat"))
    bunch = {"a2": 31, "a3": 31, "b1": 30, "b2": 30, "b3": 30}
    assert "a1" in (formed := radio.round_from(a1=40, **bunch))
    assert "9 fields" in formed
    assert radio.round_from(round=4, a1=40, **bunch) == ""
    assert "a1" in radio.round_from(round=5, a1=32, **bunch)


def test_a_split_in_the_bunch_and_a_dropped_yellow_jersey_are_told():
    radio = Radio(Etapa("200 flat", "200 flat").arrive(b3=0))
    news = radio.round_from(a1=41, a2=41, a3=40, b1=40, b2=30, b3=30)
    assert ("b3" in news, "11 fields" in news) == (True, True)
    radio = Radio(Etapa("200 flat"))
    assert "3" in radio.round_from(a1=40, a2=40, a3=40, b1=30, b2=30, b3=30)


def test_a_pile_up_is_a_headline_and_a_puncture_is_news():
    radio = Radio(Aqlt("10 flat, 5 flat place=Pau, 45 flat"))
    radio.race.put(a2=30, a1=13, b1=13, b2=5, luck=[PUNCTURE, CRASH]).play("ride", "ride")
    puncture, crash = radio.news()
    assert (puncture["level"], crash["level"]) == (1, 2)
    assert ("a1" in crash["text"], "b1" in crash["text"]) == (True, True)


def test_a_time_trial_ends_with_its_winner():
    radio = Radio(Etapa(stage("10 flat", kind="trial"), luck=["+6", "+6", 6]))
    radio.race.play("card:+6").ride_out()
    assert "b3 wins" in radio.news(level=2)[-1]["text"]


def test_a_positive_test_names_the_suspect_and_the_team_that_goes_home():
    radio = Radio(Etapa("100 flat"))
    radio.race.have_played(a1=1).arrive(a2=20)
    assert "a1, a2 and a3" in radio.news(level=2)[-1]["text"]


def test_names_are_never_read_as_a_format():
    name = "{rider} {0.x} %s"
    race = Aqlt({**stage("20 flat"), "name": name})
    lines = Commentator(race.tour.setup.data).tell(race.events)
    assert [name in line["text"] for line in lines] == [True, True]


def test_a_lead_is_told_as_growing_shrinking_or_unchanged():
    radio = Radio(Etapa("200 flat"))
    bunch = {"a2": 31, "a3": 31, "b1": 30, "b2": 30, "b3": 30}
    with patch.object(Commentator, "_say", lambda _, remark: remark.topic):
        news = [radio.round_from(round=3 * n, a1=at, **bunch) for n, at in enumerate((40, 44, 44, 38), 1)]
        news.append(radio.round_from(round=13, **bunch | {"a1": 40, "b1": 40}))
    assert news == ["road.alone", "road.gaining", "road.holding", "road.fading", "road.joined"]


def test_a_climb_is_announced_before_the_attack_that_begins_it():
    radio = Radio(Aqlt("22 flat, 12 climb, 26 flat"))
    radio.race.put(a1=20, b1=5).play("trump:great-escape")
    assert [line["rule"] for line in radio.news()] == ["C6", "A16"]


@pytest.mark.parametrize(
    ("name", "said"),
    [("Mont Ventoux", "Mont Ventoux"), ("Cauberg", "the Cauberg"), ("Climb at km 15", "the climb at km 15")],
)
def test_a_climb_has_an_article_if_it_needs_one(name, said):
    assert fill("{name:the}", {"name": name}) == said


@pytest.fixture
def topics():
    """The announcer says only his topics."""
    with patch.object(Commentator, "_say", lambda _, remark: remark.topic):
        yield


def test_a_team_that_missed_the_break_and_closes_the_gap_is_chasing(topics):
    for driver, is_chasing in (("b1", True), ("a2", False)):
        radio = Radio(Etapa("200 flat"))
        bunch = dict.fromkeys(("a2", "b1", "b2", "a3", "b3"), 30) | {driver: 31}
        radio.round_from(a1=44, **bunch)
        assert ("road.chase" in radio.round_from(round=4, a1=41, **bunch)) == is_chasing


def test_a_catch_in_the_finale_is_a_headline(topics):
    radio = Radio(Etapa("200 flat"))
    radio.round_from(**bunch_at(150) | {"a1": 160})
    assert "road.caught_late" in radio.round_from(round=4, **bunch_at(170))


@pytest.mark.parametrize(
    ("road", "spaces", "manner"),
    [
        ("99 flat", bunch_at(91), "bunch"),
        ("90 flat, 9 easy", bunch_at(94), "summit"),
        ("99 flat", bunch_at(70) | {"a1": 91}, "solo"),
        ("99 flat", bunch_at(70) | {"a1": 91, "b1": 91}, "breakaway"),
    ],
)
def test_the_winner_is_told_with_the_manner_of_his_winning(topics, road, spaces, manner):
    radio = Radio(Etapa(road))
    assert ("road.sprint_coming" in radio.round_from(**spaces)) == (manner == "bunch")
    radio.race.ride_out()
    assert f"finish.{manner}" in [line["text"] for line in radio.news()]


@pytest.mark.parametrize(
    ("space", "second", "is_lead_out"), [(86, "a2", True), (86, "b2", False), (40, "a2", False)]
)
def test_a_lead_out_is_a_team_mates_wheel_at_the_front_of_the_run_in(topics, space, second, is_lead_out):
    radio = Radio(Etapa("99 flat"))
    others = [name for name in radio.race.names if name not in ("a1", second)]
    radio.round_from(**dict.fromkeys(["a1", second], space), **dict.fromkeys(others, space - 1))
    radio.race.ride_to(second).play("wheel")
    assert ("road.lead_out" in [line["text"] for line in radio.news()]) == is_lead_out


@pytest.mark.parametrize("table", [Aqlt, Etapa])
def test_the_radio_is_not_silent_through_a_first_half_in_which_nothing_happens(table):
    radio = Radio(table("12 flat, 6 flat place=Pau, 62 flat"))
    radio.race.ride_while(lambda: max(map(radio.race.space, radio.race.names)) < 40)
    assert len(radio.news()) >= 2


def test_the_forecast_says_where_each_stretch_ends():
    race = Etapa("80 flat", weather=True, luck=["headwind", "calm", "rain"])
    forecast = next(line for line in told(race.tour.setup.data, [race.events])[0] if line["level"] == 1)
    assert "headwind to field 30, calm to field 60 and rain to field 80" in forecast["text"]


def test_a_break_is_told_as_it_grows_and_sheds_riders_and_those_it_sheds_are_no_counter_attack(topics):
    radio = Radio(Etapa("200 flat"))
    rounds = [
        {"a1": 50, "a2": 50},
        {"a1": 50, "a2": 50, "b1": 50},
        {"a1": 50, "b1": 50, "a2": 42},
        {"a1": 50, "b1": 50, "a2": 42},
    ]
    news = [radio.round_from(round=n, **bunch_at(30) | away) for n, away in enumerate(rounds, 3)]
    assert news == ["road.team_break", "road.joined", "road.shed", ""]


@pytest.mark.parametrize(("second", "topic"), [("a2", "attack.mate"), ("b1", "attack.marked")])
def test_the_first_rider_to_go_with_an_attack_is_named(topics, second, topic):
    radio = Radio(Etapa("200 flat"))
    radio.race.put(**{"a1": 20, second: 20, "b2": 19}, luck=[6]).play("card:+6", "wheel", "wheel")
    assert [line["text"] for line in radio.news()][:2] == ["attack.lead", topic]


@pytest.mark.parametrize(
    ("space", "levels"), [(50, [2]), (30, [1]), (10, [])], ids=["break", "bunch", "dropped"]
)
def test_a_puncture_matters_by_where_the_rider_is(space, levels):
    radio = Radio(Etapa("200 flat"))
    radio.round_from(**bunch_at(30) | {"a1": space})
    puncture = Event("mishap", "E11", radio.race.id("a1"), {"what": "puncture"})
    assert [line["level"] for line in radio.commentator.tell([puncture])[1:]] == levels
