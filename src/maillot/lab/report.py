"""A simulation's summary as one HTML page that needs no script, font or network."""

from importlib.resources import files
from math import ceil

from jinja2 import Environment, PackageLoader, StrictUndefined

from maillot.lab import charts, tables
from maillot.lab.figures import balance_legend, show
from maillot.lab.results import Results, Summary

_TEMPLATES = Environment(
    loader=PackageLoader("maillot.lab", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def report(summary: Summary) -> str:
    sides: list[Results] = [summary, summary["against"]] if "against" in summary else [summary]
    highest = max(entry["interval"][1] for side in sides for entry in (*side["bots"], *side["seats"]))
    return _TEMPLATES.get_template("report.html").render(
        summary=summary,
        sides=sides,
        top=ceil(max(highest, 1 / len(summary["seats"])) * 10) / 10,
        charted=[figure for figure in balance_legend() if figure["unit"] != "share"],
        stylesheet=_stylesheet(),
        charts=charts,
        tables=tables,
        show=show,
    )


def _stylesheet() -> str:
    sheets = ("web/styles/tokens.css", "lab/report.css")
    return "".join(files("maillot").joinpath(sheet).read_text(encoding="utf-8") for sheet in sheets)
