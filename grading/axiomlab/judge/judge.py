"""The one way in which an exercise of a submission is graded."""

import traceback
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from functools import cache, cached_property
from typing import Self

from axiomlab.course import Course, Exercise
from axiomlab.kit.plain import Function
from axiomlab.sandbox.host import Sandbox, SandboxFault
from axiomlab.sandbox.isolation import Isolation
from axiomlab.sandbox.session import Session
from axiomlab.sandbox.submission import Compiled, Submission

from .clues import diagnose
from .exam import Attempt, Exam
from .recording import supply_cases
from .results import ExerciseResult
from .served import built_on, model_answers, served
from .variants import Variant, staff_submission


class Examiner:
    """All that is prepared once for an exercise, and then serves every submission."""

    def __init__(self, course: Course, exercise: Exercise, sandbox: Sandbox, seed: int, kind: str) -> None:
        self.course, self.exercise, self._sandbox = course, exercise, sandbox
        self.exam = Exam(course, exercise, kind)
        self.model = Attempt(self.exam, self.staff_attempt(None).session, every_body=True)
        supply_cases(course, self.model, seed)

    def attempt(self, code: Compiled, served: Mapping[str, Function] | None = None) -> Attempt:
        return Attempt(self.exam, Session(self._sandbox, code, self.exercise.header.off_limits, served))

    def staff_attempt(self, code: str | None) -> Attempt:
        return self.attempt(Compiled(staff_submission(self.course, self.exercise, code)))

    @cached_property
    def mistakes(self) -> dict[Variant, Attempt]:
        return {variant: self.staff_attempt(variant.code) for variant in self.exam.variants() if variant.clue}

    def grade(self, code: Compiled, wrong: Sequence[str] = (), clues: bool = True) -> ExerciseResult:
        """The better of the code as it stands, and with right answers for its `wrong` earlier exercises."""
        with ExitStack() as sessions:
            # Help comes first, as full marks settle it, and a wrong prerequisite can make right code loop.
            called: set[str] = set()
            attempt = self.attempt(code, self._right_answers(wrong, called, sessions))
            sessions.enter_context(attempt.session)
            result = attempt.result()
            result.followed_through = [name for name in wrong if name in called]
            if wrong and result.status == "failing":
                alone = self.attempt(code)
                sessions.enter_context(alone.session)
                unaided = None if alone.loses_more_than(result) else alone.result()
                if unaided and (unaided.share or 0) >= (result.share or 0):
                    attempt, result = alone, unaided
            if result.status == "failing" and clues:
                self._add_clue(attempt, result)
        return result

    def _right_answers(
        self, names: Sequence[str], called: set[str], sessions: ExitStack
    ) -> dict[str, Function]:
        if not names:
            return {}
        staff = sessions.enter_context(Session(self._sandbox, model_answers(self.course, names)))
        staff.allow(self.exercise.header.seconds * len(self.exam.claims))
        process = cache(staff.remote)  # started by the first call, if there is one
        return {name: served(process, self.course.exercise(name), called) for name in names}

    def _add_clue(self, attempt: Attempt, result: ExerciseResult) -> None:
        try:
            with ExitStack() as sessions:
                for staff in (self.model, *self.mistakes.values()):
                    sessions.enter_context(staff.session)
                result.mistake, result.clue = diagnose(attempt, result, self.model, self.mistakes)
        except SandboxFault:
            raise
        except Exception:  # the score stands without a clue
            result.fault = traceback.format_exc()


class Judge:
    """Grades one submission at a time. `seed` and `kind` let the audit try other cases, and public tests."""

    def __init__(
        self, course: Course, sandbox: Sandbox, seed: int | None = None, kind: str = "hidden"
    ) -> None:
        self.course, self.sandbox = course, sandbox
        self._seed = course.settings.seed if seed is None else seed
        self._kind = kind
        self._examiners: dict[str, Examiner | Exception] = {}

    @classmethod
    def open(cls, course: Course, isolation: Isolation) -> Self:
        return cls(course, Sandbox(isolation))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.sandbox.close()

    def examiner(self, name: str) -> Examiner:
        """Records the exercise's cases if need be. Raises if its staff files are at fault."""
        if name not in self._examiners:
            try:
                exercise = self.course.exercise(name)
                self._examiners[name] = Examiner(self.course, exercise, self.sandbox, self._seed, self._kind)
            except SandboxFault:
                raise
            except Exception as error:
                self._examiners[name] = error
        examiner = self._examiners[name]
        if isinstance(examiner, Exception):
            raise RuntimeError(f"the tests of `{name}` cannot be used") from examiner
        return examiner

    def grade(self, submission: Submission, names: Iterable[str], clues: bool = True) -> list[ExerciseResult]:
        """The result of each named exercise. What goes wrong on our side is a "fault", never a zero."""
        code = Compiled(submission)
        self.sandbox.warm(code.level)
        results: dict[str, ExerciseResult] = {}

        def result_of(name: str) -> ExerciseResult:
            if name not in results:
                try:
                    self.sandbox.furnish(submission.files)
                    examiner = self.examiner(name)
                    earlier = [result_of(other) for other in built_on(self.course, examiner.exercise, code)]
                    result = results[name] = examiner.grade(code, _wrong(earlier), clues)
                    result.notes = code.notes or []
                    if result.status == "failing" and (faulty := [e for e in earlier if e.status == "fault"]):
                        raise RuntimeError(f"its prerequisite `{faulty[0].exercise}` could not be graded")
                except Exception:
                    results[name] = ExerciseResult(name, "fault", fault=traceback.format_exc())
            return results[name]

        return [result_of(name) for name in names]


def _wrong(prerequisites: list[ExerciseResult]) -> list[str]:
    """Those that were attempted and failed, other than for want of one that was never started."""
    return [
        result.exercise
        for result in prerequisites
        if result.status == "failing"
        and not any(claim.failure and claim.failure.ending == "needs_unstarted" for claim in result.claims)
    ]
