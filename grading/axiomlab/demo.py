"""Makes up a class, from an assignment's model answers, second answers and named mistakes."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from axiomlab.course import Assignment, Exercise
from axiomlab.course.compose import module_source
from axiomlab.course.markers import replace_solutions
from axiomlab.course.suite import import_tests
from axiomlab.judge.variants import Variant, variants

# In every ten students: four right, five with mistakes, one unfinished.
_KINDS = ("right", "mistaken") * 4 + ("mistaken", "unfinished")

# What else goes wrong: the body of one function, or a line at the top level.
_BODIES = {
    "looping": "while True: pass",
    "crashing": "import os; os._exit(0)",
    "recursing": "return {name}(*locals().values())",
    "typo": "return (1 +",
    "no_return": "print('nearly there')",
    "missing_package": "import pandas; return pandas.Series()",
}
_TOP_LEVEL = {"left_a_demo": "size = int(input('How many? '))"}


@dataclass(frozen=True)
class MadeUp:
    student_id: str
    source: str


def made_up_class(assignment: Assignment, size: int, seed: int = 0, mishaps: bool = True) -> Iterator[MadeUp]:
    """Synthetic students, each with different source. The id says what kind each is."""
    rng = random.Random(seed)
    known = {
        exercise.name: list(variants(exercise, import_tests(assignment.course, exercise.tests("hidden"))))
        for exercise in assignment.exercises
    }
    special = [*_BODIES, *_TOP_LEVEL] if mishaps else []
    kinds = [*islice(cycle(_KINDS), max(size - len(special), 0)), *special][:size]
    for number, kind in enumerate(kinds, start=1):
        student_id = f"{number:0{len(str(size))}}_{kind}"
        source = module_source(assignment.code, _answers(kind, assignment.exercises, known, rng))
        yield MadeUp(student_id, f"# Synthetic student {student_id}\n{source}{_TOP_LEVEL.get(kind, '')}\n")


def write_class(assignment: Assignment, students: Iterator[MadeUp], folder: Path) -> None:
    for student in students:
        (folder / student.student_id).mkdir(parents=True, exist_ok=True)
        (folder / student.student_id / f"{assignment.name}.py").write_text(student.source, encoding="utf-8")


def _answers(
    kind: str, exercises: list[Exercise], known: dict[str, list[Variant]], rng: random.Random
) -> dict[str, str]:
    def pick(exercise: Exercise, wanted: Callable[[Variant], bool], *more: str) -> str:
        return rng.choice([*more, *(v.code for v in known[exercise.name] if wanted(v))] or [exercise.answer])

    answers = {exercise.name: pick(exercise, lambda v: not v.clue, exercise.answer) for exercise in exercises}
    if kind == "mistaken":
        for exercise in rng.sample(exercises, rng.randint(1, min(3, len(exercises)))):
            answers[exercise.name] = pick(exercise, lambda variant: bool(variant.clue))
    elif kind == "unfinished":
        answers |= {exercise.name: exercise.stub for exercise in exercises[rng.randrange(len(exercises)) :]}
    elif kind in _BODIES:
        exercise = exercises[-1] if kind == "looping" else rng.choice(exercises)
        body = _BODIES[kind].format(name=exercise.name)
        answers[exercise.name] = replace_solutions(
            exercise.marked, kind, lambda lines, indent: [indent + body]
        )
    return answers
