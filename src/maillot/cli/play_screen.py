"""What `maillot play` draws: the state of the race, the hands and the choices."""

from itertools import groupby
from typing import Final

from rich.markdown import Markdown

from maillot.cli.play_road import road_rows, team_style
from maillot.cli.standings import clock
from maillot.cli.terminal import console, plain, print_table, say
from maillot.engine.core.data import Data

_ALIKE: Final = ("label", "card", "rider")


def show_position(course: Data, view: Data, choices: list[Data], round_word: str) -> None:
    """Everything that a player needs for the decision in `view`."""
    mover = view["riders"][view["decision"]["rider"]]
    stage = f"{view['stage'] + 1}/{view['stages']} " if view["stages"] > 1 else ""
    moment = f", {'throw' if view.get('trial') else round_word} {view['round']}" if view["round"] else ""
    say()
    console.rule(plain(stage + course["name"] + moment))
    if view["round"]:
        for row in road_rows(course, view, mover, choices):
            console.print(row, no_wrap=True, crop=True)
        for note in (_ahead(course, view, mover["space"]), _groups(view), *_remarks(view)):
            if note:
                say(note, "dim")
    _show_hands(view)
    _show_choices(view, mover, choices)


def show_virtual(view: Data) -> None:
    """The general classification if the stage ended with today's gaps."""
    riders = [(view["riders"][row["rider"]], row["gap"]) for row in view["virtual"]]
    rows = [[n, rider["bib"], rider["name"], f"+{clock(gap)}"] for n, (rider, gap) in enumerate(riders, 1)]
    print_table("If the stage ended now", [">#", ">Bib", "Rider", ">Gap"], rows)


def show_cards(view: Data) -> None:
    """A key to the cards in the hands, which rivals' lines give by their short names."""
    held = [card for team in view["teams"] for card in team["hand"]]
    own = [rider["card"] for rider in view["riders"] if rider["card"]]
    rows = dict.fromkeys((card["name"], card["id"], card["text"]) for card in [*held, *own])
    print_table("Cards", ["Card", "Short", "Does"], rows)


def show_rule(markdown: str) -> None:
    console.print(Markdown(plain(markdown).plain, hyperlinks=False))


def _ahead(course: Data, view: Data, space: int) -> str:
    marks = [(mark["at"], mark["name"]) for key in ("summits", "sprints", "checks") for mark in course[key]]
    marks += [(each["from"], each["kind"]) for each in view.get("weather", []) if each["kind"] != "calm"]
    coming = [*sorted(mark for mark in marks if mark[0] > space)[:2], (course["length"] + 1, "finish")]
    here = [each["kind"] for each in view.get("weather", []) if each["from"] <= space <= each["to"]]
    return (
        "Ahead: "
        + ", ".join(f"{name} in {at - space}" for at, name in coming)
        + "".join(f". Here: {kind}" for kind in here)
    )


def _groups(view: Data) -> str:
    def describe(group: Data) -> str:
        riders = group["riders"]
        who = " ".join(_bibs(view, riders))
        gap = f" +{clock(group['gap'])}" if group["gap"] else ""
        return (who if len(riders) <= 3 else f"{len(riders)} riders") + gap

    return "Groups: " + " | ".join(map(describe, view["groups"])) if view["groups"] else ""


def _remarks(view: Data) -> list[str]:
    """What the drawing of the road does not show, or shows only by colour."""
    riders = [rider for rider in view["riders"] if rider["status"] == "riding"]
    jerseys = [f"{rider['jersey'].replace('_', '-')} #{rider['bib']}" for rider in riders if rider["jersey"]]
    lists = {
        "Jerseys": jerseys,
        "On the road": [f"#{rider['bib']} {flag}" for rider in riders for flag in rider["flags"]],
        "Near the time limit": _bibs(view, view.get("at_risk", [])),
        "Doping suspect so far": _bibs(view, view.get("suspects", [])),
        "Broom wagon": [f"on {view['broom']}"] if view.get("broom") else [],
    }
    return [f"{title}: {', '.join(entries)}" for title, entries in lists.items() if entries]


def _bibs(view: Data, riders: list[int]) -> list[str]:
    return [f"#{view['riders'][rider]['bib']}" for rider in riders]


def _cards(hand: list[Data], key: str = "name") -> str:
    names = (card[key] + (f" x{card['count']}" if card.get("count", 1) > 1 else "") for card in hand)
    return ", ".join(names) or "no cards"


def _show_hands(view: Data) -> None:
    if view.get("trial"):
        say(f"Hand: {_cards(view['trial']['hand'])}")
        return
    for seat, team in enumerate(view["teams"]):
        own = seat == view["decision"]["seat"]  # rivals' cards go by their ids, which fit on a line
        hand = _cards(team["hand"], "name" if own else "id") + "".join(
            f"; #{rider['bib']} {rider['card']['name']}"
            for rider in view["riders"]
            if rider["seat"] == seat and rider["card"]
        )
        console.print(plain(team["name"], team_style(seat)) + plain(f": {hand}", "" if own else "dim"))


def _show_choices(view: Data, mover: Data, choices: list[Data]) -> None:
    team = view["teams"][mover["seat"]]["name"]
    heading = f"#{mover['bib']} {mover['name']} ({team})" if view["round"] else team
    if card := view["drawn"]:
        heading += (
            f" draws {card['name']}: flat {card['flat']}, climb {card['climb']}, descent {card['descent']}"
        )
    elif view["die"]:
        heading += f" throws {view['die']}"
    say()
    say(heading, f"bold {team_style(mover['seat'])}")
    for _, alike in groupby(enumerate(choices, 1), key=lambda each: [each[1][key] for key in _ALIKE]):
        _show_choice(list(alike), on_the_road=view["round"] > 0)


def _show_choice(alike: list[tuple[int, Data]], on_the_road: bool) -> None:
    """Choices that differ only in their distance share a line."""
    (number, choice), (last_number, last) = alike[0], alike[-1]
    keys, detail = str(number), choice["detail"]
    if last is not choice:
        keys, detail = f"{number}-{last_number}", f"-> {', '.join(str(each['lands']) for _, each in alike)}"
    elif on_the_road and choice["lands"] is not None:
        detail += f" -> {choice['lands']}"
    console.print(plain(f"{keys:>5}  {choice['label']}") + plain(f"  {detail} [{choice['rule']}]", "dim"))
