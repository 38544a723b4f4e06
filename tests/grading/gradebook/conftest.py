"""In the toy assignment, code is worth 4 + 4 + 2 + 1 and 1 stretch point, and `why_shares` is worth 2."""

import csv
import shutil

import pytest

from axiomlab.cli import grading
from axiomlab.course.compose import module_source
from axiomlab.gradebook import Gradebook, run
from axiomlab.intake.handin import Handin
from axiomlab.kit.statements import Cell
from axiomlab.report.outputs import write_reports
from axiomlab.sandbox.isolation import strongest
from axiomlab.sandbox.submission import Submission


@pytest.fixture(scope="session")
def sources(toy):
    """These earn 12, 8 and 0 points."""
    code = toy.assignment("sums").code
    right = module_source(code)
    return {
        "right": right,
        "wrong": right.replace("entry in x)", "entry in x[1:])"),
        "stub": module_source(code, {exercise.name: exercise.stub for exercise in code}),
    }


class Desk:
    """An output folder, fed with hand-ins as intake would give them."""

    def __init__(self, folder, outline, sources):
        self.folder, self.outline, self.sources = folder, outline, sources

    def handin(self, student_id, kind="right", **fields):
        submission = kind and Submission("sums", [Cell("sums.py", self.sources[kind])])
        fields = {"origin": f"{student_id}/sums.py", "answers": {"why_shares": "Factor it out."}} | fields
        return Handin(student_id=student_id, submission=submission, **fields)

    def hand_in(self, *args, **fields):
        with run.claim(self.folder, self.outline) as store:
            run.take_in(store, self.outline, [self.handin(*args, **fields)])

    def write(self, name, *lines):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text("\n".join(lines) + "\n", encoding="utf-8")

    def mark(self, *rows, sheet="typed"):
        self.write(f"marks/{sheet}.csv", "student_id,item,points,comment", *rows)

    def roster(self, *rows):
        self.write("../roster.csv", "student_id,name", *rows)
        with run.claim(self.folder, self.outline) as store:
            run.keep_roster(store, self.folder.parent / "roster.csv")

    def report(self):
        with Gradebook.open(self.folder, write=True) as book:
            return write_reports(book)

    def rows(self, name="grades.csv"):
        with (self.folder / name).open(encoding="utf-8-sig", newline="") as file:
            return {row["student_id"]: row for row in csv.DictReader(file)}

    def grades(self, *columns):
        """These columns of a new grades.csv, by student."""
        self.report()
        return {student: " ".join(row[c] or "blank" for c in columns) for student, row in self.rows().items()}

    def page(self, student_id):
        return (self.folder / "feedback" / f"{student_id}.html").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def judged(toy, sources, tmp_path_factory):
    """A store with the judge's results for each source, and no students."""
    outline = run.outline_of(toy.assignment("sums"), strongest())
    desk = Desk(tmp_path_factory.mktemp("judged"), outline, sources)
    with run.claim(desk.folder, outline) as store, store.transaction:
        tasks = [
            run.Task([e.name for e in outline.exercises], store.keep(desk.handin("", k)).code)
            for k in sources
        ]
        run.grade(store, outline, tasks, strongest(), jobs=1)
    return desk


@pytest.fixture
def desk(judged, tmp_path):
    return Desk(shutil.copytree(judged.folder, tmp_path / "out"), judged.outline, judged.sources)


@pytest.fixture
def download(sources, tmp_path):
    """Writes students' modules into one folder, and returns it."""

    def write(**kinds):
        for student_id, kind in kinds.items():
            (tmp_path / "class" / student_id).mkdir(parents=True, exist_ok=True)
            (tmp_path / "class" / student_id / "sums.py").write_text(sources.get(kind, kind))
        return tmp_path / "class"

    return write


@pytest.fixture
def grade(toy, monkeypatch, capsys):
    """`axiomlab grade sums`, in this process. Returns what it printed."""
    monkeypatch.chdir(toy.root)

    def command(submissions, out, jobs=1, **options):
        grading.grade("sums", submissions, out, jobs=jobs, no_sandbox=strongest() == "none", **options)
        return capsys.readouterr().out

    return command
