"""Writes a score sheet: filled in as far as the book goes, and blank from there on."""

from typing import NamedTuple

from maillot.files.csv_text import write_rows
from maillot.files.scores.book import ScoreBook
from maillot.files.scores.columns import heading
from maillot.files.scores.form import worded
from maillot.files.scores.head import head_rows
from maillot.files.scores.stage import Stage
from maillot.files.scores.stage_rows import UNKNOWN
from maillot.i18n import from_content, t, tc

Cell = str | int | None


class Table(NamedTuple):
    above: list[list[Cell]]  # the title, the settings and the guide
    columns: dict[str, str]  # each one's heading, by its name
    below: list[list[Cell]]  # for each stage, a remark and a row for each rider


def sheet_csv(book: ScoreBook) -> str:
    above, columns, below = sheet_table(book)
    rows: list[list[Cell]] = [*above, [*columns.values()], *below]
    # Some spreadsheets only find the columns if every row has them all.
    return write_rows([*row, *[""] * (len(columns) - len(row))] for row in rows)


def sheet_table(book: ScoreBook) -> Table:
    form = book.form
    stages = [book.stage(index) for index in range(len(book.laid_out.courses))]
    cells = [_cells(stage) for stage in stages]
    filled = {name for rows in cells for row in rows for name, cell in row.items() if cell}
    own = [
        column
        for column in form.columns
        if column.name in filled or any(column.key in stage.most for stage in stages)
    ]
    counted = form.rounds[0]
    columns = {
        "stage": heading("stage", tc("column", "Stage"), "Stage"),
        "bib": heading("bib", tc("column", "Bib"), "Bib"),
        "rider": heading("rider", tc("column", "Rider"), "Rider"),
        "team": heading("team", tc("column", "Team"), "Team"),
        "round": heading(counted.name, from_content(counted.label), counted.label),
        "order": heading("order", tc("column", "Order"), "Order"),
        **{column.name: heading(column.name, from_content(column.label), column.label) for column in own},
    }
    for kind in form.marks:
        for number in range(1, max(len(stage.passings_of(kind)) for stage in stages) + 1):
            name = f"{kind} {number}"
            columns[name] = heading(name, mark_label(kind, number), name.capitalize())

    guides = {
        "round": from_content(counted.guide),
        "order": t("his place in the order of crossing; needed only to part riders who are otherwise level"),
        # The words to type stay in English, so that any language reads them back.
        **{each.name: worded(each.guide, choices=[*map(_spelt, each.choices)]) for each in own},
    }
    above: list[list[Cell]] = [[_remark(t("{game} score sheet", game=book.box.title))]]
    above += [*head_rows(book.setup), []]
    for name, guide in guides.items():
        above.append([_remark(t("{column}: {guide}", column=columns[name], guide=guide))])
    below: list[list[Cell]] = []
    for stage, rows in zip(stages, cells, strict=True):
        below += [[_remark(_legend(stage))], *([row.get(name) for name in columns] for row in rows)]
    return Table([*above, []], columns, below)


def mark_label(kind: str, number: int) -> str:
    return t("Summit {number}", number=number) if kind == "summit" else t("Sprint {number}", number=number)


def _spelt(id: str) -> str:
    return id.replace("_", " ")


def _remark(text: str) -> str:
    return f"# {text}"


def _legend(stage: Stage) -> str:
    parts = [t("Stage {number}: {name}", number=stage.index + 1, name=stage.name)]
    for passing in stage.passings:
        if passing.is_entered:
            column, last = mark_label(passing.kind, passing.number + 1), len(passing.points)
            parts.append(
                t("{column} is {name} (places 1 to {last})", column=column, name=passing.name, last=last)
            )
    return " · ".join(parts)


def _cells(stage: Stage) -> list[dict[str, Cell]]:
    """Each rider's row in a stage."""
    setup, form, entries = stage.setup, stage.form, stage.entries
    teams = [team["name"] for team in setup.data["teams"]]
    rows: list[dict[str, Cell]] = [
        {
            "stage": stage.index + 1,
            "bib": setup.bib(rider),
            "rider": name,
            "team": teams[setup.seat_of(rider)],
        }
        for rider, name in enumerate(setup.names)
    ]
    arrivals = entries.arrivals
    if not stage.round.alone:
        arrivals = sorted(arrivals, key=lambda each: (each.out, 0 if each.out else each.round or 0))
    for order, arrival in enumerate(arrivals, 1):
        row = rows[arrival.rider]
        row["order"] = order
        row |= {"out": "x"} if arrival.out else {"round": UNKNOWN if arrival.round is None else arrival.round}
        for column in form.of("number"):
            row[column.name] = arrival.number(column.key) or None
        for column in form.of("riders"):
            row[column.name] = " ".join(str(setup.bib(rider)) for rider in arrival.riders(column.key)) or None
    for passing in stage.passings:
        for place, rider in enumerate(entries.order(passing.kind, passing.number), 1):
            rows[rider][passing.column] = place
    for column in form.of("group"):
        for draw in stage.draws():
            rows[draw.riders[0]][column.name] = draw.value
    for column in form.of("nominee"):
        for rider in entries.riders(column.key):
            rows[rider][column.name] = "x"
    for column in form.of("jersey"):
        rows[arrivals[0].rider if arrivals else 0][column.name] = _spelt(entries.word(column.key)) or None
    return rows
