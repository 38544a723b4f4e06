"""`export --to nbgrader`: takes in formgrader's marks, then gives nbgrader our scores and pages to mark."""

import json
import shutil
from collections.abc import Iterator
from datetime import UTC, timedelta
from itertools import chain
from pathlib import Path
from typing import Any

from axiomlab.errors import Refusal
from axiomlab.gradebook import Gradebook, Item, Mark, Standing
from axiomlab.gradebook.book import FORMGRADER
from axiomlab.gradebook.files import safe_name, write_whole
from axiomlab.gradebook.records import shown
from axiomlab.report.outputs import write_reports

from .marking_copy import marking_copy
from .nbcourse import NbCourse


def export(book: Gradebook, root: Path) -> list[str]:
    """The book must be open for writing. Returns what to tell the TA."""
    name, course = book.outline.name, NbCourse(root)
    if not (course.folder("source", name) / f"{name}.ipynb").is_file():
        raise Refusal(
            f"{root} has no assignment `{name}`; run `axiomlab release {name} --format nbgrader --out {root}`"
        )
    released = course.folder("release", name) / f"{name}.ipynb"
    with course.gradebook() as theirs:
        known = any(a.name == name and a.notebooks for a in theirs.assignments)
        if not (known and released.is_file()):
            course.generate(name)
            theirs.db.expire_all()
        _check_cells(book, theirs.find_notebook(name, name))
        enrolled = {student.id for student in theirs.students}
        ids = {s.student_id: _their_id(course, name, s, enrolled) for s in _present(book)}
        earlier = _earlier_marks(book)
        notebooks = {ours: _enter(course, theirs, name, ids[ours], earlier.pop(ours, [])) for ours in ids}
        marks = [mark for student, notebook in notebooks.items() for mark in _marks(book, student, notebook)]
        book.set_marks(FORMGRADER, chain(marks, *earlier.values()))  # who is left out today may be back
        skeleton = released.read_bytes()
        for standing in _present(book):
            _give_scores(book, standing, notebooks[standing.student_id])
            copy = json.dumps(marking_copy(json.loads(skeleton), book, standing), indent=1)
            _write_autograded(course, name, ids[standing.student_id], copy)
        theirs.db.commit()
        warnings = list(_warnings(book, notebooks))
    write_reports(book)
    scored = sum(mark.points is not None for mark in marks)
    return [
        f"Wrote the scores of {len(notebooks)} students to nbgrader in {course.root}.",
        f"Marks from formgrader, now in {book.folder / 'grades.csv'}: {scored}.",
        *warnings,
    ]


def _present(book: Gradebook) -> list[Standing]:
    return [standing for standing in book.standings if standing.status != "missing"]


def _earlier_marks(book: Gradebook) -> dict[str, list[Mark]]:
    marks: dict[str, list[Mark]] = {}
    items = {item.name for item in book.outline.items}
    for mark in book.store.fact("marks", list[Mark], []):
        person = book.people.find(mark.student_id, FORMGRADER)
        if person and mark.source == FORMGRADER and mark.item in items:
            marks.setdefault(person.student_id, []).append(mark)
    return marks


def _check_cells(book: Gradebook, notebook: Any) -> None:
    ours = {item.name: item.points for item in book.outline.items}
    theirs = {cell.name: cell.max_score for cell in notebook.grade_cells}
    if differing := sorted(name for name in {*ours, *theirs} if ours.get(name) != theirs.get(name)):
        raise Refusal(
            f"nbgrader and {book.folder} differ on the points of {', '.join(differing)}. Run "
            "`axiomlab grade`, `axiomlab release` and `nbgrader generate_assignment --force` on one course"
        )


def _their_id(course: NbCourse, name: str, standing: Standing, enrolled: set[str]) -> str:
    """A roster may have given the student another id than nbgrader's."""
    ids = [safe_name(i) for i in (standing.student_id, *standing.other_ids)]
    submitted = [i for i in ids if course.folder("submitted", name, i).is_dir()]
    return next(iter([*submitted, *(i for i in ids if i in enrolled), ids[0]]))


