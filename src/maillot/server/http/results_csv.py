"""A game's results as one table for a spreadsheet."""

from collections.abc import Iterator

from maillot.engine.core.data import Data
from maillot.engine.core.shapes import StandingsView
from maillot.files.csv_text import write_rows

COLUMNS = (
    *("classification", "stage", "place", "bib", "rider", "team"),
    *("value", "unit", "gap", "points", "mountain_points", "status"),
)


def results_csv(standings: StandingsView) -> str:
    """The classifications, then each stage. Times and their gaps are in seconds."""
    return write_rows([COLUMNS, *([row.get(column) for column in COLUMNS] for row in _rows(standings))])


def _rows(standings: StandingsView) -> Iterator[Data]:
    def who(rider_id: int) -> Data:
        rider = standings["riders"][rider_id]
        return {"bib": rider["bib"], "rider": rider["name"], "team": standings["teams"][rider["seat"]]}

    for ranking in standings["classifications"]:
        unit = "seconds" if ranking["unit"] == "time" else ranking["unit"]
        for row in ranking["rows"]:
            named = {"team": standings["teams"][row["seat"]]} if row["rider"] is None else who(row["rider"])
            yield {**row, **named, "classification": ranking["title"], "unit": unit}
    for stage in standings["stages"]:
        for placing in stage["placings"]:
            heading = {"classification": stage["name"], "stage": stage["index"] + 1}
            yield {
                **placing,
                **who(placing["rider"]),
                **heading,
                "value": placing["seconds"],
                "unit": "seconds",
            }
