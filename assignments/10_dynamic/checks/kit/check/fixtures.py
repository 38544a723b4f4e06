"""Lets plain `pytest` run the public checks on the student's work."""

import os
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

import pytest

from ..claims import use_settings
from ..plugin import Subject, pytest_runtest_call, student
from ..program import Program
from .load import load
from .outline import FOLDER, Outline, Stop
from .work import with_work

__all__ = ["program", "pytest_collection_modifyitems", "pytest_runtest_call", "student", "subject"]

use_settings()
os.environ.setdefault("MPLBACKEND", "Agg")


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """In the order of the handout."""
    numbers = {task.name: task.number for task in Outline.read().tasks}
    items.sort(key=lambda item: numbers.get(_exercise(item.path), 0))


@pytest.fixture(scope="session")
def program() -> Iterator[Program]:
    outline = Outline.read()
    try:
        with chdir(FOLDER):
            yield load(with_work(outline)[0], outline)[0]
    except Stop as stop:
        pytest.exit(str(stop), returncode=2)


@pytest.fixture(scope="module")
def subject(request: pytest.FixtureRequest, program: Program) -> Subject:
    task = Outline.read().task(_exercise(request.path))
    return Subject(task.name, program, task.off_limits, getattr(request.module, "describe", None))


def _exercise(test_file: Path) -> str:
    return test_file.stem.removeprefix("test_")