def _enter(course: NbCourse, theirs: Any, name: str, student: str, earlier: list[Mark]) -> Any:
    """Their record of the notebook. A new one gets back the marks that an earlier database gave us."""
    is_new = not any(s.name == name for s in theirs.update_or_create_student(student).submissions)
    time = course.layout.get_existing_timestamp(str(course.folder("submitted", name, student)))
    theirs.update_or_create_submission(name, student, timestamp=time)
    notebook = theirs.find_submission_notebook(name, name, student)
    for mark in earlier if is_new else ():
        theirs.find_grade(mark.item, name, name, student).manual_score = mark.points
        _comment_box(notebook, mark.item).manual_comment = mark.comment or None
    return notebook


def _comment_box(notebook: Any, item: str) -> Any:
    """A test cell has none, so an exercise's is under its code."""
    return next(comment for comment in notebook.comments if comment.name in (item, f"{item}-code"))


def _marks(book: Gradebook, student: str, notebook: Any) -> Iterator[Mark]:
    for grade in notebook.grades:
        points, comment = grade.manual_score, _comment_box(notebook, grade.name).manual_comment or ""
        if points is not None and any(item.name == grade.name for item in book.outline.exercises):
            comment = comment or "Set by the course staff."
        if points is not None or comment:
            yield Mark(student, grade.name, points, comment)


def _give_scores(book: Gradebook, standing: Standing, notebook: Any) -> None:
    """What a person typed in formgrader stays as it is."""
    items = {item.name: item for item in book.outline.items}
    for grade in notebook.grades:
        mark = standing.marks.get(grade.name)
        mark = mark if mark and mark.source != FORMGRADER else None
        grade.auto_score = _our_points(items[grade.name], standing, mark)
        grade.needs_manual_grade = grade.auto_score is None and grade.manual_score is None
        _comment_box(notebook, grade.name).auto_comment = mark.comment if mark else None
    notebook.late_submission_penalty = standing.penalty
    notebook.flagged = notebook.flagged or standing.status == "needs_attention"


def _our_points(item: Item, standing: Standing, mark: Mark | None) -> float | None:
    """Out of the item's original points, as nbgrader's cell is."""
    if mark and mark.points is not None:
        return mark.points
    verdict = standing.verdicts.get(item.name)
    return None if not verdict or verdict.share is None else round(verdict.share * item.points, 2)


def _write_autograded(course: NbCourse, name: str, student: str, notebook: str) -> None:
    folder = course.folder("autograded", name, student)
    write_whole(folder / f"{name}.ipynb", notebook.encode())
    # With an older time here, `nbgrader autograde` would grade it again.
    if (stamp := course.folder("submitted", name, student) / "timestamp.txt").is_file():
        (folder / stamp.name).unlink(missing_ok=True)
        shutil.copyfile(stamp, folder / stamp.name)


def _warnings(book: Gradebook, notebooks: dict[str, Any]) -> Iterator[str]:
    unmarked = 0
    for standing in book.standings:
        if not (notebook := notebooks.get(standing.student_id)):
            continue
        total = notebook.score - (notebook.late_submission_penalty or 0)
        graded, latest = standing.upload and standing.upload.submitted, notebook.assignment.timestamp
        if graded and graded.tzinfo and latest and latest.replace(tzinfo=UTC) - graded > timedelta(seconds=1):
            yield f"{standing.label} has handed in again since the grading. Run `axiomlab grade` again."
        if standing.status == "needs_attention":
            yield (
                f"{standing.label} is not fully graded, and `nbgrader export` would show {shown(total)}. "
                + " ".join(standing.problems)
            )
        elif standing.total is None:
            unmarked += 1
        elif abs(total - standing.total) > 0.011:
            yield (
                f"{standing.label} has {shown(standing.total)} here and {shown(total)} in nbgrader, "
                "because of policy.toml, an override or formgrader's extra credit."
            )
    if unmarked:
        yield (
            f"Students with answers to mark: {unmarked}. nbgrader counts those as 0 until then. "
            "Mark them in formgrader, and export again."
        )
