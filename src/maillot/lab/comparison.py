"""What a house rule changes, and how much of that could be chance."""

from math import hypot

from maillot.lab.figures import balance_legend
from maillot.lab.results import Change
from maillot.lab.statistics import Sample
from maillot.lab.tally import Tally


def changes(before: Tally, after: Tally) -> list[Change]:
    """Each figure under both rule sets, except those that are always zero under both."""
    figures = [each["id"] for each in balance_legend() + before.legend]
    found = [
        _change(course.name, figure, old[figure], new[figure])
        for course, old, new in zip(before.courses, before.stages, after.stages, strict=True)
        for figure in figures
        if old[figure].size and new[figure].size
    ]
    if len(before.courses) > 1:
        found += [
            _change("Whole race", name, sample, after.incidents[name])
            for name, sample in before.incidents.items()
            if name in after.incidents
        ]
    found.append(_change("Whole race", "teams_expelled", before.teams_expelled, after.teams_expelled))
    for index, entrant in enumerate(before.plan.entrants):
        old_wins, new_wins = (_wins(tally.bot_wins[index], tally.races) for tally in (before, after))
        found.append(_change(f"Bot {index}: {entrant.name}", "wins", old_wins, new_wins))
    for seat in range(len(before.plan.entrants)):
        old_wins, new_wins = (_wins(tally.seat_wins[seat], tally.races) for tally in (before, after))
        found.append(_change(f"Seat {seat}", "wins", old_wins, new_wins))
    return [change for change in found if change["before"] or change["after"]]


def _wins(wins: int, races: int) -> Sample:
    sample = Sample()
    sample.counts.update({1: wins, 0: races - wins})
    return sample


def _change(subject: str, figure: str, before: Sample, after: Sample) -> Change:
    # Both sides ride the same seeds, so taking them as independent errs on the side of caution.
    margin = hypot(before.margin, after.margin)
    change = after.mean - before.mean
    return {
        "of": subject,
        "figure": figure,
        "before": before.mean,
        "after": after.mean,
        "change": change,
        "margin": margin,
        "clear": min(before.size, after.size) > 1 and abs(change) > margin,
    }
