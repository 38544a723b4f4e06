"""Takes hand-ins into the store, and grades whatever has no result yet."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from axiomlab.course import Assignment, Course, Exercise, Template, Written, find_course
from axiomlab.errors import Refusal
from axiomlab.intake.handin import Handin
from axiomlab.intake.roster import read_roster
from axiomlab.judge.cluster import spread_on_cluster
from axiomlab.judge.fingerprint import digest, exercise_fingerprint, recording_path
from axiomlab.judge.results import ExerciseResult
from axiomlab.judge.workers import WorkerDied, spread
from axiomlab.sandbox.isolation import Isolation
from axiomlab.sandbox.submission import Submission

from .files import write_whole
from .people import latest
from .records import Item, Outline, Upload, Verdict
from .store import Store, open_store, store_path

if TYPE_CHECKING:
    from axiomlab.judge.judge import Judge

SYNTHETIC = ".synthetic"  # a file that marks a folder of submissions as made up

_OUTPUTS = ("grades.csv", "index.html", "feedback", "marking", "attachments")


@dataclass
class Task:
    """With no submission, the task is to record the exercises' cases."""

    exercises: list[str]
    code: str = ""
    submission: Submission | None = None


def course_for(folder: Path) -> Course:
    """The one that we stand in. Outside any, an output folder keeps the course that it was graded with."""
    course = find_course()
    if Path.cwd().resolve().is_relative_to(course.root) or not store_path(folder).exists():
        return course
    with suppress(Refusal), open_store(folder) as store:  # `claim` says what is wrong with it
        if outline := store.outline():
            return outline.course()
    return course


def outline_of(assignment: Assignment, isolation: Isolation, synthetic: bool = False) -> Outline:
    course, confined = assignment.course, isolation != "none"
    earlier: list[str] = []

    def item(source: Exercise | Written) -> Item:
        header = source.header
        item = Item(name=source.name, title=header.title, points=header.points, stretch=header.stretch)
        if isinstance(source, Written):
            item.written, item.question, item.rubric = True, source.question, source.rubric
            item.drawn = isinstance(source, Template)
        else:
            # What was found without the sandbox is not trusted by a run that has one.
            item.tests = digest(exercise_fingerprint(course, source), confined)
            item.earlier = digest(earlier)
            earlier.append(item.tests)
        return item

    return Outline(
        name=assignment.name,
        title=assignment.manifest.title,
        course_title=course.settings.title,
        course_root=str(course.root),
        items=[item(source) for source in assignment.items],
        confined=confined,
        synthetic=synthetic,
    )


@contextmanager
def claim(folder: Path, outline: Outline) -> Iterator[Store]:
    """Open the output folder for this assignment, making it if need be."""
    if not store_path(folder).exists():
        for path in (folder / name for name in _OUTPUTS):
            if path.is_file() or (path.is_dir() and any(path.iterdir())):
                raise Refusal(
                    f"{path} exists and is not from an earlier run; choose another folder for --out"
                )
    with open_store(folder, create=True) as store:
        before = store.outline() or outline
        if before.name != outline.name:
            raise Refusal(f"{folder} holds the grades of `{before.name}`; choose another folder for --out")
        if before.synthetic != outline.synthetic:
            holds = "the demo's synthetic class" if before.synthetic else "a real class's grades"
            raise Refusal(f"{folder} holds {holds}; choose another folder for --out")
        yield store


def keep_roster(store: Store, path: Path) -> None:
    read_roster(path)  # a bad one must not replace a good one
    write_whole(store.roster, path.read_bytes())


def take_in(store: Store, outline: Outline, handins: Iterable[Handin], download: Path | None = None) -> int:
    """Returns how many earlier hand-ins stand because they are not among these, or are later than these."""
    earlier = {upload.student_id: upload for upload in store.uploads() if not upload.reason}
    fact = f"download {digest(str(download.resolve()).encode(errors='replace'))}" if download else ""
    before, now = store.fact(fact, dict[str, str], {}), {}
    with store.transaction:
        store.set_fact("outline", outline)
        for handin in handins:
            upload = store.keep(handin)
            old = earlier.get(upload.student_id)
            work = now[upload.student_id] = upload.work
            if not (old and old.code and _stands(old, upload, before.get(upload.student_id) == work)):
                earlier.pop(upload.student_id, None)
                if upload != old:
                    store.add(upload)
        if fact:
            store.set_fact(fact, now)
    return len(earlier)


def _stands(old: Upload, new: Upload, read_before: bool) -> bool:
    """`read_before` says that the same download held the same work in an earlier run."""
    if latest([old, new]) is old:
        return True
    if old.work != new.work:
        return read_before  # so another download has replaced it since
    return bool(old.submitted or old.late) and not new.submitted and new.late is None


def waiting(store: Store, outline: Outline) -> list[Task]:
    """One task for each distinct submission that lacks a result."""
    tasks = []
    for code in dict.fromkeys(upload.code for upload in store.uploads() if upload.code):
        known = store.verdicts(code, outline.exercises)
        names = [e.name for e in outline.exercises if not _is_current(known.get(e.name), e)]
        if names:
            tasks.append(Task(names, code))
    return tasks


def _is_current(verdict: Verdict | None, exercise: Item) -> bool:
    return verdict is not None and verdict.status != "fault" and verdict.earlier in ("", exercise.earlier)


def grade(
    store: Store,
    outline: Outline,
    tasks: list[Task],
    isolation: Isolation,
    jobs: int,
    advance: Callable[[], None] = lambda: None,
    scheduler: str | None = None,
) -> None:
    """Each submission's results are stored as they arrive. `scheduler` is a Dask cluster's address."""
    course = outline.course()
    exercises = {exercise.name: exercise for exercise in outline.exercises}
    needed = dict.fromkeys(name for task in tasks for name in task.exercises)
    recordings = [Task([name]) for name in needed if not is_recorded(course, name)]
    loaded = (Task(task.exercises, task.code, store.submission(task.code)) for task in tasks)
    if scheduler:
        answers = spread_on_cluster(_work, loaded, course, outline.confined, scheduler)
    else:
        answers = spread(_work, chain(recordings, loaded), course, isolation, jobs)
    with closing(answers):
        for task, results in answers:
            if not task.submission:
                continue
            if isinstance(results, WorkerDied):
                results = [ExerciseResult(name, "fault", fault=str(results)) for name in task.exercises]
            with store.transaction:
                for result in results:
                    store.add_result(task.code, exercises[result.exercise], result)
            advance()


def is_recorded(course: Course, name: str) -> bool:
    """Asked without the judge, which is slow to import. A wrong answer costs only time."""
    return recording_path(course, course.exercise(name), "hidden", course.settings.seed).exists()


def _work(judge: "Judge", task: Task) -> list[ExerciseResult]:
    if task.submission:
        return judge.grade(task.submission, task.exercises)
    with suppress(Exception):  # it comes back as a fault of each submission
        judge.examiner(task.exercises[0])
    return []
