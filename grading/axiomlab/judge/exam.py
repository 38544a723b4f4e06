"""An exercise's tests with their cases, and one attempt at them by one piece of code."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, chain
from typing import Any

from axiomlab.course import Course, Exercise
from axiomlab.course.suite import import_tests
from axiomlab.kit.claims import Case, Claim, claims_in
from axiomlab.kit.failure import Describe, Failure, explain
from axiomlab.kit.outcome import Ending, NoAnswer, Outcome
from axiomlab.kit.student import Call
from axiomlab.sandbox.session import Session
from axiomlab.sandbox.wire import encode

from .results import ClaimResult, ExerciseResult, Status
from .staff import Memory, remembering
from .variants import Variant, variants

MOST_TIME_OUTS = 2
MOST_REMEMBERED = 20_000

_NOT_RUN = f"Not run: {MOST_TIME_OUTS} tests had already run past the time limit."


class Exam:
    """`kind` is "hidden" or "public"."""

    def __init__(self, course: Course, exercise: Exercise, kind: str = "hidden") -> None:
        self.exercise, self.kind = exercise, kind
        public = import_tests(course, exercise.tests("public"))
        self.tests = public if kind == "public" else import_tests(course, exercise.tests(kind))
        self.describe: Describe | None = getattr(public, "describe", None)
        self.claims = claims_in(self.tests)
        self.cases: dict[str, list[Case]] = {}
        self.memory: Memory = {}
        self.plans: dict[str, list[list[bytes]]] = {}  # the model answer's requests, by test and case
        self.passed: set[bytes] = set()
        if not sum(claim.weight for claim in self.claims):
            raise ValueError(f"{exercise.tests(kind).name} has no test that carries weight")

    def draw(self, seed: int) -> None:
        self.cases = {claim.name: claim.draw(seed) for claim in self.claims}

    def variants(self) -> list[Variant]:
        return list(variants(self.exercise, self.tests))


@dataclass
class Trial:
    """One case of one test."""

    error: AssertionError | None
    calls: list[Call]
    requests: list[bytes]  # empty unless every call could be repeated

    @property
    def ending(self) -> Ending:
        return self.error.outcome.ending if isinstance(self.error, NoAnswer) else "returned"


class Attempt:
    """Tries cases on demand, each once.

    A test depends only on its case and the answers that it gets. So, unless `every_body` is set, a case that
    has passed on the very same answers passes without its body being run, and its trial shows no calls.
    """

    def __init__(self, exam: Exam, session: Session, every_body: bool = False) -> None:
        self.exam, self.session, self._every_body = exam, session, every_body
        self.seconds = exam.exercise.header.seconds  # for each test
        self._trials: dict[tuple[str, int], Trial] = {}
        self._current: Claim | None = None

    def trial(self, claim: Claim, index: int) -> Trial:
        if (claim.name, index) not in self._trials:
            if claim is not self._current:
                self._current = claim
                self.session.allow(self.seconds)
            if index < 2:  # the first case goes alone, as broken code seldom gets past it
                plans = self.exam.plans.get(claim.name, [])
                requests = chain.from_iterable(plans[1:] if index else plans[:1])
                self.session.ask_ahead(self.exam.exercise.name, requests)
            self._trials[claim.name, index] = self._try(claim, index)
        return self._trials[claim.name, index]

    def _try(self, claim: Claim, index: int) -> Trial:
        exam, plans = self.exam, self.exam.plans.get(claim.name)
        plan = plans[index] if plans else []
        if not self._every_body and self._answers(claim, index, plan) in exam.passed:
            return Trial(None, [], plan)
        self.session.asked.clear()
        with remembering(exam.memory):
            error, calls = claim.attempt(exam.cases[claim.name][index], self._ask)
        asked = list(self.session.asked) if all(self.session.asked) else []
        if not error and asked == plan and len(exam.passed) < MOST_REMEMBERED:
            exam.passed.update(filter(None, [self._answers(claim, index, plan)]))
        return Trial(error, calls, asked)

    def _answers(self, claim: Claim, index: int, plan: list[bytes]) -> bytes | None:
        """A hash of a case and of the answers to the model's calls in it, if they are all in."""
        replies = list(map(self.session.answered.get, plan))
        if not (plan and all(replies)):
            return None
        return hashlib.blake2b(encode([claim.name, index, replies]), digest_size=24).digest()

    def trials(self, claim: Claim) -> Iterator[Trial]:
        """Smallest case first, up to the first that meets a limit."""
        for index in range(len(self.exam.cases[claim.name])):
            trial = self.trial(claim, index)
            yield trial
            if trial.ending in ("time", "memory", "crashed"):
                return

    def result(self) -> ExerciseResult:
        claims = list(self._claim_results())
        if off_limits := [c.failure for c in claims if c.failure and c.failure.ending == "off_limits"]:
            claims = [
                ClaimResult(c.name, c.claim, c.weight, replace(off_limits[0], calls=[])) for c in claims
            ]
        return ExerciseResult(self.exam.exercise.name, _status(claims), claims)

    def loses_more_than(self, other: ExerciseResult) -> bool:
        """Tries no more tests than it takes to tell."""
        limit = sum(claim.weight for claim in other.claims if claim.failure)
        losses = accumulate(claim.weight for claim in self._claim_results() if claim.failure)
        return any(lost > limit for lost in losses)

    def _claim_results(self) -> Iterator[ClaimResult]:
        time_outs = 0
        for claim in self.exam.claims:
            failure = Failure(_NOT_RUN, "time") if time_outs >= MOST_TIME_OUTS else self._first_failure(claim)
            time_outs += bool(failure and failure.ending == "time")
            yield ClaimResult(claim.name, claim.text, claim.weight, failure)

    def _first_failure(self, claim: Claim) -> Failure | None:
        for trial in self.trials(claim):
            if trial.error:
                return explain(trial.error, trial.calls, self.exam.exercise.name, self.exam.describe)
        return None

    def _ask(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Outcome:
        if self.exam.kind == "hidden" and name != self.exam.exercise.name:
            raise ValueError(f"a hidden test may call only its own exercise, not `{name}`")
        return self.session.ask(name, args, kwargs)


def _endings(claims: list[ClaimResult]) -> list[Ending]:
    return [claim.failure.ending for claim in claims if claim.failure]


def _status(claims: list[ClaimResult]) -> Status:
    if _endings(claims).count("not_started") == len(claims):
        return "not_started"
    return "failing" if any(claim.failure and claim.weight for claim in claims) else "passed"
