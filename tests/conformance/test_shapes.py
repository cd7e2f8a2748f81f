"""Every game gives exactly the shapes that it declares, and keeps the promises of its choices."""

import random

import pytest
from pydantic import TypeAdapter

from maillot.engine.core import shapes
from maillot.engine.shapes import widened
from maillot.story import telling
from tests.conformance.games import CASES, new_tour

some_cases = pytest.mark.parametrize("case", CASES[::9], ids=str)
ADAPTERS = {
    name: TypeAdapter(widened(getattr(shapes, name)))
    for name in ("GameSetup", "CourseView", "RaceView", "Offer", "Choice", "EventView", "StandingsView")
}


def fits(name, data):
    """Validation drops any key that is not declared, however deep."""
    assert ADAPTERS[name].validate_python(data, strict=True) == data


@some_cases
def test_nothing_undeclared_leaves_the_engine(case):
    tour, chooser = new_tour(case), random.Random(case.seed)
    events = tour.opening_events
    while not tour.over:
        if tour.played % 7 == 0:
            fits("CourseView", tour.course(tour.stage))
            fits("RaceView", tour.view())
            fits("Offer", chooser.choice(tour.choices()))
            fits("Choice", chooser.choice(telling.choices(tour)))
        events = [*events, *tour.play(chooser.choice(tour.decision.actions))]
    for event in events:
        fits("EventView", event.data())
    fits("GameSetup", tour.setup.data)
    fits("StandingsView", tour.standings())


@some_cases
def test_a_wheel_is_offered_only_to_the_followers_that_its_choice_named(case):
    tour, chooser = new_tour(case), random.Random(case.seed)
    named = {}
    while not tour.over:
        offers, rider = tour.choices(), tour.decision.rider
        for offer in offers:
            if offer["id"] == "wheel" and offer["rider"] in named:
                assert rider in named[offer["rider"]]
        chosen = chooser.choice(offers)
        if chosen["lands"] is not None:
            named[rider] = chosen["followers"]
        if any(event.kind == "round" for event in tour.play(chosen["id"])):
            named = {}
