"""Audits one exercise."""

import builtins
import dis
import traceback
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import ModuleType

from axiomlab.course import Course, Exercise
from axiomlab.errors import Refusal
from axiomlab.judge.judge import Examiner, Judge
from axiomlab.judge.recording import ModelFails
from axiomlab.judge.results import ExerciseResult
from axiomlab.judge.staff import Rewrite
from axiomlab.judge.variants import Variant, staff_submission
from axiomlab.kit.claims import PUBLIC_SEED
from axiomlab.kit.uses import nested
from axiomlab.sandbox.host import Sandbox
from axiomlab.sandbox.submission import Compiled

from .lazy import docstring_examples, lazy_answers, original_answer
from .mutants import Mutants, try_mutants

FEWEST_MISTAKES = 2
MOST_FOR_LAZY = 0.25


@dataclass
class Findings:
    exercise: str
    problems: list[str] = field(default_factory=list)
    verdicts: int = 0  # how many answers were graded
    mistakes: int = 0
    missed_in_public: list[str] = field(default_factory=list)
    best_lazy: float = 0.0
    mutants: Mutants = field(default_factory=Mutants)


def audit_exercise(course: Course, sandbox: Sandbox, name: str, seed: int | None, mutants: bool) -> Findings:
    """With a `seed`, only the verdicts of the hidden tests are checked, on the cases that it draws."""
    exercise, findings = course.exercise(name), Findings(name)
    missing = [kind for kind in ("hidden", "public") if not exercise.tests(kind).is_file()]
    findings.problems += [f"no {kind} tests: write {exercise.tests(kind)}" for kind in missing]
    if seed is None:
        findings.problems += _gaps(exercise)
    try:
        if not missing:
            hidden = Judge(course, sandbox, seed).examiner(name)
            findings.problems += _undefined_names(hidden.exam.tests)
            _check_verdicts(hidden, findings, clues=seed is None)
        if not missing and seed is None:
            _check_public(Judge(course, sandbox, PUBLIC_SEED, "public").examiner(name), hidden, findings)
            if mutants:
                _check_mutants(hidden, findings)
    except Exception as error:
        findings.problems.append(_cause(error))
    return findings


def grade_variant(examiner: Examiner, code: str, clues: bool = False) -> ExerciseResult:
    return examiner.grade(Compiled(staff_submission(examiner.course, examiner.exercise, code)), clues=clues)


def _gaps(exercise: Exercise) -> Iterator[str]:
    needs = {
        "points and minutes in the header": exercise.header.points and exercise.header.minutes,
        "hints in the header": exercise.header.hints,
        "prose for the handout": exercise.prose,
        "example in the docstring": docstring_examples(exercise),
    }
    return (f"no {what}" for what, present in needs.items() if not present)


def _undefined_names(tests: ModuleType) -> Iterator[str]:
    """Such a name works by luck, through the model answer's imports, or fails a mistake by accident."""
    for name, value in vars(tests).items():
        if isinstance(value, Rewrite):
            steps = (step for code in nested(value.function.__code__) for step in dis.get_instructions(code))
            used = {step.argval for step in steps if step.opname == "LOAD_GLOBAL"}
            for missing in sorted(used - vars(tests).keys() - vars(builtins).keys()):
                yield f"{name} uses `{missing}`, which its test file does not import"


def _check_verdicts(examiner: Examiner, findings: Findings, clues: bool) -> None:
    course, exercise, problems = examiner.course, examiner.exercise, findings.problems

    def graded(variant: Variant) -> ExerciseResult:
        findings.verdicts += 1
        try:
            return grade_variant(examiner, variant.code, clues and bool(variant.clue))
        except Exception as error:
            raise RuntimeError(f"a test breaks on {variant.name}:\n{_cause(error)}") from None

    seconds = [variant for variant in examiner.exam.variants() if not variant.clue]
    problems += ["no second answer"] * (clues and not seconds)
    for right in (Variant("the model answer", exercise.answer), *seconds):
        problems += _rejections(f"{right.name} fails", graded(right))
    if graded(Variant("the stub", exercise.stub)).status != "not_started":
        problems.append('the stub does not read "not started"')
    findings.mistakes = len(examiner.mistakes)
    if findings.mistakes < FEWEST_MISTAKES:
        problems.append(f"fewer than {FEWEST_MISTAKES} named mistakes")
    for mistake in examiner.mistakes:
        result = graded(mistake)
        if result.share == 1:
            problems.append(f"mistake {mistake.name} loses no points")
        elif clues and result.mistake != mistake.name:
            problems.append(f"mistake {mistake.name} does not get its own clue: {_why_no_clue(result)}")
    for lazy in lazy_answers(course, exercise):
        share = graded(lazy).share or 0.0
        findings.best_lazy = max(findings.best_lazy, share)
        if share > MOST_FOR_LAZY:
            problems.append(f"returning {lazy.name} earns {share:.0%} of the points")
    if exercise.header.twist_of and graded(original_answer(course, exercise)).share == 1:
        problems.append(f"the answer to {exercise.header.twist_of} also passes this twist")


def _check_public(public: Examiner, hidden: Examiner, findings: Findings) -> None:
    if not public.exam.describe:
        findings.problems.append("no `describe` in the public tests")
    for variant in hidden.exam.variants():
        result = grade_variant(public, variant.code)
        if not variant.clue:
            findings.problems += _rejections(f"{variant.name} fails the public check", result)
        elif result.status == "passed":
            findings.missed_in_public.append(variant.name)


def _check_mutants(hidden: Examiner, findings: Findings) -> None:
    mutants = findings.mutants = try_mutants(hidden)
    unexplained = [line for line, reason in mutants.survivors.items() if not reason]
    findings.problems += [
        f"no test catches, and EQUIVALENT does not list, the mutant `{x}`" for x in unexplained
    ]
    findings.problems += [f"EQUIVALENT lists `{line}`, which is not a survivor" for line in mutants.stale]


def _rejections(subject: str, result: ExerciseResult) -> list[str]:
    return [f"{subject} {claim.name}:\n{claim.failure}" for claim in result.claims if claim.failure][:1]


def _why_no_clue(result: ExerciseResult) -> str:
    first = next(claim.failure for claim in result.claims if claim.failure)
    return result.fault or f"it acts like another mistake, or never returns a number ({first.problem})"


def _cause(error: BaseException) -> str:
    error = error.__cause__ or error
    if isinstance(error, Refusal | ModelFails) or error.__suppress_context__:
        return str(error)
    return "".join(traceback.format_exception(error, limit=-4)).rstrip()
