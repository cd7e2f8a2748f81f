"""Score books made from games that the engine has played."""

from maillot.engine.bots.playout import ride_out
from maillot.engine.bots.roster import make_bot
from maillot.engine.registry import start
from maillot.files.scores.book import ScoreBook
from maillot.files.setups import find_setup


def played_book(seed=1, **race):
    """The book that a scorer at an A Qui Le Tour? table would have kept, and the game's own standings."""
    setup = find_setup("aqlt", **race)
    tour = start(setup, seed, quiet=True)
    ride_out(tour, [make_bot("random", seed + seat) for seat in range(len(setup["teams"]))])
    standings = tour.standings()
    sheets = [
        {
            "arrivals": [
                {
                    "rider": row["rider"],
                    "round": stage["rounds"] + (row["late"] or 0),
                    "out": row["late"] is None,
                }
                for row in stage["placings"]
            ],
            "summits": [summit["riders"] for summit in stage["summits"]],
            "corners": stage["corners"],
        }
        for stage in standings["stages"]
    ]
    return ScoreBook(setup, sheets), standings
