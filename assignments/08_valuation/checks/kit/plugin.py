"""Runs the same tests under pytest, with live Hypothesis.

A conftest imports `student` and `pytest_runtest_call`, and supplies the fixture `subject`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

import pytest

from .claims import claim_text
from .failure import Describe, explain
from .outcome import NoAnswer
from .program import Program
from .student import Call, Student, ask_locally


@dataclass
class Subject:
    """The exercise that a test module is about, and the code to try."""

    exercise: str
    program: Program
    off_limits: list[str]
    describe: Describe | None
    calls: list[Call] = field(default_factory=list)


@pytest.fixture
def student(subject: Subject) -> Iterator[Student]:
    with subject.program.forbidding(subject.off_limits):
        yield Student(ask_locally(subject.program), subject.calls)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: Any) -> Iterator[None]:
    """Report a failure as the grader would, in place of a traceback through the test."""
    subject = getattr(item, "funcargs", {}).get("subject")
    if subject is None:
        return (yield)
    owner, attribute = (
        (item.obj.hypothesis, "inner_test") if hasattr(item.obj, "hypothesis") else (item, "obj")
    )
    body = getattr(owner, attribute)

    @wraps(body)
    def one_case(*args: Any, **kwargs: Any) -> None:
        subject.calls.clear()
        body(*args, **kwargs)

    setattr(owner, attribute, one_case)
    try:
        return (yield)
    except AssertionError as error:
        if isinstance(error, NoAnswer) and error.outcome.ending == "not_started":
            report = str(error)
        else:
            failure = explain(error, subject.calls, subject.exercise, subject.describe)
            report = f"{subject.exercise}: {claim_text(body)}\n{failure}"
    finally:
        setattr(owner, attribute, body)
    pytest.fail(report, pytrace=False)
