"""Answers that do none of the work, as source for an exercise."""

import ast
import doctest
from collections.abc import Iterator

from axiomlab.course import Course, Exercise
from axiomlab.course.compose import module_source
from axiomlab.judge.variants import Variant, own_function, without_function

_CONSTANTS = (
    "None",
    "True",
    "False",
    "0.0",
    "1.0",
    "0.5",
    "[]",
    "'x'",
    "float('nan')",
    "(0.0, 0.0)",
    "[[1e300]]",
)

# Fills the shape of the right answer, which a lazy student would work out from the arguments.
_FILLED = """
import numpy as _np

_right = {name}

def _fill(value):
    if isinstance(value, dict):
        return {{key: _fill(part) for key, part in value.items()}}
    if isinstance(value, tuple):
        return tuple(map(_fill, value))
    try:
        shape = _np.asarray(value, dtype=float).shape
    except (TypeError, ValueError):
        return []
    return _np.full(shape, {number})

def {name}(*args, **kwargs):
    return _fill(_right(*args, **kwargs))
"""

_EXAMPLE = """
_right, _answers = {name}, []

def {name}(*args, **kwargs):
    _answers.append(_right(*args, **kwargs))
    return _answers[-1]

{examples}
def {name}(*args, **kwargs):
    return _answers[0]
"""


def lazy_answers(course: Course, exercise: Exercise) -> Iterator[Variant]:
    name, function = exercise.name, own_function(exercise)

    def returning(label: str, expression: str) -> Variant:
        return Variant(label, f"{without_function(exercise)}\ndef {name}(*a, **k):\n    return {expression}")

    yield from (returning(f"the constant {constant}", constant) for constant in _CONSTANTS)
    for place, argument in enumerate(function.args.args):
        yield returning(
            f"the argument {argument.arg}", f"k['{argument.arg}'] if len(a) <= {place} else a[{place}]"
        )
    for other in _earlier(course, exercise):
        yield Variant(f"the result of {other.name}", _passing_on(course, exercise, other))
    for label, number in (("zeros", "0.0"), ("uniform shares", "1 / max([1, *shape[-1:]])")):
        yield Variant(label, exercise.answer + "\n" + _FILLED.format(name=name, number=number))
    examples = "".join(example.source for example in docstring_examples(exercise))
    yield Variant(
        "the docstring's example", exercise.answer + "\n" + _EXAMPLE.format(name=name, examples=examples)
    )


def _earlier(course: Course, exercise: Exercise) -> list[Exercise]:
    """What follow-through could serve to it: its prerequisites, and all before it in its topic."""
    found = {other.name: other for other in course.prerequisites(exercise)}
    if exercise.topic in course.manifests():
        listed = course.assignment(exercise.topic).exercises
        found |= {
            other.name: other for other in listed[: listed.index(exercise) if exercise in listed else 0]
        }
    return list(found.values())


def original_answer(course: Course, twist: Exercise) -> Variant:
    """The model answer of the exercise that `twist` varies, under the twist's name."""
    return Variant(twist.header.twist_of, _passing_on(course, twist, course.exercise(twist.header.twist_of)))


def _passing_on(course: Course, exercise: Exercise, other: Exercise) -> str:
    """An answer that hands its leading arguments to the model answer of another exercise."""
    call = f"_other(*a[:{len(own_function(other).args.args)}])"
    source = module_source(course.with_needs([other]))
    return f"{source}\n_other = {other.name}\ndef {exercise.name}(*a, **k):\n    return {call}"


def docstring_examples(exercise: Exercise) -> list[doctest.Example]:
    return doctest.DocTestParser().get_examples(ast.get_docstring(own_function(exercise)) or "")
