"""Tries one exercise on its public checks."""

import importlib
from collections.abc import Callable
from types import ModuleType

from ..claims import PUBLIC_SEED, Claim, claims_in, use_settings
from ..failure import Failure, explain
from ..program import Program
from ..student import Ask
from .outline import Task
from .verdict import Verdict


def public_tests(task: Task) -> ModuleType:
    use_settings()
    return importlib.import_module(f"checks.test_{task.name}")


def try_exercise(task: Task, program: Program, ask: Ask, before_claim: Callable[[], None]) -> Verdict:
    """Each check stops at its smallest failing case, and all stop once the code has hung or crashed."""
    if task.name in program.empty:
        return Verdict(task.name, "not started", f"`{task.name}` is not started.")
    tests, verdict = public_tests(task), Verdict(task.name, "passed")
    claims = claims_in(tests)
    verdict.total = len(claims)
    with program.forbidding(task.off_limits):
        for claim in claims:
            failure = _first_failure(claim, task, tests, ask, before_claim)
            if failure is None:
                verdict.passed.append(claim.text)
                continue
            if failure.ending == "not_started" and not (verdict.passed or verdict.failed):
                return Verdict(task.name, "not started", failure.problem)
            verdict.status = "failing"
            verdict.failed.append([claim.text, str(failure)])
            if failure.ending in ("time", "memory", "crashed", "off_limits", "needs_unstarted"):
                verdict.remark = failure.problem
                break
    return verdict


def _first_failure(
    claim: Claim, task: Task, tests: ModuleType, ask: Ask, before_claim: Callable[[], None]
) -> Failure | None:
    cases = claim.draw(PUBLIC_SEED)
    before_claim()
    for case in cases:
        error, calls = claim.attempt(case, ask)
        if error:
            return explain(error, calls, task.name, getattr(tests, "describe", None))
    return None
