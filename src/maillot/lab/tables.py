"""A simulation's summary in words and rows, for the terminal and the report alike."""

from typing import NamedTuple, cast

from maillot.engine.registry import BOXES
from maillot.lab.figures import balance_legend, show
from maillot.lab.results import Figures, Legend, Summary, WinShare

STAGES_A_TABLE = 4
UNIT_MARKS = {"seconds": " (s)", "times": " (times)"}
WHOLE_RACE: list[Legend] = [
    {"id": "teams_expelled", "title": "Teams expelled", "unit": "share"},
    {"id": "wins", "title": "Wins", "unit": "share"},
]


class Table(NamedTuple):
    title: str
    columns: list[str]  # a name that starts with ">" heads a column of numbers
    rows: list[list[str]]


def headline(summary: Summary) -> str:
    races = f"{summary['races']:,} {'race' if summary['races'] == 1 else 'races'}"
    stopped = ", interrupted" if summary["interrupted"] else ""
    game = f"{BOXES[summary['game']].title}, edition {summary['edition']}"
    if "against" in summary and summary["against"]["edition"] != summary["edition"]:
        game += f" against edition {summary['against']['edition']}"
    return f"{game} · {races}{stopped} · seed {summary['seed']}"


def bot_table(summary: Summary) -> Table:
    rows = [[bot["name"], *_wins(bot), f"{bot['ms_per_decision']:.4f}"] for bot in summary["bots"]]
    return Table("Wins by bot", ["Bot", ">Wins", ">Share", ">95% interval", ">ms a decision"], rows)


def seat_table(summary: Summary) -> Table:
    rows = [[f"Seat {seat['seat']}", *_wins(seat)] for seat in summary["seats"]]
    return Table("Wins by seat", ["Seat", ">Wins", ">Share", ">95% interval"], rows)


def balance_table(summary: Summary) -> Table:
    """The mean of each figure, stage by stage. A fate that nobody met gets no column."""
    means = [(name, _balance(figures)) for name, figures in _stages(summary)]
    shown = [each for each in balance_legend() if any(row[each["id"]] for _, row in means)]
    rows = [[name, *(show(each["unit"], row[each["id"]]) for each in shown)] for name, row in means]
    return Table("Balance", ["Stage", *(f">{each['title']}" for each in shown)], rows)


def shape_tables(summary: Summary) -> list[Table]:
    """A row for each figure that applies. A long tour takes several tables, so that each fits a screen."""
    stages = _stages(summary)
    return [
        _shape_table(summary["legend"], stages[first : first + STAGES_A_TABLE])
        for first in range(0, len(stages), STAGES_A_TABLE)
    ]


def change_table(summary: Summary) -> Table:
    legend = {each["id"]: each for each in [*balance_legend(), *summary["legend"], *WHOLE_RACE]}
    rows = []
    for change in sorted(summary["changes"], key=lambda change: not change["clear"]):
        title, unit = legend[change["figure"]]["title"], legend[change["figure"]]["unit"]
        by = f"{show(unit, change['change'], '+')} ± {show(unit, change['margin'])}"
        before, after = show(unit, change["before"]), show(unit, change["after"])
        rows.append([change["of"], title, before, after, by, "yes" if change["clear"] else ""])
    return Table(
        "What the house rules change", ["Of", "Figure", ">Before", ">After", ">Change", "Clear"], rows
    )


def remarks(summary: Summary) -> list[str]:
    lines = []
    if len(summary["stages"]) > 1:
        titles = {each["id"]: each["title"] for each in summary["legend"]}
        lines += [f"{titles[name]}: {share:.1%} of tours" for name, share in summary["incidents"].items()]
    if summary["teams_expelled"] is not None:
        lines.append(f"Teams expelled: {summary['teams_expelled']:.1%}")
    if summary["no_winner"]:
        lines.append(f"Races that nobody won: {summary['no_winner']:,}")
    engine = "compiled" if summary["compiled"] else "plain Python"
    lines.append(f"{summary['rider_moves']:,} rider moves in {summary['seconds']:.2f} s of racing ({engine})")
    lines.append(f"Digest {summary['digest']}")
    return lines


def _wins(entry: WinShare) -> list[str]:
    low, high = entry["interval"]
    return [f"{entry['wins']:,}", f"{entry['share']:.1%}", f"{low:.1%} to {high:.1%}"]


def _stages(summary: Summary) -> list[tuple[str, Figures]]:
    stages: list[tuple[str, Figures]] = [(stage["name"], stage) for stage in summary["stages"]]
    return [*stages, ("All road stages", summary["overall"])] if len(stages) > 1 else stages


def _balance(figures: Figures) -> dict[str, float]:
    values = {each["id"]: figures.get(each["id"]) for each in balance_legend()}
    return {
        name: value["mean"] if isinstance(value, dict) else cast(float, value)
        for name, value in values.items()
    }


def _shape_table(legend: list[Legend], stages: list[tuple[str, Figures]]) -> Table:
    rows = []
    for each in legend:
        values = [figures["shape"][each["id"]] for _, figures in stages]
        if any(value is not None for value in values):
            title = each["title"] + UNIT_MARKS.get(each["unit"], "")
            rows.append([title, *(show(each["unit"], value) for value in values)])
    return Table("Shape of the race", ["Figure", *(f">{name}" for name, _ in stages)], rows)
