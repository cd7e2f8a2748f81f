"""The models are the list of what may leave the server. They must hold all that should, and nothing else."""

import json
from pathlib import Path

import pytest

from maillot.engine.bots.roster import make_bot
from maillot.engine.core.shapes import Choice, CourseView, EventView, RaceView, StandingsView
from maillot.engine.registry import start
from maillot.files import catalogue
from maillot.files.records import read_record, replay, to_record
from maillot.files.setups import find_setup
from maillot.files.shapes import Record
from maillot.server.tables import outgoing
from maillot.server.tables.messages import adapter
from maillot.story import telling
from tests.server.every_route import RECORDS, Survey, keys
from tests.server.players import TWO_DAYS

RELEASE = json.loads(Path(__file__).with_name("release-1-keys.json").read_text(encoding="utf-8"))


class Checker:
    """Checks each value that has a key or a type which it has not met yet."""

    def __init__(self):
        self.met = set()

    def whole(self, shape, value):
        found = {(shape, key) for key in keys(value)}
        if not found <= self.met:
            self.met |= found
            model, expected = adapter(shape), json.dumps(value, sort_keys=True)
            for sent in (
                model.dump_json(value, warnings="error"),
                model.dump_json(model.validate_python(value)),
            ):
                assert json.dumps(json.loads(sent), sort_keys=True) == expected

    def step(self, tour, events):
        for event in events:
            self.whole(EventView, telling.event(event, tour.setup.data["game"]))
        if tour.played % 5 == 0 or tour.over:
            self.whole(RaceView, outgoing.view(tour))
        if tour.played == tour.stage_starts[-1] or tour.over:
            self.whole(CourseView, outgoing.course(tour, tour.stage))
            self.whole(StandingsView, outgoing.standings(tour))
            self.whole(Record, to_record(tour))
        for choice in [] if tour.over or tour.played % 3 else telling.choices(tour):
            self.whole(Choice, choice)


def test_the_models_cover_all_that_the_recorded_games_show():
    checker = Checker()
    for path in sorted(RECORDS.glob("*.json")):
        for tour, events in replay(read_record(path)):
            checker.step(tour, events)
    assert (EventView, ".riders[].bib: number") in checker.met


@pytest.mark.parametrize("game", catalogue.games())
def test_the_models_cover_the_newest_edition_under_the_full_rules(game):
    options = {"edition": catalogue.newest_edition(game), **catalogue.full_rules(game)}
    stage = catalogue.settings(game)["quick"]
    tour, bot, checker = (
        start(find_setup(game, stage=stage, options=options), 1),
        make_bot("random", 1),
        Checker(),
    )
    checker.step(tour, tour.opening_events)
    while not tour.over:
        checker.step(tour, tour.play(bot.choose(tour)))


def test_a_key_that_no_model_names_leaves_by_no_door(anna, monkeypatch):
    def leaking(told):
        def add(value):
            if isinstance(value, dict):
                return {"leak": 1, **{key: add(inner) for key, inner in value.items()}}
            return [add(inner) for inner in value] if isinstance(value, list) else value

        return lambda *args: add(told(*args))

    for name in ("view", "event", "choices", "course", "standings"):
        monkeypatch.setattr(telling, name, leaking(getattr(telling, name)))
    place = anna.create(tour=TWO_DAYS, game="etapa")
    with place.socket() as socket:
        socket.until("snapshot")
        place.move()
        place.finish_stage()
        assert socket.updates()[-1]["standings"]["stages"]
    for path in ("/moments/0", "/steps", "/standings", "/stages/0/course"):
        place.get(path)
    assert not [text for text in anna.heard if '"leak"' in text]


def test_every_route_still_has_the_first_releases_statuses_keys_and_types(anna, ben):
    found = Survey(anna, ben).everything()
    lost = {route: sorted(set(then) - set(found.get(route, ()))) for route, then in RELEASE.items()}
    assert {route: missing for route, missing in lost.items() if missing} == {}
