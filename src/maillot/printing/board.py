"""A stage under a rule set, with what its game asks of a printed board."""

from dataclasses import dataclass, replace
from typing import Self

from maillot.engine.core.shapes import CourseView, Options, RuleSet, Stage
from maillot.engine.core.tabletop import Grid
from maillot.engine.registry import BOXES
from maillot.files.scores.form import Form, form_of
from maillot.printing.layout import Paper
from maillot.story import telling


@dataclass(frozen=True)
class Board:
    course: CourseView
    form: Form
    paper: Paper
    grid: Grid | None
    run_off: int  # the numbered spaces beyond the line

    @classmethod
    def of(cls, stage: Stage, rules: RuleSet, options: Options, paper: Paper) -> Self:
        box = BOXES[stage["game"]]
        [course] = box.courses([stage], rules, options)
        grid = box.tabletop.grid(course)
        paper = replace(paper, start_slots=0) if grid else paper
        return cls(
            telling.course(course.describe()), form_of(box.id), paper, grid, box.tabletop.run_off(course)
        )

    @property
    def last_slot(self) -> int:
        return self.course["length"] + max(1, self.run_off)

    @property
    def sheets(self) -> int:
        return self.paper.sheet_of(self.last_slot) + 1

    def word(self, id: str) -> str:
        return telling.word_for(self.course["game"], id)
