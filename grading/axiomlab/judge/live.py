"""Lets pytest run a course's tests on its model answers, or on the module named by AXIOMLAB_MODULE."""

import os
from pathlib import Path

import pytest

from axiomlab.course import find_course
from axiomlab.course.compose import module_source
from axiomlab.course.suite import enter, import_tests
from axiomlab.kit.plugin import Subject, pytest_runtest_call, student
from axiomlab.kit.program import Program
from axiomlab.kit.statements import Cell, split

__all__ = ["pytest_pycollect_makemodule", "pytest_runtest_call", "student", "subject"]


def pytest_pycollect_makemodule(module_path: Path) -> None:
    enter(find_course(module_path.parent))


@pytest.fixture(scope="module")
def subject(request: pytest.FixtureRequest) -> Subject:
    course = find_course(request.path.parent)
    exercise = course.exercise(request.path.stem.removeprefix("test_"))
    if module := os.environ.get("AXIOMLAB_MODULE"):
        cell = Cell(Path(module).name, Path(module).read_text(encoding="utf-8-sig"))
    else:
        cell = Cell("model answer", module_source(course.with_needs([exercise])))
    program = Program.named("submission", [cell])
    for statement in split([cell]):
        program.run(statement)
    describe = getattr(import_tests(course, exercise.tests("public")), "describe", None)
    return Subject(exercise.name, program, exercise.header.off_limits, describe)
