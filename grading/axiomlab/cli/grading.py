"""A TA's commands: `grade`, `report`, `explain` and `regrade`, and `demo` to try them on."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from axiomlab.errors import Refusal

from .terminal import Jobs, progress, say

if TYPE_CHECKING:
    from axiomlab.course import Assignment
    from axiomlab.gradebook import Gradebook, Outline
    from axiomlab.gradebook.store import Store
    from axiomlab.sandbox.isolation import Isolation

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The output folder of `axiomlab grade`.")]
Student = Annotated[str, typer.Argument(metavar="STUDENT", help="Their id, or their full name.")]
NoSandbox = Annotated[
    bool, typer.Option("--no-sandbox", help="Let students' code read your files and use the network.")
]


def grade(
    name: Annotated[str, typer.Argument(metavar="ASSIGNMENT", help="Its name, such as shapley.")],
    submissions: Annotated[Path, typer.Argument(help="An LMS download, a folder of students or one file.")],
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The output folder. Use it again to resume or update.")
    ],
    roster: Annotated[
        Path | None,
        typer.Option(metavar="CSV", help="A class list or your LMS's grade sheet. It is remembered."),
    ] = None,
    jobs: Jobs = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Grade on this Dask cluster, which must be private.")
    ] = None,
    no_sandbox: NoSandbox = False,
) -> None:
    """Grade a class, and write grades.csv, the class page and each student's feedback."""
    from axiomlab.gradebook import run

    assignment = run.course_for(out).assignment(name)
    isolation = _isolation(no_sandbox)
    if not submissions.exists():
        raise Refusal(f"{submissions} does not exist")
    if out.resolve().is_relative_to(submissions.resolve()):
        raise Refusal(f"choose a folder for --out outside {submissions}, or it would be read as a submission")
    outline = run.outline_of(assignment, isolation, (submissions / run.SYNTHETIC).exists())
    with run.claim(out, outline) as store:
        before = store.outline()
        if not before or before.course_root != outline.course_root:
            was = f", and no longer from {before.course_root}" if before else ""
            say(f"The tests come from the course in {outline.course_root}{was}.")
        _take_in(store, outline, assignment, submissions, roster)
        _grade_waiting(store, outline, isolation, jobs, scheduler)
        _publish(store, afresh=True)


def demo(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the class and its reports go.")] = Path(
        "demo"
    ),
    jobs: Jobs = None,
) -> None:
    """Make up a class, grade it, and say where the reports are."""
    from axiomlab import demo as made_up
    from axiomlab.course import find_course
    from axiomlab.gradebook import Gradebook, run
    from axiomlab.sandbox.isolation import strongest

    assignment, isolation = made_up.demo_assignment(find_course()), strongest()
    outline = run.outline_of(assignment, isolation, synthetic=True)
    submissions = out / "synthetic_class"
    if submissions.exists() and not (submissions / run.SYNTHETIC).exists():
        raise Refusal(
            f"{submissions} exists and is not from an earlier demo; choose another folder for --out"
        )
    with run.claim(out, outline) as store:
        say(f"Making up a class for `{assignment.name}`.")
        roster, marks = made_up.write_demo_class(assignment, submissions)
        _take_in(store, outline, assignment, submissions, roster)
        Gradebook(store).set_marks("the demo", marks)
        _grade_waiting(store, outline, isolation, jobs)
        _publish(store)


def report(folder: Folder) -> None:
    """Rewrite the grades and pages after a change to the policy or a sheet."""
    from axiomlab.gradebook.store import open_store

    with open_store(folder, write=True) as store:
        _publish(store)


def explain(
    folder: Folder,
    student: Student,
    item: Annotated[str | None, typer.Argument(help="One exercise or written problem. Default: all.")] = None,
) -> None:
    """Show one student's graded code, points by test and failing cases."""
    from axiomlab.gradebook import Gradebook
    from axiomlab.report.explain import explanation

    with Gradebook.open(folder) as book:
        say("\n".join(explanation(book, book.standing(student), item)))


def regrade(
    folder: Folder,
    student: Student,
    work: Annotated[Path | None, typer.Argument(help="The file, folder or zip to grade instead.")] = None,
    reason: Annotated[str, typer.Option(help="Why. The student's page shows it.")] = "",
    undo: Annotated[bool, typer.Option("--undo", help="Go back to what the student handed in.")] = False,
    jobs: Jobs = None,
    no_sandbox: NoSandbox = False,
) -> None:
    """Grade another copy of one student's work. The original is kept."""
    from axiomlab import intake
    from axiomlab.gradebook import Gradebook, run
    from axiomlab.gradebook.regrade import restore, substitute

    if undo == bool(work) or (work and not reason.strip()):
        raise Refusal('give either the work to grade and --reason "...", or --undo')
    isolation = _isolation(no_sandbox)
    with Gradebook.open(folder, write=True) as book:
        person = book.person(book.standing(student).student_id)
        assignment = book.outline.course().assignment(book.outline.name)
        outline = run.outline_of(assignment, isolation, book.outline.synthetic)
        if [item.tests for item in outline.items] != [item.tests for item in book.outline.items]:
            raise Refusal(
                "the tests or the sandbox have changed since the class was graded. "
                "Run `axiomlab grade` first, so that everyone is graded alike"
            )
        if work:
            handin = intake.read_one(work, assignment, person.student_id)
            substitute(book, person, handin, reason.strip(), work.is_file() and work.suffix.lower() != ".zip")
        else:
            restore(book, person)
        _grade_waiting(book.store, book.outline, isolation, jobs)
        _publish(book.store)


def _isolation(no_sandbox: bool) -> "Isolation":
    from axiomlab.sandbox.isolation import required

    return "none" if no_sandbox else required(shlex.join(sys.argv[1:]))


def _take_in(
    store: "Store", outline: "Outline", assignment: "Assignment", submissions: Path, roster: Path | None
) -> None:
    from axiomlab import intake
    from axiomlab.gradebook import run
    from axiomlab.gradebook.records import count

    if roster:
        run.keep_roster(store, roster)
    if kept := run.take_in(store, outline, intake.read_class(submissions, assignment), submissions):
        say(f"Kept {count(kept, 'earlier submission')} for which {submissions} has nothing newer.")


def _grade_waiting(
    store: "Store", outline: "Outline", isolation: "Isolation", jobs: int | None, scheduler: str | None = None
) -> None:
    from axiomlab.gradebook import run
    from axiomlab.gradebook.records import count
    from axiomlab.judge.workers import default_jobs

    tasks = run.waiting(store, outline)
    if tasks:
        with progress("Grading", len(tasks)) as advance:
            try:
                run.grade(store, outline, tasks, isolation, jobs or default_jobs(), advance, scheduler)
            except KeyboardInterrupt:
                say("Stopped. What was graded is kept: run the same command to go on.")
                raise
    say(f"Ran the tests on {count(len(tasks), 'distinct submission')}." if tasks else "Nothing new to grade.")


def _publish(store: "Store", afresh: bool = False) -> None:
    from axiomlab.gradebook import Gradebook
    from axiomlab.report.outputs import write_reports
    from axiomlab.report.summary import summary

    book = Gradebook(store)
    mark_drawn(book, afresh)
    say("\n".join(summary(book, write_reports(book))))


def mark_drawn(book: "Gradebook", afresh: bool = False) -> None:
    """Bring the marks for pen-and-paper problems up to date, before any grade is read."""
    if any(item.drawn for item in book.outline.items) or book.store.fact("automatic marking", str):
        from axiomlab.generate.marks import mark_class  # slow to import

        mark_class(book, afresh)
