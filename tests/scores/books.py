"""Score books made from games that the engine has played."""

from statistics import median

from maillot.engine.bots.playout import ride_out
from maillot.engine.bots.roster import make_bot
from maillot.engine.registry import start
from maillot.files.scores.book import ScoreBook
from maillot.files.scores.entries import MARKS, StageEntries
from maillot.files.setups import find_setup


def book_of(setup, sheets):
    return ScoreBook(setup, [StageEntries(**sheet) for sheet in sheets])


def score_of(book):
    """The standings and jerseys of a book that must be sound."""
    reckoning = book.reckon(book.ridden)
    assert reckoning.slips == []
    return {**book.standings(reckoning), **book.honours(reckoning)}


def standings_on(sheet):
    return sheet.book.standings(sheet.score())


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
    return book_of(setup, sheets), standings


def watched_etapa_book(seed, **race):
    """The same for Etapa, by a scorer who notes what happens on the board."""
    setup = find_setup("etapa", **race)
    tour = start(setup, seed)
    bot = make_bot("club", seed)
    book = ScoreBook(setup)
    events, white = list(tour.opening_events), []
    while not tour.over:
        ridden, action = tour.race, bot.choose(tour)
        if action.kind == "white":
            white.append(next(choice["rider"] for choice in tour.choices() if choice["id"] == action.id))
        for event in tour.play(action):
            events.append(event)
            if event.kind == "stage_end":
                book.sheets.append(
                    _etapa_sheet(events, ridden, book.stage(len(book.sheets)).course.describe(), white)
                )
                events, white = [], []
    return book, tour.standings()


def _etapa_sheet(events, race, course, white):
    def passing(kind, mark):
        return [
            event.rider for event in events if (event.kind, event.facts.get("name")) == (kind, mark["name"])
        ]

    def near(rider):
        """After several mishaps, the group that finished best. A time trial has no zone."""
        home = {event.rider: race.riders[event.rider] for event in events if event.kind == "finish"}
        home.pop(rider, None)
        mishaps = getattr(race, "zone_mishaps", [])
        groups = [[other for other in group if other in home] for victim, group in mishaps if victim == rider]
        return min(
            filter(None, groups),
            key=lambda group: median(home[other].last_round - home[other].space / 1000 for other in group),
            default=[],
        )

    arrivals = [
        {
            "rider": event.rider,
            "round": race.riders[event.rider].last_round,
            "beyond": max(race.riders[event.rider].space - course["length"], 0),
            "cards": race.riders[event.rider].cards_played if course["kind"] != "trial" else 0,
            "out": event.kind == "out",
            "with": near(event.rider),
        }
        for event in events
        if event.kind == "finish" or (event.kind, event.facts.get("why")) == ("out", "injured")
    ]
    marks = {f"{kind}s": [passing(kind, mark) for mark in course[f"{kind}s"]] for kind in MARKS}
    return StageEntries(arrivals=arrivals, white=white, **marks)
