"""Who wears which jersey: E26 to E28 and E33."""

from __future__ import annotations

from maillot.engine.core.standings import Standings, Tally


def white_classification(book: Standings, named: list[int]) -> list[Tally]:
    return [tally for tally in book.general() if tally.rider in named]


def _first_free(ranking: list[Tally], worn: dict[int, str]) -> int | None:
    free = [tally.rider for tally in ranking if tally.rider not in worn]
    return free[0] if free else None


def must_choose(book: Standings) -> int | None:
    """E27: the rider who is due both green and polka-dot, if there is one."""
    leader = book.leader()
    if leader is None or book.setup.classics:
        return None
    green = _first_free(book.by_points(), {leader: "yellow"})
    return green if green == _first_free(book.by_mountain_points(), {leader: "yellow"}) else None


def champion(book: Standings, trial: bool) -> int | None:
    """E33: the champion of one kind of stage, named at set-up or the winner of its championship."""
    setup = book.setup
    for stage, result in enumerate(book.results[: setup.openers]):
        standing = result.classified(book.struck(stage))
        if standing and (result.course.kind == "trial") == trial:
            return standing[0].rider
    bib = setup.options["trial_champion" if trial else "road_champion"]
    named = [rider for rider in range(setup.riders) if setup.bib(rider) == bib]
    return named[0] if named else None


def hand_out(book: Standings, named: list[int], keeps: str) -> dict[int, str]:
    """E27, E28: each wearer's jersey in the next stage. `keeps` settles green against polka-dot."""
    worn: dict[int, str] = {}
    if not book.setup.classics:
        rankings = {"green": book.by_points(), "polka_dot": book.by_mountain_points()}
        order = [("yellow", book.general())]
        order += [(jersey, rankings[jersey]) for jersey in sorted(rankings, key=lambda name: name != keeps)]
        for jersey, ranking in [*order, ("white", white_classification(book, named))]:
            wearer = _first_free(ranking, worn)
            if wearer is not None:
                worn[wearer] = jersey
    stage = len(book.results)
    if book.setup.openers <= stage < len(book.setup.courses):
        rainbow = champion(book, book.setup.courses[stage].kind == "trial")
        if rainbow is not None and rainbow not in worn and rainbow in book.start_order():
            worn[rainbow] = "rainbow"
    return worn
