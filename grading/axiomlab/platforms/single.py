"""Grades one hand-in by the same steps as a class, for a platform that brings them one at a time."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from axiomlab.course import Assignment
from axiomlab.generate.marks import mark_class
from axiomlab.gradebook import Gradebook, Standing, run
from axiomlab.intake.handin import Handin
from axiomlab.report.feedback import Part, notes_of, parts_of
from axiomlab.sandbox.isolation import Isolation


@dataclass
class Graded:
    standing: Standing
    exercises: list[Part]
    on_paper: list[Part]  # the problems with blanks to fill in
    notes: list[str]

    @property
    def faults(self) -> str:
        """For staff only, as it may quote tests."""
        verdicts = self.standing.verdicts.items()
        return "\n".join(f"{name}: {v.fault}" for name, v in verdicts if v.status == "fault")


def grade_one(assignment: Assignment, handin: Handin, isolation: Isolation) -> Graded:
    outline = run.outline_of(assignment, isolation)
    with tempfile.TemporaryDirectory() as folder, run.claim(Path(folder), outline) as store:
        run.take_in(store, outline, [handin])
        run.grade(store, outline, run.waiting(store, outline), isolation, jobs=1)
        book = Gradebook(store)
        mark_class(book, afresh=True)
        (standing,) = book.standings
        parts = parts_of(book, standing, book.results(standing))
        drawn = {template.name for template in assignment.templates}
        exercises = [part for part in parts if not part.written]
        return Graded(standing, exercises, [part for part in parts if part.name in drawn], notes_of(standing))
