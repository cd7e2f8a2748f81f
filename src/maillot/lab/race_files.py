"""What a simulation writes as it goes: a CSV row and a record for each race."""

from pathlib import Path
from statistics import fmean
from typing import TextIO

from maillot.files.csv_text import write_rows
from maillot.files.records import write_record
from maillot.lab.figures import StageFigures
from maillot.lab.racing import Race
from maillot.lab.tally import Tally


def write_header(sheet: TextIO, seats: int) -> None:
    race = ["race", "rules", "seed", "winner", "winner_bot", "winner_seat"]
    seating = [f"seat_{seat}" for seat in range(seats)]
    sheet.write(write_rows([[*race, *seating, "rider_moves", *StageFigures._fields, "teams_expelled"]]))


def write_row(sheet: TextIO, tally: Tally, race: Race, rules: str) -> None:
    seating = tally.plan.seating(race.number)
    names = [tally.plan.entrants[index].name for index in seating]
    winner = [None] * 3 if race.winner is None else [names[race.winner], seating[race.winner], race.winner]
    ridden = [race.stages[index] for index in tally.road_stages() if index < len(race.stages)]
    means = [_short(fmean(values)) for values in zip(*filter(None, ridden), strict=True)]
    blanks = [None] * (len(StageFigures._fields) - len(means))
    expelled = None if race.teams_expelled is None else _short(race.teams_expelled)
    row = [race.number, rules, race.seed, *winner, *names, race.rider_moves, *means, *blanks, expelled]
    sheet.write(write_rows([row]).removeprefix("\ufeff"))


def save_record(folder: Path, race: Race, races: int, suffix: str) -> None:
    assert race.record is not None
    write_record(folder / f"race-{race.number:0{len(str(races))}}{suffix}.json", race.record)


def _short(value: float) -> float:
    return int(value) if value.is_integer() else round(value, 4)
