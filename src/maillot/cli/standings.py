"""Prints stage results and classifications."""

from maillot.cli.terminal import print_table, say
from maillot.engine.core.data import Data


def clock(seconds: int) -> str:
    """A time as h:mm:ss, or m:ss when it is under an hour."""
    minutes, second = divmod(seconds, 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"


def print_stage_result(standings: Data, stage: Data) -> None:
    """One of `standings["stages"]`: its placings, then its doping control."""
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
    for finding, riders in (stage["doping"] or {}).items():
        if riders:
            names = ", ".join(standings["riders"][rider]["name"] for rider in riders)
            say(f"Doping control, {finding}: {names}")


def print_standings(standings: Data, top: int | None = None) -> None:
    """Every classification in which somebody is ranked, then the winner if the game is over."""
    for classification in standings["classifications"]:
        if classification["rows"]:
            _print_classification(standings, classification, top)
    print_winner(standings)


def print_winner(standings: Data) -> None:
    if standings["over"]:
        winner = standings["winner"]
        say()
        say("Nobody wins." if winner is None else f"Winner: {standings['teams'][winner]}", "bold yellow")


def _print_classification(standings: Data, classification: Data, top: int | None) -> None:
    of_riders = classification["of"] == "riders"
    unit = classification["unit"]
    rows = [
        [
            row["place"],
            *(_rider(standings, row["rider"]) if of_riders else [standings["teams"][row["seat"]]]),
            *_score(unit, row),
        ]
        for row in classification["rows"][:top]
    ]
    who = [">Bib", "Rider", "Team"] if of_riders else ["Team"]
    score = [">Time", ">Gap"] if unit == "time" else [f">{unit.capitalize()}"]
    print_table(classification["title"], [">#", *who, *score], rows)


def _rider(standings: Data, rider_id: int) -> list[object]:
    rider = standings["riders"][rider_id]
    return [rider["bib"], rider["name"], standings["teams"][rider["seat"]]]


def _score(unit: str, row: Data) -> list[object]:
    if unit == "time":
        return [clock(row["value"]), _gap(row["gap"])]
    return [f"{row['value']:.2f}" if unit == "average" else row["value"]]


def _gap(seconds: int | None) -> str:
    return f"+{clock(seconds)}" if seconds else ""


def _remark(placing: Data) -> str:
    if placing["status"] != "finished":
        return str(placing["status"]).replace("_", " ")
    return "protected" if placing["protected"] else ""
