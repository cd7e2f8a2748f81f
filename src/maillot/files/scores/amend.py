"""Carries a book's entries over to a corrected set-up: other options, rules, edition or teams."""

from collections.abc import Mapping, Sequence

from maillot.files import catalogue
from maillot.files.rulesets import differences, edition_of
from maillot.files.scores.book import ScoreBook
from maillot.files.scores.entries import MARKS, Draw, StageEntries
from maillot.files.scores.stage import Stage
from maillot.files.setups import make_setup
from maillot.files.stages import built_in_stage
from maillot.files.terms import check_terms


def amended(
    book: ScoreBook,
    teams: Sequence[object],
    options: Mapping[str, object],
    rules: Mapping[str, object] | None,
) -> ScoreBook:
    """Without `rules`, the book keeps its house rules. Riders are known by their bibs."""
    setup, game = book.setup, book.box.id
    if rules is None:
        rules = {key: value for key, value in differences(setup["rules"]).items() if key != "edition"}
    terms = check_terms(game, options, rules)
    stages = setup["stages"][setup["openers"] :]
    if (edition := edition_of(setup["rules"])) != terms.edition:
        for id in catalogue.stage_ids(game):
            old, new = built_in_stage(game, id, edition), built_in_stage(game, id, terms.edition)
            stages = [new if stage == old else stage for stage in stages]
    after = ScoreBook(
        make_setup(
            game,
            stages=stages,
            title=setup["title"],
            format=setup["format"],
            teams=teams,
            options=terms.options,
            rules=terms.rules,
        )
    )
    shift = after.laid_out.openers - book.laid_out.openers
    after.sheets = [StageEntries() for _ in range(shift if book.sheets else 0)]
    for index in range(max(0, -shift), len(book.sheets)):
        after.sheets.append(_carried(book.stage(index), after.stage(index + shift)))
    return after


def count_entries(book: ScoreBook) -> int:
    return sum(len(sheet.mentioned()) for sheet in book.sheets)


def _carried(old: Stage, new: Stage) -> StageEntries:
    by_bib = {new.setup.bib(rider): rider for rider in range(new.setup.riders)}

    def kept(riders: list[int]) -> list[int]:
        return [by_bib[bib] for bib in map(old.setup.bib, riders) if bib in by_bib]

    entries = old.entries.model_copy(deep=True)
    entries.arrivals = [arrival for arrival in entries.arrivals if kept([arrival.rider])]
    for arrival in entries.arrivals:
        [arrival.rider] = kept([arrival.rider])
        for column in old.form.of("riders"):
            arrival.put(column.key, kept(arrival.riders(column.key)))
    for column in old.form.of("nominee"):
        entries.put(column.key, kept(entries.riders(column.key)))
    # Another timing groups the riders afresh, so the numbers cannot stay in a plain list.
    noted = old.entries.draws or old.draws()
    entries.draws = [Draw(riders=kept(draw.riders), round=draw.round, value=draw.value) for draw in noted]
    for column in old.form.of("group"):
        entries.put(column.key, [])
    for kind in MARKS:
        were = old.passings_of(kind)
        orders = []
        for passing in new.passings_of(kind):
            same = next((other for other in were if other.name == passing.name), None)
            orders.append([] if same is None else kept(old.entries.order(kind, same.number)))
            were = [other for other in were if other is not same]
        entries.orders(kind)[:] = orders
    return entries
