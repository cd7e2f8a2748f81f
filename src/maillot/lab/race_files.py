"""What a simulation writes as it goes: a CSV row and a record for each race."""

from statistics import fmean
from typing import TextIO

from maillot.files.csv_text import write_rows
from maillot.files.records import write_record
from maillot.files.text import PathLike, as_path, writing
from maillot.lab.figures import balance_legend
from maillot.lab.racing import Race
from maillot.lab.tally import Tally


class RaceFiles:
    """The CSV file and the folder of records, either of which may be unwanted. Open it with `with`."""

    def __init__(self, csv: PathLike | None, folder: PathLike | None, seats: int, races: int) -> None:
        self.folder = None if folder is None else as_path(folder)
        self._csv = None if csv is None else as_path(csv)
        self._sheet: TextIO | None = None
        self._seats = seats
        self._digits = len(str(races))

    def __enter__(self) -> None:
        if self.folder:
            with writing(self.folder):
                self.folder.mkdir(parents=True, exist_ok=True)
        if self._csv:
            with writing(self._csv):
                self._sheet = self._csv.open("w", encoding="utf-8", newline="")
                self._sheet.write(write_rows([_header(self._seats)]))

    def __exit__(self, *_: object) -> None:
        if self._sheet:
            with writing(self._sheet.name):
                self._sheet.close()

    def add(self, tally: Tally, race: Race, rules: str) -> None:
        """`rules` is "base" or "against"."""
        if self._sheet:
            with writing(self._sheet.name):
                self._sheet.write(write_rows([_row(tally, race, rules)]).removeprefix("\ufeff"))
        if self.folder:
            assert race.record is not None
            suffix = "" if rules == "base" else f"-{rules}"
            write_record(self.folder / f"race-{race.number:0{self._digits}}{suffix}.json", race.record)


def _header(seats: int) -> list[str]:
    race = ["race", "rules", "seed", "winner", "winner_bot", "winner_seat"]
    seating = [f"seat_{seat}" for seat in range(seats)]
    return [*race, *seating, "rider_moves", *(figure["id"] for figure in balance_legend()), "teams_expelled"]


def _row(tally: Tally, race: Race, rules: str) -> list[object]:
    seating = tally.plan.seating(race.number)
    names = [tally.plan.entrants[index].name for index in seating]
    winner = [None] * 3 if race.winner is None else [names[race.winner], seating[race.winner], race.winner]
    ridden = [race.stages[index].balance for index in tally.road_stages() if index < len(race.stages)]
    means = [
        _short(fmean(values)) for values in zip(*(each.values() for each in ridden if each), strict=True)
    ]
    blanks = [None] * (len(balance_legend()) - len(means))
    expelled = None if race.teams_expelled is None else _short(race.teams_expelled)
    return [race.number, rules, race.seed, *winner, *names, race.rider_moves, *means, *blanks, expelled]


def _short(value: float) -> float:
    return int(value) if value.is_integer() else round(value, 4)
