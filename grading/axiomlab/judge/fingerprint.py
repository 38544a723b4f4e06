"""Hashes of everything that a grade depends on, and of nothing else, such as where it is installed."""

import hashlib
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path

import msgspec

from axiomlab.course import Course, Exercise
from axiomlab.errors import Refusal
from axiomlab.sandbox.packages import location
from axiomlab.sandbox.session import Submission


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()[:32]


def submission_fingerprint(submission: Submission) -> str:
    return digest(submission.module, list(submission.cells), sorted(submission.files.items()))


def exercise_fingerprint(course: Course, exercise: Exercise) -> str:
    """Covers its tests, its code, the libraries and the tool; with the seed, these fix its cases."""
    code = [(needed.imports, needed.marked) for needed in course.with_needs([exercise])]
    tests = _contents([exercise.tests("hidden"), exercise.tests("public"), *course.support.rglob("*.py")])
    limits = exercise.header.off_limits, exercise.header.seconds
    return digest(course.settings.seed, code, limits, tests, _installed(*course.settings.libraries))


@cache
def _installed(*libraries: str) -> str:
    tool = Path(__file__).parents[1]
    files = [file for part in ("kit", "sandbox", "judge") for file in (tool / part).glob("*.py")]
    for library in libraries:
        path = location(library)
        if path is None:
            raise Refusal(f"course.toml names the library `{library}`, which is not installed")
        files += path.rglob("*.py") if path.is_dir() else [path]
    return digest(_contents(files), [version(name) for name in ("hypothesis", "numpy", "scipy")])


def _contents(files: Iterable[Path]) -> list[tuple[str, bytes]]:
    return sorted((file.name, file.read_bytes()) for file in files if file.is_file())
