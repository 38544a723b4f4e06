"""Runs the student's top level under the grader's rules."""

import builtins
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..program import Program, reseed
from ..statements import Statement, split
from .outline import FOLDER, Outline
from .work import Work, in_grader


class _Module(Program):
    def _is_own(self, file: str) -> bool:
        """The checks lie in the student's folder too."""
        return super()._is_own(file) and not Path(file).is_relative_to(FOLDER / "checks")


def load(
    work: Work, outline: Outline, excuse: Callable[[str, Statement], str] = lambda *_: ""
) -> tuple[Program, list[str]]:
    """The program, and notes on its top level. `excuse` may give a reason to skip each named step."""
    program = _Module.named(outline.module, work.cells, FOLDER)
    _limit_imports({outline.module, *(path.relative_to(FOLDER).parts[0] for path in work.helpers(outline))})
    notes: list[str] = []
    running: list[tuple[str, Statement]] = []

    @contextmanager
    def step(name: str, statement: Statement) -> Iterator[str]:
        running.append((name, statement))
        yield excuse(name, statement)
        running.pop()
        if running:  # back in the statement that imported a helper module
            excuse(*running[-1])

    usual, program.around_helper = program.around_helper, lambda statement: step(statement.place, statement)
    reseed()
    for index, statement in enumerate(split(work.cells)):
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            vars(pyplot)["show"] = program.ignored("plt.show()")
        with step(f"statement {index}", statement) as reason:
            notes.append(program.lose(statement, reason) if reason else program.run(statement))
    program.around_helper = usual
    return program, [note for note in (*notes, *program.helper_notes) if note]


def _limit_imports(own_files: set[str]) -> None:
    """Keep from the student's modules, and only from them, the packages that the grader lacks."""
    own = {name.removesuffix(".py") for name in own_files}
    plain_import = builtins.__import__

    def limited(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        if not level and str((globals or {}).get("__name__")).partition(".")[0] in own:
            package = name.partition(".")[0]
            # C code imports with its caller's globals too, but then the caller does not name the module.
            if not (in_grader(package) or package in own) and name in sys._getframe(1).f_code.co_names:
                raise ModuleNotFoundError(
                    f"No module named '{package}' in the grader, which has only NumPy, SciPy, Matplotlib "
                    "and the standard library"
                )
        return plain_import(name, globals, locals, fromlist, level)

    builtins.__import__ = limited
