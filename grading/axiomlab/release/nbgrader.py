"""An assignment's folder in nbgrader's source/: the students' notebook, with answers and nbgrader's marks.

nbgrader releases every other file there unchanged, so there is no module and no key.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from axiomlab.course import Assignment
from axiomlab.course.markers import BEGIN, END
from axiomlab.kit.check.work import PLACEHOLDER

from .archive import Files
from .files import student_files
from .notebook import Cell

HOOK = ".axiomlab.py"  # autograding puts the staff's copy over the student's
CELL_SECONDS = 300

_CONFIG = f"""c = get_config()

c.CourseDirectory.course_id = {{course_id!r}}
c.ClearSolutions.text_stub = {PLACEHOLDER!r}

# A notebook's first test cell grades all of its exercises.
c.Execute.timeout = {CELL_SECONDS}
"""

_START = 'if __name__ == "__main__":\n    _set_up()'

_START_IN_NBGRADER = """def _set_up_for_nbgrader():
    import os

    purpose = os.environ.get("NBGRADER_EXECUTION")
    if purpose == "autograde":  # neither the public checks nor the experiment earn points
        return globals().update(ready_for_experiment=lambda: False)
    _set_up()
    if purpose == "validate":
        from checks.kit.check import kernel, verdict

        class Strict(kernel.Checks):
            def check_exercise(self, name):
                import sys

                found = self._try(self._outline.task(name))
                print(verdict.detail(found), file=sys.stdout if found.status == "passed" else sys.stderr)

        globals().update(check_exercise=Strict(globals()).check_exercise, check_all=lambda: None)


if __name__ == "__main__":
    _set_up_for_nbgrader()"""

# The hidden call comes first, because a cell's first result or error fixes its score.
_TEST = """### BEGIN HIDDEN TESTS
__import__("runpy").run_path(get_ipython().starting_dir + "/{hook}")["score"](get_ipython(), "{0}", "{1}")
### END HIDDEN TESTS
check_exercise("{1}")"""


def source_files(assignment: Assignment) -> Files:
    files, name = student_files(assignment), f"{assignment.name}.ipynb"
    document = json.loads(files[name])
    document["cells"] = list(_marked(assignment, iter(document["cells"])))
    return {
        name: (json.dumps(document, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode(),
        HOOK: (Path(__file__).parents[1] / "platforms" / "in_kernel.py").read_bytes(),
        **{path.name: files[path.name] for path in assignment.data},
    }


def config(folder: str) -> str:
    """For a new course only."""
    return _CONFIG.format(course_id=re.sub(r"[^\w-]", "_", folder))


def link(assignment: Assignment) -> bytes:
    """Tells the hook where the grader and the course are. It stays in the nbgrader course's root."""
    return json.dumps([sys.executable, str(assignment.course.root)]).encode()


def _marked(assignment: Assignment, cells: Iterator[Cell]) -> Iterator[Cell]:
    items = {item.name: item for item in assignment.items}
    for cell in cells:
        role, source = cell["metadata"].get("axiomlab", {}), "".join(cell["source"])
        if name := role.get("exercise"):
            exercise = assignment.course.exercise(name)
            yield _cell(cell, source.replace(exercise.stub, exercise.marked), f"{name}-code", solution=True)
            test = _TEST.format(assignment.name, name, hook=HOOK)
            yield _cell(next(cells), test, name, grade=True, locked=True, points=exercise.header.points)
        elif name := role.get("answer"):
            # Without markers, nbgrader would replace the whole cell, with its heading and blanks.
            before, placeholder, after = source.partition(PLACEHOLDER)
            text = f"{before}{BEGIN}\n{END}{after}" if placeholder else f"{source}\n\n{BEGIN}\n{END}"
            yield _cell(cell, text, name, grade=True, solution=True, points=items[name].header.points)
        elif source.endswith(_START):
            yield _cell(cell, source.removesuffix(_START) + _START_IN_NBGRADER, "set-up", locked=True)
        else:
            yield cell


def _cell(cell: Cell, source: str, grade_id: str, **facts: Any) -> Cell:
    marks = {"schema_version": 3, "grade_id": grade_id, "grade": False, "solution": False, "locked": False}
    metadata = cell["metadata"] | {"nbgrader": marks | facts}
    return cell | {"metadata": metadata, "source": source.splitlines(keepends=True)}
