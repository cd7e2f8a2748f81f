"""Short games for the bots' tests."""

from maillot.engine.bots.roster import make_bot
from maillot.engine.registry import start
from maillot.files import catalogue
from maillot.files.setups import find_setup, make_setup

CLUB = make_bot("club", 0)


def short_game(game, seed=1, stages=1, teams=2, edition=1):
    stage = catalogue.stage(game, catalogue.settings(game)["first"])
    return start(
        make_setup(game, stages=[stage] * stages, title="Short", teams=teams, options={"edition": edition}),
        seed,
        quiet=True,
    )


def built_in(game, seed, **what):
    return start(find_setup(game, **what), seed, quiet=True)


def ride_to_round(tour, round):
    while tour.view()["round"] < round:
        tour.play(CLUB.choose(tour))
    return tour
