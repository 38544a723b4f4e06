"""Staff's own submissions for an exercise: the model answer, named mistakes and second answers."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from types import ModuleType

from axiomlab.course import Course, Exercise
from axiomlab.course.compose import module_source
from axiomlab.course.markers import replace_solutions, solution_lines
from axiomlab.course.percent import read_text
from axiomlab.errors import Refusal
from axiomlab.kit.statements import Cell
from axiomlab.sandbox.submission import Submission

from .staff import Edit, Rewrite


@dataclass(frozen=True)
class Variant:
    name: str
    code: str  # stands in the module in place of the model answer's
    clue: str = ""  # none for a right answer


def staff_submission(course: Course, exercise: Exercise, code: str | None = None) -> Submission:
    """The model answers that an exercise needs, with `code` in place of its own."""
    instead = {} if code is None else {exercise.name: code}
    return Submission("answer", [Cell("answer.py", module_source(course.with_needs([exercise]), instead))])


def variants(exercise: Exercise, tests: ModuleType) -> Iterator[Variant]:
    """The named mistakes and second answers in an exercise's hidden test module."""
    for edit in getattr(tests, "MISTAKES", []):
        yield Variant(edit.name, _edited(exercise, edit), edit.clue)
    for name, value in vars(tests).items():
        if isinstance(value, Rewrite):
            yield Variant(name, _rewritten(exercise, name), value.clue)


def _edited(exercise: Exercise, edit: Edit) -> str:
    count = "\n".join(solution_lines(exercise.marked, exercise.path)).count(edit.old)
    if count != 1:
        raise Refusal(
            f"mistake {edit.name}: {edit.old!r} must stand once in the model answer, not {count} times"
        )

    def change(lines: list[str], indent: str) -> list[str]:
        return ["\n".join(lines).replace(edit.old, edit.new)]

    return replace_solutions(exercise.marked, exercise.path, change)


def _rewritten(exercise: Exercise, name: str) -> str:
    """The stub, then the test file's function under the exercise's name, with the imports that it uses."""
    body = ast.parse(read_text(exercise.tests("hidden"))).body
    function = next(node for node in body if isinstance(node, ast.FunctionDef) and node.name == name)
    function.name, function.decorator_list = exercise.name, []
    names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    for node in names:
        node.id = exercise.name if node.id == name else node.id
    used = {node.id for node in names}
    imports = [
        node
        for node in body
        if isinstance(node, ast.Import | ast.ImportFrom)
        and not (getattr(node, "module", None) or "").startswith("solutions.")
        and any((alias.asname or alias.name.partition(".")[0]) in used for alias in node.names)
    ]
    return "\n\n\n".join([without_function(exercise), *map(ast.unparse, [*imports, function])])


def own_function(exercise: Exercise) -> ast.FunctionDef:
    body = ast.parse(exercise.stub).body
    return next(node for node in body if isinstance(node, ast.FunctionDef) and node.name == exercise.name)


def without_function(exercise: Exercise) -> str:
    """Whatever else the exercise's file gives to students."""
    body = ast.parse(exercise.stub).body
    return "\n\n\n".join(ast.unparse(node) for node in body if getattr(node, "name", "") != exercise.name)
