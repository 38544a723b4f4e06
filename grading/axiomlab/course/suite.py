"""Imports an exercise's test files."""

import sys
from pathlib import Path
from types import ModuleType

from axiomlab.kit.claims import use_settings

from .bank import Course
from .percent import read_text

_COURSE_PACKAGES = ("support", "solutions")
_entered: list[str] = []


def enter(course: Course) -> None:
    """Make this course's `support` and `solutions` importable, in place of another course's."""
    use_settings()
    folders = [str(course.support.parent), str(course.root)]
    if folders == _entered:
        return
    for name in [name for name in sys.modules if name.partition(".")[0] in _COURSE_PACKAGES]:
        del sys.modules[name]
    sys.path[:] = [*folders, *(folder for folder in sys.path if folder not in _entered)]
    _entered[:] = folders


def import_tests(course: Course, path: Path) -> ModuleType:
    enter(course)
    module = ModuleType(f"{path.parents[1].name}.{path.stem}")
    module.__file__ = str(path)
    exec(compile(read_text(path), path, "exec"), vars(module))
    return module
