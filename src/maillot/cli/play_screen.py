"""What `maillot play` draws: the state of the race, the hands and the choices."""

from itertools import groupby

from rich.markdown import Markdown

from maillot.cli.game_lines import cards, game_lines
from maillot.cli.play_road import road_rows, team_style
from maillot.cli.terminal import clock, console, plain, print_table, say
from maillot.engine.core.shapes import Choice, CourseView, Group, RaceView, RiderView


def show_position(course: CourseView, view: RaceView, choices: list[Choice], round_word: str) -> None:
    """Everything that a player needs for the decision in `view`."""
    assert view["decision"] is not None
    mover = view["riders"][view["decision"]["rider"]]
    round_word = "".join(game_lines(view["game"], "round", view=view)) or round_word
    stage = f"{view['stage'] + 1}/{view['stages']} " if view["stages"] > 1 else ""
    moment = f", {round_word} {view['round']}" if view["round"] else ""
    say()
    console.rule(plain(stage + course["name"] + moment))
    if view["round"]:
        for row in road_rows(course, view, mover, choices):
            console.print(row, no_wrap=True, crop=True)
        for note in (_ahead(course, mover["space"]), _groups(view), *_remarks(view, mover)):
            if note:
                say(note, "dim")
    _show_hands(view, mover)
    _show_choices(view, mover, choices)


def show_virtual(view: RaceView) -> None:
    """The general classification if the stage ended with today's gaps."""
    riders = [(view["riders"][row["rider"]], row["gap"]) for row in view["virtual"]]
    rows = [[n, rider["bib"], rider["name"], f"+{clock(gap)}"] for n, (rider, gap) in enumerate(riders, 1)]
    print_table("If the stage ended now", [">#", ">Bib", "Rider", ">Gap"], rows)


def show_cards(view: RaceView) -> None:
    """A key to the cards in the hands, which rivals' lines give by their short names."""
    held = [card for team in view["teams"] for card in team["hand"]]
    own = [rider["card"] for rider in view["riders"] if rider["card"]]
    rows = dict.fromkeys((card["name"], card["id"], card["text"]) for card in [*held, *own])
    print_table("Cards", ["Card", "Short", "Does"], rows)


def show_rule(markdown: str) -> None:
    console.print(Markdown(plain(markdown).plain, hyperlinks=False))


def _ahead(course: CourseView, space: int) -> str:
    marks = [
        (mark["at"], mark["name"]) for mark in [*course["summits"], *course["sprints"], *course["checks"]]
    ]
    coming = [*sorted(mark for mark in marks if mark[0] > space)[:2], (course["length"] + 1, "finish")]
    return "Ahead: " + ", ".join(f"{name} in {at - space}" for at, name in coming)


def _groups(view: RaceView) -> str:
    def describe(group: Group) -> str:
        riders = group["riders"]
        who = " ".join(_bibs(view, riders))
        gap = f" +{clock(group['gap'])}" if group["gap"] else ""
        return (who if len(riders) <= 3 else f"{len(riders)} riders") + gap

    return "Groups: " + " | ".join(map(describe, view["groups"])) if view["groups"] else ""


def _remarks(view: RaceView, mover: RiderView) -> list[str]:
    """What the drawing of the road does not show, or shows only by colour."""
    riders = [rider for rider in view["riders"] if rider["status"] == "riding"]
    jerseys = [f"{rider['jersey'].replace('_', '-')} #{rider['bib']}" for rider in riders if rider["jersey"]]
    lists = {
        "Jerseys": jerseys,
        "On the road": [f"#{rider['bib']} {flag}" for rider in riders for flag in rider["flags"]],
    }
    shared = [f"{title}: {', '.join(entries)}" for title, entries in lists.items() if entries]
    return [*shared, *game_lines(view["game"], "position", view=view, mover=mover)]


def _bibs(view: RaceView, riders: list[int]) -> list[str]:
    return [f"#{view['riders'][rider]['bib']}" for rider in riders]


def _show_hands(view: RaceView, mover: RiderView) -> None:
    if own_way := game_lines(view["game"], "hand", view=view):
        say("\n".join(own_way))
        return
    for seat, team in enumerate(view["teams"]):
        own = seat == mover["seat"]  # rivals' cards go by their ids, which fit on a line
        hand = cards(team["hand"], short=not own) + "".join(
            f"; #{rider['bib']} {rider['card']['name']}"
            for rider in view["riders"]
            if rider["seat"] == seat and rider["card"]
        )
        console.print(plain(team["name"], team_style(seat)) + plain(f": {hand}", "" if own else "dim"))


def _show_choices(view: RaceView, mover: RiderView, choices: list[Choice]) -> None:
    team = view["teams"][mover["seat"]]["name"]
    heading = f"#{mover['bib']} {mover['name']} ({team})" if view["round"] else team
    if card := view["drawn"]:
        heading += ": ".join([f" draws {card['name']}", *game_lines(view["game"], "drawn", card=card)])
    elif view["die"]:
        heading += f" throws {view['die']}"
    say()
    say(heading, f"bold {team_style(mover['seat'])}")
    for _, alike in groupby(enumerate(choices, 1), key=lambda each: _likeness(each[1])):
        _show_choice(list(alike), on_the_road=view["round"] > 0)


def _likeness(choice: Choice) -> object:
    return choice["label"], choice["card"], choice["rider"], choice["warning"]


def _show_choice(alike: list[tuple[int, Choice]], on_the_road: bool) -> None:
    """Choices that differ only in their distance share a line."""
    (number, choice), (last_number, last) = alike[0], alike[-1]
    keys, detail = str(number), choice["detail"]
    if last is not choice:
        keys, detail = f"{number}-{last_number}", f"-> {', '.join(str(each['lands']) for _, each in alike)}"
    elif on_the_road and choice["lands"] is not None:
        detail += f" -> {choice['lands']}"
    console.print(plain(f"{keys:>5}  {choice['label']}") + plain(f"  {detail} [{choice['rule']}]", "dim"))
    if choice["warning"]:
        say(f"{'':7}{choice['warning']}", "red")
