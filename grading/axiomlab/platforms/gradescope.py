"""What `setup.sh` and `run_autograder` call: `python -m axiomlab.platforms.gradescope prepare|grade ROOT`."""

import json
import os
import sys
import time
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from axiomlab import intake
from axiomlab.course import Assignment, Course
from axiomlab.gradebook.files import write_whole
from axiomlab.gradebook.policy import Policy
from axiomlab.gradebook.records import count, shown
from axiomlab.intake.handin import Handin
from axiomlab.kit.statements import Cell
from axiomlab.release.documents import module
from axiomlab.release.gradescope import Settings
from axiomlab.release.parts import parts_of
from axiomlab.report.feedback import Part
from axiomlab.sandbox.isolation import strongest
from axiomlab.sandbox.jail import jail
from axiomlab.sandbox.submission import Submission

from .single import Graded, grade_one
from .wording import feedback

Entry = dict[str, Any]


class Terms(msgspec.Struct):
    due_date: datetime | None = None


class User(msgspec.Struct):
    assignment: Terms | None = None  # with their extension, if Gradescope gives it


class Metadata(msgspec.Struct):
    created_at: datetime
    assignment: Terms
    users: list[User] = []

    @property
    def due(self) -> datetime | None:
        own = [user.assignment.due_date for user in self.users if user.assignment]
        return max(filter(None, own), default=self.assignment.due_date)


def prepare(assignment: Assignment) -> None:
    """Do all that can be done once, and stop the build unless the model answers get full marks."""
    if os.geteuid() == 0:
        jail()  # the machine that grades may lack Landlock, even if this one has it
    answers = module(assignment, parts_of(assignment), answered=True)
    cells = [Cell("fonts", "import matplotlib.pyplot"), Cell("answers", answers)]  # it caches a font list
    data = {path.name: path.read_bytes() for path in assignment.data}
    model = Handin(student_id="model", submission=Submission(assignment.name, cells, data))
    graded = grade_one(assignment, model, strongest())
    if wrong := [feedback(part) for part in graded.exercises if part.state != "full marks"]:
        sys.exit("\n".join(["The model answers do not get full marks here.", *wrong, graded.faults]))
    print(f"Ready. The model answers get {shown(graded.standing.auto_score)} points.")


def results(root: Path, assignment: Assignment, settings: Settings) -> Entry:
    isolation = strongest()
    if isolation == "none":
        sys.exit("This container cannot confine students' code: it needs seccomp, and Landlock or root.")
    print(f"Confinement: {isolation}")
    handin = intake.read_one(root / "submission", assignment, "student")
    if not (handin.submission if assignment.exercises else handin.answers):
        text = (
            f"{handin.problem}\nNothing was graded. Hand in {assignment.name}.py or {assignment.name}.ipynb."
        )
        return _document(0, text, [], needs_attention=True)
    graded = grade_one(assignment, handin, isolation)
    print("\n".join([*graded.standing.problems, graded.faults]))
    parts = sorted([*graded.exercises, *graded.on_paper], key=lambda part: part.number)
    tests = [_test(part, settings) for part in parts]
    earned = sum(part.points or 0 for part in parts)
    lines = [f"Graded: {Path(handin.origin).name}", *(f"Note: {note}" for note in graded.notes)]
    ungraded = [part.name for part in graded.exercises if part.points is None]
    if ungraded:
        lines.insert(
            0,
            f"NOT FULLY GRADED: a fault on our side stopped the grading of {', '.join(ungraded)}. "
            "The score leaves that out, and is not your grade. Please tell the course staff.",
        )
    if unread := [part.name for part in graded.on_paper if part.points is None]:
        lines.append(f"The score leaves out {', '.join(unread)}, which the course staff have to read.")
    try:
        metadata = msgspec.json.decode((root / "submission_metadata.json").read_bytes(), type=Metadata)
        days, penalty = _lateness(graded, metadata, settings)
    except (OSError, TypeError, msgspec.DecodeError) as error:
        print(f"submission_metadata.json: {error}")
        days, penalty = None, 0
        lines.append("Its time could not be read, so the course staff have to check whether it is late.")
    if days:
        lines.append(f"Handed in {count(days, 'day')} late.")
    if penalty:
        tests.append(_penalty(min(penalty, earned), days or 0, settings))
    if settings.visibility != "visible":
        lines.append("Points and feedback come later. Until then, `python check.py` runs the public checks.")
    if len(assignment.written) > len(assignment.templates):
        lines.append("Written answers are marked separately.")
    attention = bool(ungraded or unread) or days is None
    return _document(max(earned - penalty, 0), "\n".join(lines), tests, attention, days_late=days)


def _lateness(graded: Graded, metadata: Metadata, settings: Settings) -> tuple[int, float]:
    """By the time of the submission, since a regrade runs later."""
    policy = Policy(late_percent_a_day=settings.late_percent, grace_minutes=settings.grace_minutes)
    assert graded.standing.upload
    lateness = policy.lateness(graded.standing.upload, metadata.created_at, metadata.due)
    return lateness.days or 0, policy.penalty(lateness, graded.standing.total_max) or 0


def _test(part: Part, settings: Settings) -> Entry:
    if part.written and settings.visibility == "visible":
        part = replace(part, mark=None)  # it gives the right answers, and they can still resubmit
    test: Entry = {
        "name": f"{part.title} ({part.name}{', stretch' * part.stretch})",
        "number": str(part.number),
        "output": feedback(part),
        "status": "passed" if part.state == "full marks" else "failed",
        "visibility": settings.visibility,
    }
    if part.points is None:
        return test | {"name": f"NOT GRADED: {test['name']}", "visibility": "visible"}
    return test | {"score": part.points, "max_score": part.worth}


def _penalty(points: float, days: int, settings: Settings) -> Entry:
    return {
        "name": "Late penalty",
        "output": f"{count(days, 'day')} late, at {settings.late_percent:g}% of the maximum a day.",
        "status": "failed",
        "visibility": settings.visibility,
        "score": -round(points, 2),
        "max_score": 0,
    }


def _document(score: float, output: str, tests: list[Entry], needs_attention: bool, **extra: Any) -> Entry:
    """Every format is plain text, as a student's own words come back in it."""
    return {
        "score": round(score, 2),
        "output": output,
        **dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text"),
        "stdout_visibility": "hidden",
        "extra_data": {"needs_attention": needs_attention, **extra},
        "tests": tests,
    }


def main(action: str, root: Path) -> None:
    began = time.monotonic()
    settings = msgspec.json.decode((root / "source" / "settings.json").read_bytes(), type=Settings)
    assignment = Course(root / "source" / "course").assignment(settings.assignment)
    if action == "prepare":
        prepare(assignment)
    else:
        document = results(root, assignment, settings) | {"execution_time": round(time.monotonic() - began)}
        write_whole(root / "results" / "results.json", json.dumps(document, indent=1).encode())


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
