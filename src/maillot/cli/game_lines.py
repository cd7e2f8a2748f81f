"""The lines that only one game prints. They are the blocks of its terminal.txt, and all are optional.

`course` adds facts to a stage's heading, and `result` lines below its placings. In play, `round` renames a
round, `drawn` describes a card, `hand` replaces the teams' hands, `position` adds remarks to the road, and
`jersey` gives the colours of a wearer's bib.
"""

from functools import cache
from typing import Literal

from jinja2 import Environment, StrictUndefined, Template

from maillot.cli.terminal import clock
from maillot.engine.core.shapes import CardView
from maillot.files import catalogue

Block = Literal["course", "result", "round", "drawn", "hand", "position", "jersey"]


def game_lines(game: str, block: Block, **facts: object) -> list[str]:
    template = _template(game)
    if block not in template.blocks:
        return []
    text = "".join(template.blocks[block](template.new_context(facts)))
    return [line for line in text.split("\n") if line.strip()]


def cards(hand: list[CardView], short: bool = False) -> str:
    names = (
        (card["id"] if short else card["name"]) + (f" x{card['count']}" if card.get("count", 1) > 1 else "")
        for card in hand
    )
    return ", ".join(names) or "no cards"


@cache
def _template(game: str) -> Template:
    environment = Environment(undefined=StrictUndefined, autoescape=False)
    environment.filters.update(clock=clock, cards=cards)
    return environment.from_string(catalogue.optional_text(game, "terminal.txt"))
