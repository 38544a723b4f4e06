"""Makes up a class, from an assignment's model answers, second answers and named mistakes."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from axiomlab.course import Assignment, Course, Exercise
from axiomlab.course.compose import module_source
from axiomlab.course.markers import replace_solutions
from axiomlab.course.suite import import_tests
from axiomlab.gradebook import Mark
from axiomlab.gradebook.files import as_csv, write_whole
from axiomlab.gradebook.run import SYNTHETIC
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

DEMO_SIZE = 28
_GIVEN_NAMES = ("Amara", "Bo", "Céline", "Dev", "Elif", "Femi", "Greta", "Hiro", "Inés", "Jun")
_FAMILY_NAMES = ("Example", "Madeup", "Sample")

# They suit any written problem: an answer, its share of the points, and the marker's comment.
_WRITTEN = (
    (
        "*A synthetic answer.* Both sides are linear, so it is enough to check one term at a time:\n\n"
        "$$\\sum_{k=1}^{n} (c_k - c_{k-1}) = c_n - c_0.$$\n\nAdding the terms up gives the claim.",
        1,
        "Complete, and clearly argued.",
    ),
    (
        "*A synthetic answer.* It holds for $n = 2$, and the rest is similar.",
        0.5,
        "The general case is missing.",
    ),
    (
        "*A synthetic answer.* I tried some numbers, and it seems to be true.",
        0.25,
        "Examples are not a proof.",
    ),
)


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


def demo_assignment(course: Course) -> Assignment:
    names = list(course.manifests())
    return course.assignment("shapley" if "shapley" in names or not names else names[0])


def write_demo_class(assignment: Assignment, folder: Path) -> tuple[Path, list[Mark]]:
    """Returns its roster, and marks for most of its written answers. Files that exist are left alone."""
    rng, module = random.Random(0), f"{assignment.name}.py"
    students = list(made_up_class(assignment, DEMO_SIZE))
    unreadable, absent = f"{DEMO_SIZE + 1}_empty_file", f"{DEMO_SIZE + 2}_absent"
    files, marks = {SYNTHETIC: "", f"{unreadable}/{module}": ""}, []
    for number, student in enumerate(students, start=1):
        files[f"{student.student_id}/{module}"] = student.source
        sections = []
        for problem in assignment.written:
            answer, share, comment = rng.choices(_WRITTEN, (4, 2, 1))[0]
            sections.append(f"## {problem.header.title} (`{problem.name}`)\n\n{answer}\n")
            if number % 7:
                marks.append(Mark(student.student_id, problem.name, share * problem.header.points, comment))
        if sections:
            files[f"{student.student_id}/answers.md"] = "\n".join(sections)
    ids = [*(student.student_id for student in students), unreadable, absent]
    names = (f"{given} {family}" for family in _FAMILY_NAMES for given in _GIVEN_NAMES)
    files[".roster.csv"] = as_csv([("student_id", "name"), *zip(ids, names)]).decode()
    for name, text in files.items():
        if not (folder / name).exists():
            write_whole(folder / name, text.encode())
    return folder / ".roster.csv", marks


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
        quickest = min(reversed(exercises), key=lambda exercise: exercise.header.seconds)
        exercise = quickest if kind == "looping" else rng.choice(exercises)
        body = _BODIES[kind].format(name=exercise.name)
        answers[exercise.name] = replace_solutions(
            exercise.marked, kind, lambda lines, indent: [indent + body]
        )
    return answers
