"""Names a student's mistake from their outputs. A wrong clue is worse than none, so every case must agree."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import Any

import numpy as np

from axiomlab.kit.callables import Counted
from axiomlab.kit.claims import Claim
from axiomlab.kit.expect import to_floats
from axiomlab.kit.student import Call

from .exam import Attempt, Trial
from .results import ExerciseResult
from .slips import FEWEST_ANSWERS, close, general_slip
from .variants import Variant

UNLIKE, NEAR, EXACT = range(3)


def diagnose(
    student: Attempt, result: ExerciseResult, model: Attempt, mistakes: Mapping[Variant, Attempt]
) -> tuple[str, str]:
    """The name of the mistake and its clue, or two empty strings."""
    failures = [claim.failure for claim in result.claims if claim.failure]
    stopped = [failure for failure in failures if failure.ending not in ("returned", "raised")]
    if len(stopped) == len(result.claims):
        return "", ""  # code that never returns shows nothing, and is slow to ask again
    likeness = {mistake: _likeness(student, result, attempt, model) for mistake, attempt in mistakes.items()}
    if best := max(likeness.values(), default=UNLIKE):
        matches = [mistake for mistake in mistakes if likeness[mistake] == best]
        return (matches[0].name, matches[0].clue) if len(matches) == 1 else ("", "")
    return general_slip(_failing_cases(student, result, model), passes_some=bool(result.share))


def _failing_cases(
    student: Attempt, result: ExerciseResult, model: Attempt
) -> Iterator[list[tuple[Call, Call]]]:
    for claim, outcome in zip(student.exam.claims, result.claims):
        if claim.weight and outcome.failure and outcome.failure.calls:
            for ours, theirs in zip(student.trials(claim), model.trials(claim)):
                if ours.error:
                    yield list(zip(ours.calls, theirs.calls))


def _likeness(student: Attempt, result: ExerciseResult, mistake: Attempt, model: Attempt) -> int:
    """EXACT if both pass the same cases, and give the same outputs on the rest.

    Enough shared wrong values make it NEAR, though they count calls differently or part ways where the
    mistake gives no number, as a mean of no rows may be NaN, an error or 0.
    """
    claims = [pair for pair in zip(student.exam.claims, result.claims) if pair[0].weight]
    evidence, exact, excused, shared = False, True, 0, list[tuple[Claim, int]]()
    for claim, outcome in sorted(claims, key=lambda pair: not pair[1].failure):
        if outcome.failure and not outcome.failure.calls:
            return UNLIKE  # it was not run
        for index, (ours, theirs) in enumerate(zip_longest(student.trials(claim), mistake.trials(claim))):
            if not (ours and theirs):
                return UNLIKE
            if not (ours.error or theirs.error):
                evidence = True
            elif ours.error and theirs.error and _same_outputs(ours, theirs):
                exact = exact and list(map(_evaluations, ours.calls)) == list(map(_evaluations, theirs.calls))
                evidence = evidence or _gives_a_number(ours)
                shared += [(claim, index)] * _gives_a_number(ours)
            elif theirs.error and not _gives_a_number(theirs) and excused <= len(shared) + 1:
                exact, excused = False, excused + 1
            else:
                return UNLIKE
    if exact:
        return EXACT if evidence else UNLIKE
    wrong = sum(not _same_outputs(mistake.trial(*case), model.trial(*case)) for case in shared)
    return NEAR if wrong >= FEWEST_ANSWERS else UNLIKE


def _same_outputs(ours: Trial, theirs: Trial) -> bool:
    return len(ours.calls) == len(theirs.calls) and all(map(_same_call, ours.calls, theirs.calls))


def _gives_a_number(trial: Trial) -> bool:
    return any(_holds_a_number(call.outcome.value) for call in trial.calls)


def _same_call(ours: Call, theirs: Call) -> bool:
    def summary(call: Call) -> tuple[Any, ...]:
        # Brute force meets one limit or the other, according to how it is written.
        ending = "time" if call.outcome.ending == "memory" else call.outcome.ending
        return ending, call.outcome.error_types[:1] if ending == "raised" else None

    return summary(ours) == summary(theirs) and _same_value(ours.outcome.value, theirs.outcome.value)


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
