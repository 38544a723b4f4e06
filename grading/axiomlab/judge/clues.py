"""Names a student's mistake from their outputs. A wrong clue is worse than none, so every case must agree."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import Any

import numpy as np

from axiomlab.kit.callables import Counted
from axiomlab.kit.expect import to_floats
from axiomlab.kit.student import Call

from .exam import Attempt, Trial
from .results import ExerciseResult
from .slips import close, general_slip
from .variants import Variant


def diagnose(
    student: Attempt, result: ExerciseResult, model: Attempt, mistakes: Mapping[Variant, Attempt]
) -> tuple[str, str]:
    """The name of the mistake and its clue, or two empty strings."""
    failures = [claim.failure for claim in result.claims if claim.failure]
    stopped = [failure for failure in failures if failure.ending not in ("returned", "raised")]
    if len(stopped) == len(result.claims):
        return "", ""  # code that never returns shows nothing, and is slow to ask again
    matches = [mistake for mistake, attempt in mistakes.items() if _behave_alike(student, result, attempt)]
    if matches:
        return (matches[0].name, matches[0].clue) if len(matches) == 1 else ("", "")
    return general_slip(_failing_cases(student, result, model))


def _failing_cases(
    student: Attempt, result: ExerciseResult, model: Attempt
) -> Iterator[list[tuple[Call, Call]]]:
    for claim, outcome in zip(student.exam.claims, result.claims):
        if claim.weight and outcome.failure and outcome.failure.calls:
            for ours, theirs in zip(student.trials(claim), model.trials(claim)):
                if ours.error:
                    yield list(zip(ours.calls, theirs.calls))


def _behave_alike(student: Attempt, result: ExerciseResult, mistake: Attempt) -> bool:
    """Whether both pass the same cases, and give the same outputs on the rest."""
    claims = [pair for pair in zip(student.exam.claims, result.claims) if pair[0].weight]
    evidence = False
    for claim, outcome in sorted(claims, key=lambda pair: not pair[1].failure):
        if outcome.failure and not outcome.failure.calls:
            return False  # it was not run
        for ours, theirs in zip_longest(student.trials(claim), mistake.trials(claim)):
            if not (ours and theirs and _same_trial(ours, theirs)):
                return False
            evidence = evidence or not ours.error or any(_holds_a_number(c.outcome.value) for c in ours.calls)
    return evidence


def _same_trial(ours: Trial, theirs: Trial) -> bool:
    if not (ours.error and theirs.error):
        return not (ours.error or theirs.error)
    return len(ours.calls) == len(theirs.calls) and all(map(_same_call, ours.calls, theirs.calls))


def _same_call(ours: Call, theirs: Call) -> bool:
    def summary(call: Call) -> tuple[Any, ...]:
        # Brute force meets one limit or the other, according to how it is written.
        ending = "time" if call.outcome.ending == "memory" else call.outcome.ending
        return ending, call.outcome.error_types[:1] if ending == "raised" else None

    return (
        summary(ours) == summary(theirs)
        and _same_value(ours.outcome.value, theirs.outcome.value)
        and _evaluations(ours) == _evaluations(theirs)
    )


def _evaluations(call: Call) -> list[int]:
    return [len(value.calls) for value in (*call.args, *call.kwargs.values()) if isinstance(value, Counted)]


def _same_value(ours: Any, theirs: Any) -> bool:
    a, b = to_floats(ours), to_floats(theirs)
    if a is not None and b is not None:
        return close(a, b)
    if isinstance(ours, list | tuple) and isinstance(theirs, list | tuple):
        return len(ours) == len(theirs) and all(map(_same_value, ours, theirs))
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours.keys() == theirs.keys() and all(_same_value(ours[key], theirs[key]) for key in ours)
    return a is None and b is None and ((callable(ours) and callable(theirs)) or _equal(ours, theirs))


def _equal(ours: Any, theirs: Any) -> bool:
    return (
        isinstance(theirs, str | set | frozenset | None) and isinstance(ours, type(theirs)) and ours == theirs
    )


def _holds_a_number(value: Any) -> bool:
    array = to_floats(value)
    return value is not None if array is None else bool(np.isfinite(array).any())
