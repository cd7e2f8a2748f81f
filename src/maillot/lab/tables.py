"""A simulation's summary in words and rows, for the terminal and the report alike."""

from typing import NamedTuple

from maillot.engine.core.data import Data
from maillot.engine.registry import BOXES
from maillot.lab.figures import SHARES, TITLES, StageFigures, show


class Table(NamedTuple):
    title: str
    columns: list[str]  # a name that starts with ">" heads a column of numbers
    rows: list[list[str]]


def headline(summary: Data) -> str:
    races = f"{summary['races']:,} {'race' if summary['races'] == 1 else 'races'}"
    stopped = ", interrupted" if summary["interrupted"] else ""
    return f"{BOXES[summary['game']].title} · {races}{stopped} · seed {summary['seed']}"


def bot_table(summary: Data) -> Table:
    rows = [[bot["name"], *_wins(bot), f"{bot['ms_per_decision']:.4f}"] for bot in summary["bots"]]
    return Table("Wins by bot", ["Bot", ">Wins", ">Share", ">95% interval", ">ms a decision"], rows)


def seat_table(summary: Data) -> Table:
    rows = [[f"Seat {seat['seat']}", *_wins(seat)] for seat in summary["seats"]]
    return Table("Wins by seat", ["Seat", ">Wins", ">Share", ">95% interval"], rows)


def balance_table(summary: Data) -> Table:
    """The mean of each figure, stage by stage. A fate that nobody met gets no column."""
    stages = summary["stages"]
    if len(stages) > 1:
        stages = [*stages, {"name": "All road stages", **summary["overall"]}]
    figures = [figure for figure in StageFigures._fields if any(stage[figure] for stage in stages)]
    rows = [
        [
            stage["name"],
            *(show(name, stage[name] if name in SHARES else stage[name]["mean"]) for name in figures),
        ]
        for stage in stages
    ]
    return Table("Balance", ["Stage", *(f">{TITLES[figure]}" for figure in figures)], rows)


def change_table(changes: list[Data]) -> Table:
    rows = [
        [
            change["of"],
            TITLES[change["figure"]],
            show(change["figure"], change["before"]),
            show(change["figure"], change["after"]),
            f"{show(change['figure'], change['change'], '+')} ± {show(change['figure'], change['margin'])}",
            "yes" if change["clear"] else "",
        ]
        for change in sorted(changes, key=lambda change: not change["clear"])
    ]
    return Table(
        "What the house rules change", ["Of", "Figure", ">Before", ">After", ">Change", "Clear"], rows
    )


def remarks(summary: Data) -> list[str]:
    lines = []
    if summary["teams_expelled"] is not None:
        lines.append(f"Teams expelled for doping: {summary['teams_expelled']:.1%}")
    if summary["no_winner"]:
        lines.append(f"Races that nobody won: {summary['no_winner']:,}")
    engine = "compiled" if summary["compiled"] else "plain Python"
    lines.append(f"{summary['rider_moves']:,} rider moves in {summary['seconds']:.2f} s of racing ({engine})")
    lines.append(f"Digest {summary['digest']}")
    return lines


def _wins(entry: Data) -> list[str]:
    low, high = entry["interval"]
    return [f"{entry['wins']:,}", f"{entry['share']:.1%}", f"{low:.1%} to {high:.1%}"]
