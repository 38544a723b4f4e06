"""A synthetic class for the toy course, and the commands as staff run them."""

import csv
import os
import subprocess
import sys

import pytest

from axiomlab.course import Course

PRODUCT = """# ---
# title: A product
# points: 3
# template: true
# ---

# %%
from axiomlab.course.problems import Blank, Problem


def draw(rng):
    return Problem("Take 6 and 7.", [Blank("Multiply them.", 42)], ["Add up six sevens."])
"""


@pytest.fixture(scope="session")
def run():
    """Runs a module of this Python, whose folder of programs is not on PATH."""

    def run(folder, *arguments, succeeds=True, path=os.defpath):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
        done = subprocess.run(
            [sys.executable, "-m", *map(str, arguments)],
            cwd=folder,
            env=environment | {"PATH": path, "OPENBLAS_NUM_THREADS": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert (done.returncode == 0) == succeeds, done.stdout
        return done.stdout

    return run


@pytest.fixture(scope="session")
def rows():
    def rows(path):
        with path.open(encoding="utf-8-sig", newline="") as file:
            return {row["student_id"]: row for row in csv.DictReader(file)}

    return rows


@pytest.fixture(scope="session")
def code(toy):
    """Each student's code, by exercise."""
    right = {exercise.name: exercise.answer for exercise in toy.assignment("sums").exercises}
    first_only = "def total(x):\n    return np.float64(x[0] if len(x) else 0)"
    return {"right": right, "partly": {"total": first_only, "shares": right["shares"], "roll": right["roll"]}}


@pytest.fixture
def with_paper(toy_copy):
    """`sums`, cut down to one exercise and a pen-and-paper problem whose answer is 42."""
    (toy_copy / "solutions/sums/product.py").write_text(PRODUCT)
    (toy_copy / "solutions/01_sums.toml").write_text('title = "Sums"\nitems = ["total", "product"]\n')
    return Course(toy_copy).assignment("sums")
