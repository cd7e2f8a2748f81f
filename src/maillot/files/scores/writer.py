"""Writes a score sheet: filled in as far as the book goes, and blank from there on."""

from maillot.engine.core.data import Data
from maillot.engine.core.setup import Setup
from maillot.files.csv_text import write_rows
from maillot.files.scores.book import MARKS, ScoreBook, needs_order
from maillot.files.scores.columns import OWN_COLUMNS
from maillot.files.scores.head import head_rows

_GUIDE = {
    "round": "the {round} in which he crossed the line (in a time trial: his throws)",
    "order": "his place in the order of crossing; needed only to part riders who are otherwise level",
    "beyond": "how many {space}s beyond the line he ended",
    "cards": "how many sprint and escape cards he played",
    "corner": "the corner seconds of the card that his group drew; once a group is enough",
    "out": "x if he did not finish",
    "near": "after a mishap in the protective zone: the bibs of the riders who were near him",
    "white": "x for each team's rider in the white jersey competition; once is enough",
    "keeps": "green or polka dot: the choice of a rider who leads both after this stage; in any row",
}


def sheet_csv(book: ScoreBook) -> str:
    box = book.box
    setup = box.set_up(book.setup)
    courses = [course.describe() for course in setup.courses]
    own = [column for key, column in OWN_COLUMNS.items() if key in box.sheet_keys]
    marks = [f"{kind} {n + 1}" for kind in MARKS for n in range(max(len(c[f"{kind}s"]) for c in courses))]
    columns = ["stage", "bib", "rider", "team", "round", "order", *own, *marks]
    headings = {"round": box.round_word}

    rows: list[list[object]] = [[f"{box.title} score sheet"], *head_rows(book.setup), []]
    for column in ("round", "order", *own):
        guide = _GUIDE[column].format(round=box.round_word, space=box.space_word)
        rows.append([f"# {headings.get(column, column)}: {guide}"])
    rows += [[], [headings.get(column, column) for column in columns]]
    for stage, course in enumerate(courses):
        rows.append([f"# {_legend(stage, course)}"])
        cells = _cells(book, setup, stage)
        rows += [[cells[rider].get(column, "") for column in columns] for rider in range(setup.riders)]
    # Some spreadsheets only find the columns if every row has them all.
    return write_rows([*row, *[""] * (len(columns) - len(row))] for row in rows)


def _legend(stage: int, course: Data) -> str:
    marks = [
        f"{kind} {index + 1} is {mark['name'] or 'unnamed'} (places 1 to {len(mark['points'])})"
        for kind in MARKS
        for index, mark in enumerate(course[f"{kind}s"])
        if needs_order(course, mark)
    ]
    return " · ".join([f"Stage {stage + 1}: {course['name']} ({course['kind']})", *marks])


def _cells(book: ScoreBook, setup: Setup, stage: int) -> list[Data]:
    """Each rider's row in a stage."""
    sheet = book.sheets[stage] if stage < len(book.sheets) else {}
    teams = book.setup["teams"]
    cells: list[Data] = [
        {
            "stage": stage + 1,
            "bib": setup.bib(rider),
            "rider": name,
            "team": teams[setup.seat_of(rider)]["name"],
        }
        for rider, name in enumerate(setup.names)
    ]
    arrivals = sorted(
        sheet.get("arrivals", []), key=lambda arrival: (arrival.get("out", False), arrival["round"])
    )
    for order, arrival in enumerate(arrivals, 1):
        ending = {"out": "x"} if arrival.get("out") else {"round": arrival["round"], "order": order}
        counts = {key: arrival[key] for key in ("beyond", "cards") if arrival.get(key)}
        near = " ".join(str(setup.bib(rider)) for rider in arrival.get("with", []))
        cells[arrival["rider"]] |= {**ending, **counts, "near": near}
    for kind in MARKS:
        for index, riders in enumerate(sheet.get(f"{kind}s", [])):
            for place, rider in enumerate(riders, 1):
                cells[rider][f"{kind} {index + 1}"] = place
    for rider, seconds in zip(book.drawers(stage), sheet.get("corners", []), strict=False):
        cells[rider]["corner"] = seconds
    for rider in sheet.get("white", []):
        cells[rider]["white"] = "x"
    if sheet.get("keeps"):
        cells[arrivals[0]["rider"] if arrivals else 0]["keeps"] = sheet["keeps"].replace("_", " ")
    return cells
