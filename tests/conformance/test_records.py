"""A finished record of each way in which a game can end. They must replay to the same results for ever.

To keep another, put it in records/ and run: python -m tests.conformance.test_records
That writes the results of records that have none, and never changes the others.
"""

from pathlib import Path

import pytest

import maillot

RECORDS = sorted((Path(__file__).parent / "records").glob("*.json"))
COLUMNS = ("place", "rider", "status", "seconds", "gap", "points", "mountain_points")


def results(path):
    """The outcome as lines that a person can read and compare. Riders go by their ids."""
    standings = maillot.load(path).standings()
    lines = [f"over: {standings['over']}, winning seat: {standings['winner']}"]
    for stage in standings["stages"]:
        lines += ["", f"{stage['name']}: {' '.join(COLUMNS)}"]
        lines += [" ".join(str(placing[column]) for column in COLUMNS) for placing in stage["placings"]]
        lines += [f"{finding}: {riders}" for finding, riders in (stage["doping"] or {}).items() if riders]
    for table in standings["classifications"]:
        lines += ["", f"{table['id']}: seat rider value"]
        lines += [f"{row['seat']} {row['rider']} {row['value']}" for row in table["rows"]]
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_finished_record_replays_to_its_results(path):
    assert results(path) == path.with_suffix(".txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for record in RECORDS:
        if not record.with_suffix(".txt").exists():
            record.with_suffix(".txt").write_text(results(record), encoding="utf-8")
