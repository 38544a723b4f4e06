"""The toy course, with a second topic that has two templates."""

import csv
import re
import zipfile

import pytest
from typer.testing import CliRunner

from axiomlab.cli import app
from axiomlab.course import Course

TEMPLATE = """# ---
# title: Shares of a cake
# points: 3
# minutes: 5
# template: true
# ---

# %% [markdown]
# A share is a weight over the total.

# %%
from axiomlab.course.problems import Blank, Mistake, Problem


def draw(rng):
    a, b, c = rng.sample(range(2, 60), 3)
    total = a + b + c
    shares = [a / total, b / total, c / total]
    return Problem(
        f"The weights are {a}, {b} and {c}.",
        [
            Blank("Find the shares.", shares, [Mistake([a, b, c], "Divide.")], weight=2),
            Blank("Find the first over the second.", a / b, [Mistake(b / a, "Upside down.")]),
        ],
        [f"The secret working: divide each weight by {total}."],
    )
"""


@pytest.fixture
def root(toy_copy, monkeypatch):
    folder = toy_copy / "solutions" / "cakes"
    folder.mkdir()
    for name in ("cake", "pie"):
        (folder / f"{name}.py").write_text(TEMPLATE)
    (toy_copy / "solutions" / "quiz.toml").write_text('title = "Quiz"\nitems = ["cake", "pie"]\n')
    monkeypatch.chdir(toy_copy)
    return toy_copy


@pytest.fixture
def edit(root):
    """Changes the template `cake`, and returns the course as it then is."""

    def change(old="", new=""):
        path = root / "solutions" / "cakes" / "cake.py"
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))
        return Course(root)

    return change


@pytest.fixture(scope="session")
def axiomlab():
    """Runs a command in this process, and returns what it printed."""

    def run(*words, code=0):
        result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    return run


class Quiz:
    """A class that takes `quiz`. Its students work from their handouts alone."""

    def __init__(self, root, axiomlab):
        self.home, self.run = root.parent, axiomlab
        self.out = self.home / "grades"

    def roster(self, *ids):
        (self.home / "roster.csv").write_text("\n".join(["student_id", *ids]) + "\n")
        return self.home / "roster.csv"

    def release(self, *ids):
        self.run("release", "quiz", "--out", self.home / "zips", "--roster", self.roster(*ids))

    def file(self, student, name):
        if not student and not (self.home / "common.zip").exists():
            self.run("release", "quiz", "--out", self.home / "common.zip")
        with zipfile.ZipFile(self.home / (f"zips/{student}.zip" if student else "common.zip")) as archive:
            return archive.read(f"quiz/{name}").decode()

    def weights(self, student):
        found = re.findall(r"weights are (\d+), (\d+) and (\d+)", self.file(student, "README.md"))
        return [tuple(map(int, three)) for three in found]

    def sheet(self, student, numbers_of=None, second="{a}/{b}"):
        """Their answers.md, worked on their own numbers or another's. The student "" has the common copy."""
        text = self.file(student, "answers.md")
        for a, b, c in self.weights(numbers_of or student):
            shares = ", ".join(f"{weight / (a + b + c):.3f}" for weight in (a, b, c))
            text = text.replace("(a) \n", f"(a) {shares}\n", 1)
            text = text.replace("(b) \n", f"(b) {second.format(a=a, b=b)}\n", 1)
        return text

    def hand_in(self, student, text, name="answers.md"):
        (self.home / "class" / student).mkdir(parents=True, exist_ok=True)
        (self.home / "class" / student / name).write_text(text, encoding="utf-8")

    def grade(self, *options):
        self.printed = self.run(
            "grade", "quiz", self.home / "class", "--out", self.out, "--no-sandbox", *options
        )
        return self.grades()

    def grades(self):
        with (self.out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        return {
            r["student_id"]: " ".join(r[c] or "-" for c in ("status", "cake", "pie", "total")) for r in rows
        }

    def page(self, path):
        return (self.out / path).read_text(encoding="utf-8")


@pytest.fixture
def quiz(root, axiomlab):
    return Quiz(root, axiomlab)
