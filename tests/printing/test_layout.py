import math
from itertools import pairwise

import pytest

from maillot.printing.layout import HEIGHT, LANE, PAPERS, Slot

pytestmark = pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
KERBS = (-2 * LANE, 2 * LANE)


def on_table(paper, space, share, offset):
    x, y = Slot(paper, space).at(share, offset)
    return x, y + paper.sheet_of(space) * HEIGHT


def test_the_road_runs_on_from_space_to_space_and_from_sheet_to_sheet(paper):
    for space, following in pairwise(range(-1, 120)):
        for offset in KERBS:
            assert on_table(paper, space, 1, offset) == pytest.approx(on_table(paper, following, 0, offset))


def test_every_space_lies_whole_on_its_sheet(paper):
    for space in range(-1, 120):
        for x, y in Slot(paper, space).band(*KERBS):
            assert 0 <= x <= paper.width
            assert -1e-9 <= y <= HEIGHT + 1e-9


def test_every_lane_holds_a_figure_even_inside_a_bend(paper):
    for space in range(-1, 60):
        for lane in (-1.5, -0.5, 0.5, 1.5):
            line = Slot(paper, space).line(lane * LANE)
            assert sum(math.dist(*step) for step in pairwise(line)) > 20
