from pathlib import Path

import pytest

from axiomlab.course import Course
from axiomlab.judge.judge import Judge
from axiomlab.sandbox.isolation import strongest

COURSE = Course(Path(__file__).parents[3])


def pytest_generate_tests(metafunc):
    if "assignment" in metafunc.fixturenames:
        metafunc.parametrize("assignment", COURSE.assignments(), ids=lambda assignment: assignment.name)
    if "exercise" in metafunc.fixturenames:
        metafunc.parametrize("exercise", COURSE.exercises(), ids=lambda exercise: exercise.name)


@pytest.fixture(scope="session")
def course():
    return COURSE


@pytest.fixture(scope="package")
def judge():
    with Judge.open(COURSE, strongest()) as judge:
        yield judge
