"""Draws a template's problem for one version of an assignment.

A version is a short public name, made from the secret seed and a student's id. The numbers follow from the
seed and the version, so a sheet that names its version can be marked whoever hands it in.
"""

import base64
import hmac
import json
import random
import traceback
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from axiomlab.errors import Refusal

from .bank import Assignment, Course
from .items import Template
from .percent import read_text
from .problems import Problem
from .suite import import_tests

COMMON = "COMMON"  # the version of a release without a roster
MOST_DRAWS = 1000


def version_of(assignment: Assignment, student_id: str) -> str:
    """Blind to what a spreadsheet or an LMS changes in an id."""
    return _keyed(assignment, "student", student_id.strip().casefold().lstrip("0"))[:8]


def problem_of(assignment: Assignment, template: Template, version: str) -> Problem:
    return draw(assignment.course, template, _keyed(assignment, "numbers", version, template.name))


def stamp(assignment: Assignment, problem: Problem, version: str) -> str:
    """The version and a seal, which no longer fits if the seed or the question has changed."""
    return f"{version}-{_keyed(assignment, 'seal', version, problem.statement.split())[:5]}"


def draw(course: Course, template: Template, seed: str, flaws: Counter[str] | None = None) -> Problem:
    """The first sound problem that the template makes from the seed. `flaws` counts the unsound ones."""
    flaws = Counter() if flaws is None else flaws
    rng = random.Random(seed)
    try:
        make = _maker(course, template.path, read_text(template.path))
        for _ in range(MOST_DRAWS):
            problem = make(rng)
            found = (blank.flaw() for blank in problem.blanks) if problem else ["`draw` returns None"]
            if not (flaw := next(filter(None, found), "")) and problem:
                return problem
            flaws[flaw] += 1
    except Exception as error:
        trace = "".join(traceback.format_exception(error, limit=-3)).rstrip()
        raise Refusal(f"{template.path} fails:\n{trace}") from error
    raise Refusal(f"{template.path}: none of {MOST_DRAWS} draws will do; mostly {flaws.most_common()[0][0]}")


@lru_cache(maxsize=256)
def _maker(course: Course, path: Path, source: str) -> Callable[[random.Random], Problem | None]:
    """`source` is here so that an edited file is read again."""
    return import_tests(course, path).draw


def _keyed(assignment: Assignment, *words: object) -> str:
    message = json.dumps([assignment.name, assignment.manifest.seed, *words]).encode()
    digest = hmac.digest(str(assignment.course.settings.seed).encode(), message, "sha256")
    return base64.b32encode(digest).decode()
