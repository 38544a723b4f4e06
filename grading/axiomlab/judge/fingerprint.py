"""Hashes of everything that a grade depends on, and of nothing else, such as where it is installed."""

import hashlib
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path

import msgspec

from axiomlab.cache import cache_folder
from axiomlab.course import Course, Exercise
from axiomlab.errors import Refusal
from axiomlab.sandbox.packages import location
from axiomlab.sandbox.submission import Submission


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()[:32]


def submission_fingerprint(submission: Submission) -> str:
    return digest(submission.module, list(submission.cells), sorted(submission.files.items()))


def exercise_fingerprint(course: Course, exercise: Exercise) -> str:
    """Covers its files, its prerequisites', the seed, the libraries and the tool. These fix its cases."""
    parts = [
        (
            *(needed.imports, needed.marked, needed.header.off_limits, needed.header.seconds),
            _contents([needed.tests("hidden"), needed.tests("public"), *needed.path.parent.glob("data/*")]),
        )
        for needed in course.with_needs([exercise])
    ]
    support = _contents(course.support.rglob("*.py"))
    return digest(course.settings.seed, parts, support, installed_fingerprint(*course.settings.libraries))


def recording_path(course: Course, exercise: Exercise, kind: str, seed: int) -> Path:
    """Where the cases that `seed` draws for an exercise's "hidden" or "public" tests are kept."""
    return cache_folder() / "cases" / digest(exercise_fingerprint(course, exercise), kind, seed)


@cache
def installed_fingerprint(*libraries: str) -> str:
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
