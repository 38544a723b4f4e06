"""Changes the model answer one token at a time, with Cosmic Ray's operators, to see if a test notices."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from axiomlab.course import Exercise
from axiomlab.course.markers import replace_solutions, solution_lines
from axiomlab.judge.judge import Examiner

# Of the time limit. Many mutants loop for ever, and a model answer needs far less than this.
SHARE_OF_TIME = 0.3

# The first two need arguments. `is` for `==` differs only in how the interpreter stores numbers.
_LEFT_OUT = re.compile(r"VariableReplacer|VariableInserter|ReplaceComparisonOperator_\w+_Is(Not)?$")


@dataclass
class Mutants:
    count: int = 0
    survivors: dict[str, str] = field(default_factory=dict)  # the changed line, and why that changes nothing
    stale: list[str] = field(default_factory=list)  # listed as equivalent, but caught or never made
    survived: int = 0


def mutate(exercise: Exercise) -> Iterator[tuple[str, str]]:
    """Each mutant's changed line and its code."""
    from cosmic_ray.mutating import mutate_code
    from cosmic_ray.operators.provider import OperatorProvider

    lines = exercise.marked.split("\n")
    own, seen = set(solution_lines(exercise.marked, exercise.path)), {exercise.marked}
    operators = OperatorProvider()
    for operator in (operators[name]() for name in operators if not _LEFT_OUT.search(name)):
        occurrence = 0
        while (code := mutate_code(exercise.marked, operator, occurrence)) is not None:
            occurrence += 1
            old, new = next(((a, b) for a, b in zip(lines, code.split("\n")) if a != b), ("", ""))
            if old in own and code not in seen:
                seen.add(code)
                yield (
                    " ".join(new.split()),
                    replace_solutions(code, exercise.path, lambda block, indent: block),
                )


def try_mutants(examiner: Examiner) -> Mutants:
    reasons: dict[str, str] = getattr(examiner.exam.tests, "EQUIVALENT", {})
    mutants = Mutants()
    for line, code in mutate(examiner.exercise):
        mutants.count += 1
        if _survives(examiner, code):
            mutants.survived += 1
            mutants.survivors[line] = reasons.get(line, "")
    mutants.stale = [line for line in reasons if line not in mutants.survivors]
    return mutants


def _survives(examiner: Examiner, code: str) -> bool:
    attempt = examiner.staff_attempt(code)
    attempt.seconds *= SHARE_OF_TIME
    with attempt.session:
        claims = (claim for claim in examiner.exam.claims if claim.weight)
        return not any(trial.error for claim in claims for trial in attempt.trials(claim))
