"""A stage as one HTML document that needs nothing else."""

import base64
import hashlib
from importlib.resources import files
from typing import Final
from xml.etree.ElementTree import tostring

from maillot.engine.core.shapes import Options, RuleSet, Stage
from maillot.i18n import language
from maillot.printing.board import Board
from maillot.printing.card import profile_card
from maillot.printing.layout import PAPERS
from maillot.printing.markup import tag
from maillot.printing.rule_page import rule_page
from maillot.printing.sheets import board_sheets, shared_shapes

__all__ = ["CONTENT_SECURITY_POLICY", "PAPERS", "print_board"]

_STYLE: Final = files("maillot.printing").joinpath("print.css").read_text(encoding="utf-8")
_STYLE_HASH: Final = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()

#: Allows the document's own style sheet and nothing else.
CONTENT_SECURITY_POLICY: Final = f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'"


def print_board(stage: Stage, rules: RuleSet, options: Options, paper: str = "a4") -> str:
    """The profile card, the rules in play and the sheets of the board, on one of `PAPERS`."""
    board = Board.of(stage, rules, options, PAPERS[paper])
    head = [
        tag("meta", charset="utf-8"),
        tag("title", "", board.course["name"]),
        tag("style", "", _STYLE),
    ]
    pages = [profile_card(board, rules), rule_page(rules, options), *board_sheets(board)]
    body = tag("body", paper, [tag("main", "", [shared_shapes(), *pages])])
    document = tag("html", "", [tag("head", "", head), body], lang=language().code)
    return f"<!doctype html>\n{tostring(document, encoding='unicode', method='html')}\n"
