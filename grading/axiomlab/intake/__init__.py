"""Finds each student's work in what a TA downloaded."""

from collections.abc import Iterator
from importlib.util import decode_source
from pathlib import Path

from axiomlab.course import Assignment
from axiomlab.kit.statements import Cell
from axiomlab.sandbox.session import Submission

from .handin import Handin


def read_class(path: Path, assignment: Assignment) -> Iterator[Handin]:
    for folder in sorted(path.glob("[!.]*")):
        if folder.is_dir():
            yield read_one(folder, assignment, folder.name)


def read_one(path: Path, assignment: Assignment, student_id: str) -> Handin:
    file = path / f"{assignment.name}.py" if path.is_dir() else path
    handin = Handin(student_id=student_id, origin=f"{file.parent.name}/{file.name}")
    try:
        source = decode_source(file.read_bytes())
    except (OSError, SyntaxError, ValueError) as error:
        handin.problem = f"{file.name} cannot be read: {type(error).__name__}."
        return handin
    if source.strip():
        handin.submission = Submission(assignment.name, [Cell(file.name, source)])
    else:
        handin.problem = f"{file.name} is empty."
    return handin
