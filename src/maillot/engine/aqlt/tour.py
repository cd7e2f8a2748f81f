"""The tour and its four classifications."""

from __future__ import annotations

from typing import cast

from maillot.engine.aqlt.board import Board
from maillot.engine.aqlt.race import CardRace
from maillot.engine.aqlt.views import CardViewer
from maillot.engine.core import classifications as tables
from maillot.engine.core.chance import GameChance
from maillot.engine.core.events import Log
from maillot.engine.core.race import Race
from maillot.engine.core.riders import Rider
from maillot.engine.core.shapes import Score, StandingsView
from maillot.engine.core.standings import Standings
from maillot.engine.core.tour import Tour


def new_race(book: Standings, chance: GameChance, log: Log) -> CardRace:
    setup = book.setup
    stage = len(book.results)
    riders = [Rider(id, setup.seat_of(id)) for id in range(setup.riders)]
    first_seat = stage % setup.seats  # A4: the first pick passes round the table
    return CardRace(cast(Board, setup.courses[stage]), riders, first_seat, book.stakes(), chance, log)


def yellow_jersey(book: Standings) -> int | None:
    """A25: the leader on total time wears it. Classics have no jersey."""
    return None if book.setup.classics else book.leader()


def _team_rows(book: Standings) -> list[Score]:
    """A24: each team's best times in every stage, added up."""
    setup = book.setup
    totals = [0] * setup.seats
    for result in book.results:
        best = cast(Board, result.course).rules.team_riders
        for seat in range(setup.seats):
            gaps = [placing.gap for placing in result.placings if setup.seat_of(placing.rider) == seat]
            totals[seat] += sum(sorted(gaps)[:best])
    seats = list(dict.fromkeys([setup.seat_of(tally.rider) for tally in book.general()]))
    seats.sort(key=lambda seat: totals[seat])  # stable, so a tie goes to the team with the better leader
    return [{"rider": None, "seat": seat, "value": totals[seat] - totals[seats[0]]} for seat in seats]


def describe_standings(book: Standings) -> StandingsView:
    """The game has no clock, only delays, so the leader's time is 0."""
    general = book.general()
    times = [tables.row(book, tally, tally.seconds - general[0].seconds) for tally in general]
    averages = [
        tables.row(book, tally, round(tally.placings / book.counted, 2))
        for tally in sorted(general, key=lambda tally: tally.placings)
    ]
    return tables.describe(
        book,
        [
            tables.table("general", "time", times, "yellow"),
            tables.points_table(book, "regularity", None),
            tables.table("average", "average", averages),
            tables.mountains_table(book, None),
            tables.table("teams", "time", _team_rows(book)),
        ],
    )


class CardTour(Tour):
    def next_race(self) -> CardRace:
        return new_race(self.book, self.chance, self.log)

    def sign_on(self) -> bool:
        leader = yellow_jersey(self.book)
        if leader is not None:
            self.race.riders[leader].jersey = "yellow"
            self.log.add("jersey", "A25", leader, {"jersey": "yellow"})
        return True

    def viewer(self) -> CardViewer:
        return CardViewer(self.setup, cast(CardRace, self.race))

    def standings(self) -> StandingsView:
        return describe_standings(self.book)

    def twin(self, race: Race, chance: GameChance) -> CardTour:
        return CardTour(self.book, race, chance)
