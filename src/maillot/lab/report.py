"""A simulation's summary as one HTML page that needs no script, font or network."""

from html import escape
from importlib.resources import files
from math import ceil

from maillot.engine.core.data import Data
from maillot.lab import tables
from maillot.lab.charts import histogram, share_chart
from maillot.lab.figures import TITLES

CHARTED = {"winner_rounds": "rounds", "first_to_last": "rounds", "winning_margin": "seconds"}


def report(summary: Data) -> str:
    sides = [summary, summary["against"]] if "against" in summary else [summary]
    options = " · ".join(f"{name} = {str(value).lower()}" for name, value in summary["options"].items())
    key = (
        '<p class="key"><i class="base"></i> before <i class="against"></i> after, under the house rules</p>'
    )
    sections = [_wins(sides), _table_section(tables.balance_table(summary)), _stages(sides)]
    if "changes" in summary:
        note = "A change is clear when it exceeds its 95% margin. Chance alone clears one in twenty at most."
        sections.insert(1, _table_section(tables.change_table(summary["changes"]), note))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(summary["title"])} · Maillot simulator</title>
<style>{_stylesheet()}</style>
</head>
<body>
<header>
<p class="kicker">Maillot simulator</p>
<h1>{escape(summary["title"])}</h1>
<p>{escape(tables.headline(summary))}</p>
<p class="options">{escape(options)}</p>
</header>
<main>{key if len(sides) > 1 else ""}{"".join(sections)}</main>
<footer>{"".join(f"<p>{escape(line)}</p>" for line in tables.remarks(summary))}</footer>
</body>
</html>
"""


def _stylesheet() -> str:
    sheets = ("web/styles/tokens.css", "lab/report.css")
    return "".join(files("maillot").joinpath(sheet).read_text(encoding="utf-8") for sheet in sheets)


def _wins(sides: list[Data]) -> str:
    highest = max(entry["interval"][1] for side in sides for entry in side["bots"] + side["seats"])
    top = ceil(max(highest, 1 / len(sides[0]["seats"])) * 10) / 10
    columns = []
    for key, table in (("bots", tables.bot_table(sides[0])), ("seats", tables.seat_table(sides[0]))):
        chart = share_chart(table.title, [row[0] for row in table.rows], [side[key] for side in sides], top)
        columns.append(f"<section><h2>{table.title}</h2>{chart}{_table(table)}</section>")
    note = "Whiskers are 95% intervals and the red mark is a fair share. The bots take each seat in turn."
    return f'<div class="pair">{"".join(columns)}</div><p class="note">{note}</p>'


def _stages(sides: list[Data]) -> str:
    cards = []
    for versions in zip(*(side["stages"] for side in sides), strict=True):
        name, kind = escape(versions[0]["name"]), escape(versions[0]["kind"])
        charts = "".join(_figure(figure, [stage[figure] for stage in versions]) for figure in CHARTED)
        cards.append(
            f'<article><h3>{name} <small>{kind}</small></h3><div class="trio">{charts}</div></article>'
        )
    return f"<section><h2>How the races ended</h2>{''.join(cards)}</section>"


def _figure(figure: str, series: list[Data]) -> str:
    means = " → ".join(f"{each['mean']:.1f}" for each in series)
    ranges = " → ".join(f"{each['low']} to {each['high']}" for each in series)
    usual = f"Nine races in ten: {ranges} {CHARTED[figure]}"
    caption = f"<span>{escape(TITLES[figure])}</span> <strong>{means}</strong>"
    chart = histogram(f"{TITLES[figure]}. {usual}", series)
    return f'<figure><figcaption>{caption}</figcaption>{chart}<p class="note">{usual}</p></figure>'


def _table_section(table: tables.Table, note: str = "") -> str:
    remark = f'<p class="note">{note}</p>' if note else ""
    return f"<section><h2>{table.title}</h2>{_table(table)}{remark}</section>"


def _table(table: tables.Table) -> str:
    def row(tag: str, cells: list[str]) -> str:
        aligned = (' class="number"' if column.startswith(">") else "" for column in table.columns)
        inner = (f"<{tag}{align}>{escape(cell)}</{tag}>" for align, cell in zip(aligned, cells, strict=True))
        return f"<tr>{''.join(inner)}</tr>"

    head = row("th", [column.removeprefix(">") for column in table.columns])
    body = "".join(row("td", cells) for cells in table.rows)
    return (
        f'<div class="scroll" tabindex="0" role="group" aria-label="{table.title}">'
        f"<table><thead>{head}</thead><tbody>{body}</tbody></table></div>"
    )
