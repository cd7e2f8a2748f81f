"""The report's charts, as SVG. Lengths are percentages, so that text keeps its size on any screen."""

from collections import Counter
from collections.abc import Sequence
from html import escape
from math import ceil

from maillot.lab.results import Histogram, WinShare

# A comparison draws two series on one scale; the stylesheet colours them by these names.
SERIES = ("base", "against")

_ROW, _BAR, _AXIS = 26, 16, 26
_PLOT = 96
_MOST_BINS = 24
_MOST_TICKS = 8
_ROUND_STEPS = (1, 2, 5, 10, 20, 30, 60, 120, 300)


def share_chart(label: str, names: Sequence[str], series: Sequence[Sequence[WinShare]], top: float) -> str:
    """A bar for each win share, with its interval and a line at the fair share. The scale ends at `top`."""

    def x(share: float) -> str:
        return f"{100 * share / top:.2f}%"

    row_height = _ROW + (_BAR + 3) * len(series)
    height = row_height * len(names) + 6
    best = max(entry["wins"] for entry in series[0])
    marks = []
    for row, name in enumerate(names):
        y = row * row_height + _ROW
        shares = " → ".join(f"{entries[row]['share']:.1%}" for entries in series)
        marks.append(f'<text y="{y - 6}">{escape(name)}</text>')
        marks.append(f'<text class="value" x="100%" y="{y - 6}">{shares}</text>')
        for style, entries in zip(SERIES, series, strict=False):
            entry = entries[row]
            low, high = (x(end) for end in entry["interval"])
            leads = " leader" if len(series) == 1 and entry["wins"] == best else ""
            middle, fair = y + _BAR // 2, x(1 / len(names))
            marks += [
                f'<rect class="track" y="{y}" width="100%" height="{_BAR}"/>',
                f'<rect class="{style}{leads}" y="{y}" width="{x(entry["share"])}" height="{_BAR}"/>',
                _line("fair", fair, y - 3, fair, y + _BAR + 3),
                _line("interval", low, middle, high, middle),
                *(_line("interval", end, middle - 4, end, middle + 4) for end in (low, high)),
            ]
            y += _BAR + 3
    for tenth in range(0, round(top * 10) + 1, 1 if top < 0.65 else 2):
        edge = "start" if not tenth else "end" if tenth == round(top * 10) else "middle"
        marks.append(f'<text class="tick {edge}" x="{x(tenth / 10)}" y="{height + 10}">{10 * tenth}%</text>')
    return _svg(label, height + _AXIS, marks)


def histogram(label: str, series: Sequence[Histogram]) -> str:
    """How often each value occurred, the series side by side."""
    values = [int(value) for figure in series for value, _ in figure["counts"]] or [0]
    needed = ceil((max(values) - min(values) + 1) / _MOST_BINS)
    step = next((step for step in _ROUND_STEPS if step >= needed), needed)
    first = min(values) // step * step
    bins = (max(values) - first) // step + 1
    shares = [_binned(figure["counts"], first, step) for figure in series]
    tallest = max((share for binned in shares for share in binned.values()), default=1)
    slot = 100 / max(bins, _MOST_TICKS)
    margin = (100 - slot * bins) / 2
    marks = []
    for index in range(bins):
        left, value = margin + index * slot, first + index * step
        span = f"{value}" if step == 1 else f"{value} to {value + step - 1}"
        for column, binned in enumerate(shares):
            if share := binned.get(index):
                width, height = 0.86 * slot / len(series), max(_PLOT * share / tallest, 1.5)
                marks.append(
                    f'<rect class="{SERIES[column]}" x="{left + 0.07 * slot + column * width:.2f}%" '
                    f'y="{_PLOT - height:.1f}" width="{width:.2f}%" height="{height:.1f}">'
                    f"<title>{span}: {share:.1%} of races</title></rect>"
                )
        if index % ceil(bins / _MOST_TICKS) == 0:
            marks.append(
                f'<text class="tick middle" x="{left + slot / 2:.2f}%" y="{_PLOT + 16}">{value}</text>'
            )
    marks.append(_line("axis", "0", _PLOT, "100%", _PLOT))
    return _svg(label, _PLOT + _AXIS, marks)


def _binned(counts: list[list[float]], first: int, step: int) -> dict[int, float]:
    binned: Counter[int] = Counter()
    for value, count in counts:
        binned[int(value - first) // step] += int(count)
    return {index: count / binned.total() for index, count in binned.items()}


def _line(style: str, x1: str, y1: int, x2: str, y2: int) -> str:
    return f'<line class="{style}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>'


def _svg(label: str, height: int, marks: list[str]) -> str:
    return (
        f'<svg width="100%" height="{height}" role="img" aria-label="{escape(label)}">{"".join(marks)}</svg>'
    )
