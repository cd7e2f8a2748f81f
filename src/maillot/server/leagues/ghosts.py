"""A ride as friends see it on their own road: how far the team had come after each round."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile

from maillot.engine.core.events import Event
from maillot.files.records import from_record
from maillot.files.shapes import Record
from maillot.server.leagues.model import SEAT


def ghost_of(record: Record, stage: int, first_move: int) -> list[int]:
    """The team's foremost rider. Where riders go one by one, its best, after each of his moves."""
    tour = from_record(
        record, 0, max(first_move - 1, 0)
    )  # a stage opens with the last move of the one before

    def events() -> Iterator[Event]:
        if not tour.played:
            yield from tour.opening_events
        for action, *outcomes in record["moves"][tour.played :]:
            yield from tour.play(action, [int(outcome) for outcome in outcomes])

    begun = dropwhile(lambda event: event.kind != "stage_start" or event.facts["stage"] != stage, events())
    ridden = list(takewhile(lambda event: event.kind != "stage_end", begun))
    team = tour.setup.team(SEAT)
    if not any(event.kind == "round" for event in ridden):
        best = next(each.rider for each in tour.book.results[stage].placings if each.rider in team)
        return [0, *(event.facts["to"] for event in ridden if event.kind == "move" and event.rider == best)]
    rounds = [0]
    for event in ridden:
        if event.kind == "round" and rounds[-1] <= tour.setup.courses[stage].length:
            rounds.append(rounds[-1])
        elif event.kind == "round":
            break
        elif event.kind == "move" and event.rider in team:
            rounds[-1] = max(rounds[-1], event.facts["to"])
    return rounds
