"""The commands that make what students receive."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from axiomlab.errors import Refusal

from . import platforms
from .terminal import progress, say

if TYPE_CHECKING:
    from axiomlab.course import Assignment


class Format(StrEnum):
    zip = "zip"
    solutions = "solutions"
    nbgrader = "nbgrader"
    gradescope = "gradescope"


def build(
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; fail if anything is out of date.")
    ] = False,
) -> None:
    """Regenerate assignments/ from the course."""
    from axiomlab.course import find_course
    from axiomlab.release import student_files
    from axiomlab.release.output import drift, write_folder

    course = find_course()
    inside = Path.cwd().resolve().is_relative_to(course.root)
    folder = course.root / "assignments" if inside else Path("assignments")
    assignments = course.assignments()
    files = {f"{a.folder}/{path}": content for a in assignments for path, content in student_files(a).items()}
    if not check:
        typer.echo(
            f"Built {len(assignments)} assignments in {folder}; {write_folder(folder, files)} files changed."
        )
    elif stale := drift(folder, files):
        listed = [*stale[:20], f"and {len(stale) - 20} more"] if len(stale) > 20 else stale
        raise Refusal("assignments/ is out of date; run `axiomlab build`.\n  " + "\n  ".join(listed))
    else:
        typer.echo(f"{folder} is up to date.")


def release(
    name: Annotated[str, typer.Argument(metavar="ASSIGNMENT", help="Its name, such as shapley.")],
    out: Annotated[Path, typer.Option(help="The zip to write, or a folder.")],
    form: Annotated[
        Format, typer.Option("--format", help="zip is for students; the others are for staff.")
    ] = Format.zip,
    roster: Annotated[
        Path | None, typer.Option(metavar="CSV", help="Give each student on this list their own numbers.")
    ] = None,
    visibility: platforms.Visibility = None,
    late_percent: platforms.LatePercent = None,
    grace_minutes: platforms.GraceMinutes = None,
    minutes: platforms.Minutes = None,
) -> None:
    """Write an assignment for students, or its answers for staff."""
    from axiomlab.course import find_course
    from axiomlab.release import solution_files, student_files
    from axiomlab.release.output import write_folder, write_zip

    course = find_course()
    assignment = course.assignment(name)
    for source in (course.solutions, course.root / "tests", course.root / "assignments"):
        if out.resolve().is_relative_to(source):
            raise Refusal(f"choose a place outside {source}, which is part of the course")
    terms = {"visibility": visibility, "late_percent": late_percent, "grace_minutes": grace_minutes}
    chosen = {key: value for key, value in (terms | {"minutes": minutes}).items() if value is not None}
    if chosen and form is not Format.gradescope:
        raise Refusal(f"--{next(iter(chosen)).replace('_', '-')} is only for --format gradescope")
    if roster:
        _release_to_each(assignment, form, roster, out)
    elif form is Format.gradescope:
        platforms.to_gradescope(assignment, out, chosen)
    elif form is Format.nbgrader:
        platforms.to_nbgrader(assignment, out)
    elif form is Format.zip:
        path = out if out.suffix.lower() == ".zip" and not out.is_dir() else out / f"{assignment.folder}.zip"
        write_zip(
            path, {f"{assignment.folder}/{p}": content for p, content in student_files(assignment).items()}
        )
        typer.echo(f"Wrote {path}, for students.")
    else:
        write_folder(out, solution_files(assignment), f".{assignment.name}.generated.json")
        typer.echo(f"Wrote {assignment.name}.py and its key in {out}. Keep them from students.")


def _release_to_each(assignment: "Assignment", form: Format, roster: Path, out: Path) -> None:
    from axiomlab.intake.roster import read_roster
    from axiomlab.release.personal import write_keys, write_zips

    if form not in (Format.zip, Format.solutions):
        raise Refusal(f"--format {form} gives everyone the same copy; --roster is for zip and solutions")
    if out.suffix.lower() == ".zip" and not out.is_dir():
        raise Refusal("with --roster there is a copy for each student, so --out must be a folder")
    ids = [student.student_id for student in read_roster(roster).students]
    if form is Format.zip:
        with progress("Releasing", len(ids)) as advance:
            write_zips(assignment, ids, out, advance)
        say(f"Wrote a zip for each of {len(ids)} students in {out}. Send each student their own.")
    else:
        write_keys(assignment, ids, out)
        say(f"Wrote a key for each of {len(ids)} students in {out}. Keep them from students.")
