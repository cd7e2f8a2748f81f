"""A member's figures, read off recorded games in which teams are put out."""

from pathlib import Path

import pytest

from maillot.files.records import from_record, read_record
from maillot.server.leagues import results
from maillot.server.leagues.model import Standing

RECORDS = Path(__file__).parents[1] / "conformance" / "records"


@pytest.mark.parametrize(
    "name", ["etapa-everyone-disqualified", "etapa-leaders-team-disqualified", "etapa-won-on-time"]
)
def test_a_team_is_out_when_it_has_no_rider_left(name, monkeypatch):
    tour = from_record(read_record(RECORDS / f"{name}.json"))
    standings = tour.standings()
    racing = {rider["seat"] for rider in standings["riders"] if not rider["out"]}
    assert ("disqualified" in name) == (len(racing) < tour.setup.seats)
    for seat in range(tour.setup.seats):
        monkeypatch.setattr(results, "SEAT", seat)
        standing = results.standing_after(tour, standings, Standing(), tour.stage)
        assert (standing.out_in is None) == (standing.scores[0].value is not None) == (seat in racing)
        if seat == tour.winner:
            assert standing.scores[0].value <= 0
