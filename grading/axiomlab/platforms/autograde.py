"""What nbgrader's test cells start: `python -m axiomlab.platforms.autograde COURSE NAME FOLDER`."""

import json
import re
import sys
from dataclasses import replace
from pathlib import Path

from axiomlab import intake
from axiomlab.course import Course
from axiomlab.errors import Refusal
from axiomlab.sandbox.isolation import strongest

from .single import grade_one
from .wording import feedback

_RESTORED = re.compile(r"^### BEGIN HIDDEN TESTS\n.*axiomlab.*\n### END HIDDEN TESTS\n", re.MULTILINE)


def scores(course: Course, name: str, folder: Path) -> dict[str, tuple[float | None, float, str]]:
    """Points, maximum and feedback, by exercise."""
    assignment = course.assignment(name)
    handin = intake.read_one(folder, assignment, folder.parent.name)
    if work := handin.submission:
        # nbgrader has put the calls of this very program back into the notebook.
        cells = [replace(cell, source=_RESTORED.sub("", cell.source)) for cell in work.cells]
        handin.submission = replace(work, cells=cells)
    graded = grade_one(assignment, handin, strongest())
    if graded.standing.auto_score is None:
        raise Refusal("\n".join([*graded.standing.problems, graded.faults]))
    return {
        part.name: (part.points, round(part.worth, 2), feedback(part, graded.notes if index == 0 else []))
        for index, part in enumerate(graded.exercises)
    }


if __name__ == "__main__":
    try:
        print(f"\n{json.dumps(scores(Course(Path(sys.argv[1])), sys.argv[2], Path(sys.argv[3])))}")
    except Refusal as refusal:
        sys.exit(str(refusal))
