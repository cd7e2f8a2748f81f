"""Prints stage results and classifications."""

from maillot.cli.game_lines import game_lines
from maillot.cli.terminal import clock, print_table, say
from maillot.engine.core.shapes import Classification, PlacingView, Rank, ResultView, StandingsView
from maillot.engine.core.tour import Tour
from maillot.story import telling


def standings_of(tour: Tour) -> StandingsView:
    return telling.standings(tour.standings(), tour.setup.data)


def print_stage_result(standings: StandingsView, stage: ResultView) -> None:
    """One of `standings["stages"]`: its placings, then whatever its game adds."""
    rows = [
        [
            placing["place"] or None,
            *_rider(standings, placing["rider"]),
            _gap(placing["gap"]),
            placing["points"] or None,
            placing["mountain_points"] or None,
            _remark(placing),
        ]
        for placing in stage["placings"]
    ]
    columns = [">#", ">Bib", "Rider", "Team", ">Gap", ">Points", ">Climbs", ""]
    print_table(stage["name"], columns, rows)
    for line in game_lines(standings["game"], "result", result=stage, riders=standings["riders"]):
        say(line)


def print_standings(standings: StandingsView, top: int | None = None) -> None:
    """Every classification in which somebody is ranked, then the winner if the game is over."""
    for classification in standings["classifications"]:
        if classification["rows"]:
            _print_classification(standings, classification, top)
    print_winner(standings)


def print_winner(standings: StandingsView) -> None:
    if standings["over"]:
        winner = standings["winner"]
        say()
        say("Nobody wins." if winner is None else f"Winner: {standings['teams'][winner]}", "bold yellow")


def _print_classification(standings: StandingsView, classification: Classification, top: int | None) -> None:
    of_riders = classification["of"] == "riders"
    unit = classification["unit"]
    rows = [
        [
            row["place"],
            *(
                _rider(standings, row["rider"])
                if row["rider"] is not None
                else [standings["teams"][row["seat"]]]
            ),
            *_score(unit, row),
        ]
        for row in classification["rows"][:top]
    ]
    who = [">Bib", "Rider", "Team"] if of_riders else ["Team"]
    score = [">Time", ">Gap"] if unit == "time" else [f">{unit.capitalize()}"]
    print_table(classification["title"], [">#", *who, *score], rows)


def _rider(standings: StandingsView, rider_id: int) -> list[object]:
    rider = standings["riders"][rider_id]
    return [rider["bib"], rider["name"], standings["teams"][rider["seat"]]]


def _score(unit: str, row: Rank) -> list[object]:
    if unit == "time":
        return [clock(int(row["value"])), _gap(int(row["gap"]))]
    return [f"{row['value']:.2f}" if unit == "average" else row["value"]]


def _gap(seconds: int | None) -> str:
    return f"+{clock(seconds)}" if seconds else ""


def _remark(placing: PlacingView) -> str:
    if placing["status"] != "finished":
        return placing["status"].replace("_", " ")
    return "protected" if placing["protected"] else ""
