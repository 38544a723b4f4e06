"""Follow-through: right answers that stand in for a student's wrong earlier ones."""

import ast
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from axiomlab.course import Course, Exercise
from axiomlab.course.compose import module_source
from axiomlab.kit.expect import to_floats
from axiomlab.kit.plain import Function
from axiomlab.kit.statements import Cell
from axiomlab.kit.uses import definitions, used_by
from axiomlab.sandbox.remote import Remote
from axiomlab.sandbox.submission import Compiled, Submission

from .variants import own_function


def built_on(course: Course, exercise: Exercise, code: Compiled) -> list[str]:
    """Its prerequisites, and any earlier exercise of the assignment that this student's answer uses."""
    names = [other.name for other in course.prerequisites(exercise)]
    used = (used_by(exercise.name, definitions(code.statements)) & course.paths.keys()) - set(names)
    if used:
        listed = _exercises_of(course, code.submission.module)
        earlier = listed[: listed.index(exercise.name)] if exercise.name in listed else []
        names += [name for name in earlier if name in used]
    return names


@lru_cache(16)
def _exercises_of(course: Course, module: str) -> list[str]:
    if module not in course.manifests():
        return []
    return [exercise.name for exercise in course.assignment(module).exercises]


def model_answers(course: Course, names: Sequence[str]) -> Compiled:
    return _compiled(module_source(course.with_needs(map(course.exercise, names))))


@cache
def _compiled(source: str) -> Compiled:
    return Compiled(Submission("answer", [Cell("answer.py", source)]))


def served(staff: Callable[[], Remote], exercise: Exercise, called: set[str]) -> Function:
    """A model answer, run in a process of its own, as its arguments come from a student.

    That process is never restarted, so its one allowance bounds the work that a student can ask of it.
    Their own function may have taken a list for an array, or options beyond those of the spec.
    """
    takes_array = [ast.unparse(p.annotation or p) == "np.ndarray" for p in own_function(exercise).args.args]

    def call(*args: Any, **kwargs: Any) -> Any:
        called.add(exercise.name)
        fitted = (_as_array(value) if wanted else value for value, wanted in zip(args, takes_array))
        return staff().call(exercise.name, *fitted, **kwargs)

    return call


def _as_array(value: Any) -> Any:
    return np.array(value) if isinstance(value, list | tuple) and to_floats(value) is not None else value
