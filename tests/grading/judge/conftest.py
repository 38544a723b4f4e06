from textwrap import dedent

import pytest

from axiomlab.course.compose import module_source
from axiomlab.judge.judge import Judge
from axiomlab.kit.statements import Cell
from axiomlab.sandbox.isolation import strongest
from axiomlab.sandbox.submission import Submission


@pytest.fixture(scope="package")
def judge(toy):
    with Judge.open(toy, strongest()) as judge:
        yield judge


@pytest.fixture
def grade(judge):
    """Grades the toy's model answers followed by `source`, and returns the results by exercise."""
    code = judge.course.assignment("sums").code

    def grade(source="", before="", files=None, only=("total", "shares", "best")):
        cell = Cell("sums.py", dedent(before) + module_source(code) + dedent(source))
        return dict(zip(only, judge.grade(Submission("sums", [cell], files or {}), only)))

    return grade
