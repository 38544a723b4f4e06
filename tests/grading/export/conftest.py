"""In the toy assignment, `right` earns 12 points and `wrong` 8. The total is out of 13."""

import csv
import shutil
import zipfile

import pytest
from typer.testing import CliRunner

from axiomlab.cli import app
from axiomlab.course.compose import module_source
from axiomlab.gradebook import Gradebook
from axiomlab.sandbox.isolation import strongest


class Week:
    """A TA's folder, and the commands that they run in it."""

    def __init__(self, course, folder):
        self.course, self.folder, self.out = course, folder, folder / "out"
        self.right = module_source(course.assignment("sums").code)
        self.wrong = self.right.replace("entry in x)", "entry in x[1:])")

    def run(self, *words):
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(self.course.root)
            result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.output

    def write(self, name, text, encoding="utf-8"):
        (self.folder / name).write_text(text, encoding=encoding)
        return self.folder / name

    def grade(self, files, *options):
        with zipfile.ZipFile(self.folder / "download.zip", "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        unconfined = ["--no-sandbox"] * (strongest() == "none")
        self.run("grade", "sums", archive.filename, "--out", self.out, "--jobs", 1, *options, *unconfined)
        return {row[0]: " ".join(row[2:4]).strip() for row in self.rows("grades.csv")[1:]}

    def mark(self, points):
        rows = "".join(f"{student},why_shares,{mark},\n" for student, mark in points.items())
        self.write("out/marks/typed.csv", f"student_id,item,points,comment\n{rows}")

    def export(self, system, *options):
        return self.run("export", self.out, "--to", system, *options)

    def rows(self, name):
        with (self.out / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))

    def pages(self, system):
        with zipfile.ZipFile(self.out / "export" / f"{system}-feedback.zip") as archive:
            return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.fixture(scope="session")
def judged(toy, tmp_path_factory):
    """An output folder that has the results of both sources, so that no test waits for the judge."""
    week = Week(toy, tmp_path_factory.mktemp("judged"))
    week.grade({"~right/sums.py": week.right, "~wrong/sums.py": week.wrong})
    with Gradebook.open(week.out, write=True) as book, book.store.transaction:
        book.store._database.execute("DELETE FROM uploads")
    shutil.rmtree(week.out / "marks")
    return week.out


@pytest.fixture
def week(toy, judged, tmp_path):
    shutil.copytree(judged, tmp_path / "out")
    return Week(toy, tmp_path)
