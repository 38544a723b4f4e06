"""Runs a student's code in this process: its top level, then one call at a time."""

import inspect
import io
import linecache
import os
import random
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from .offlimits import Namespace, Watch
from .outcome import Ending, Outcome
from .plain import Function, pack
from .show import cut
from .statements import Cell, Statement, split
from .surroundings import Strictness, import_with

MOST_PRINTED = 1000

# Entered for each top-level statement of a helper module. It gives the reason to skip it, or "".
AroundHelper = Callable[[Statement], AbstractContextManager[str]]

_STANDARD_LIBRARY = os.path.dirname(os.__file__)


class _Printed(io.TextIOBase):
    """Keeps the start of what is printed."""

    text = ""
    encoding = "utf-8"

    @property
    def buffer(self) -> io.BytesIO:
        return io.BytesIO()

    def write(self, text: str) -> int:
        if len(self.text) <= MOST_PRINTED:
            self.text += text[: MOST_PRINTED + 1]
        return len(text)


class Program:
    """A student's functions. `folder` holds their own helper modules."""

    def __init__(self, namespace: Namespace, cells: Iterable[Cell] = (), folder: Path | None = None) -> None:
        self.namespace = namespace
        self.lost: dict[str, str] = {}  # names that a failed statement would have bound, and why it failed
        self.helper_notes: list[str] = []
        self.around_helper: AroundHelper = lambda statement: nullcontext("")
        self._assigned: dict[str, Statement] = {}
        self._empty: dict[str, object] = {}
        self._cells = {cell.name: cell for cell in cells}
        self._folder = folder
        self._watch = Watch(())
        self._waits: list[str] = []
        self._strictness = Strictness()
        for cell in self._cells.values():
            self._strictness.read(cell)

    @classmethod
    def named(cls, name: str, cells: Iterable[Cell], folder: Path | None = None) -> "Program":
        """An empty module that the student's helpers can import as `name`."""
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str((folder or Path()) / f"{name}.py")
        vars(module)["display"] = print  # a notebook has it without an import
        program = cls(vars(module), cells, folder)
        if folder:
            import_with(program._run_helper, program._is_own)
        return program

    @property
    def empty(self) -> set[str]:
        """The functions with no work in them, unless something has since taken their place."""
        return {name for name, function in self._empty.items() if self.namespace.get(name, self) is function}

    def run(self, statement: Statement) -> str:
        """Run one top-level statement. Returns a note for the student, or "" if it went well."""
        self._assigned |= dict.fromkeys(statement.binds, statement)
        with self._quiet():
            remark = self._execute(statement, self.namespace)
            self._strictness.keep()
        return remark

    def _run_helper(self, cell: Cell, module: ModuleType) -> None:
        """A helper module's demo code and slips cost no more than the main module's."""
        self._strictness.read(cell)
        for statement in split([cell]):
            shown, names = replace(statement, cell=Path(cell.name).name), vars(module)
            with self.around_helper(statement) as skipped:
                remark = self.lose(shown, skipped, names) if skipped else self._execute(shown, names)
            if remark:
                self.helper_notes.append(remark)

    def _execute(self, statement: Statement, namespace: Namespace) -> str:
        if statement.code is None:
            return self.lose(statement, statement.error, namespace)
        self._waits.clear()
        try:
            exec(statement.code, namespace)
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt):
                raise
            return self.lose(statement, self._explain(error), namespace)
        if statement.empty:
            self._empty |= {name: namespace.get(name) for name in statement.binds}
        waits, self._waits = self._waits, []
        return note(statement, f"{waits[0]} waits for a person, so it was ignored") if waits else ""

    def lose(self, statement: Statement, reason: str, namespace: Namespace | None = None) -> str:
        """Go on without a statement. A definition that fails does not leave an earlier one in force."""
        for name in statement.binds:
            if not (statement.imports and name in self.lost):  # a helper module's slip is the first cause
                self.lost[name] = note(statement, reason)
            if statement.definition:
                (namespace or self.namespace).pop(name, None)
        return note(statement, reason)

    def replace(self, functions: Mapping[str, Function]) -> None:
        """Put other functions in place of the student's, also in a helper module that defines them."""
        for name, function in functions.items():
            for namespace in self._namespaces():
                own = namespace.get(name)
                if (name in namespace or namespace is self.namespace) and not hasattr(own, "stands_in"):
                    namespace[name] = _called_like(own, function)

    @contextmanager
    def forbidding(self, names: Iterable[str]) -> Iterator[None]:
        self._watch = Watch(names)
        try:
            yield
        finally:
            self._watch.remove()

    @contextmanager
    def turn(self, *, students: bool) -> Iterator[None]:
        """Say whose code runs: only the student's is held to the off-limits names."""
        before, self._watch.students_turn = self._watch.students_turn, students
        try:
            yield
        finally:
            self._watch.students_turn = before

    def call(self, name: str, args: Any, kwargs: Any, lend: Callable[[Function], int]) -> Outcome:
        """Call a function from a fixed global random state. The outcome's value is packed."""
        if name in self.lost and name not in self.namespace:
            return Outcome("raised", message=f"`{name}` could not be defined. {self.lost[name]}")
        if name in self.empty:
            return Outcome("not_started", message=f"`{name}` is not started.")
        if name not in self.namespace:
            return Outcome("not_started", message=f"There is no function named `{name}`.")
        if not callable(self.namespace[name]) and name in self._assigned:
            cause = note(self._assigned[name], "it gives the name another value. Choose a new name there.")
            return Outcome("raised", message=f"`{name}` is not a function after {cause}")
        if self._watch.pending():
            self._watch.install(self._namespaces())
        reseed()
        outcome = self.attempt(self.namespace[name], args, kwargs, lend)
        if self._watch.used:
            used = f"`{self._watch.used[0]}` is off limits here: it would do the exercise for you."
            return Outcome("off_limits", message=used)
        if outcome.error_types[:1] == ["NotImplementedError"] and outcome.trace:
            unfinished = outcome.trace[-1].partition("\n")[0].rpartition(" in ")[2]
            if unfinished == name:
                return Outcome("not_started", message=f"`{name}` still raises NotImplementedError.")
            outcome.ending = "needs_unstarted"
            outcome.message = f"Your function calls `{unfinished}`, which is not started."
        return outcome

    def attempt(self, function: Function, args: Any, kwargs: Any, lend: Callable[[Function], int]) -> Outcome:
        with self._quiet() as printed, self.turn(students=True):
            try:
                outcome = Outcome("returned", pack(function(*args, **kwargs), lend))
            except BaseException as error:
                if isinstance(error, KeyboardInterrupt):
                    raise
                traceback.clear_frames(error.__traceback__)  # frees what ran out of memory
                ending: Ending = "memory" if isinstance(error, MemoryError) else "raised"
                types = [kind.__name__ for kind in type(error).__mro__]
                message = f"Your function raised {self._explain(error)}"
                outcome = Outcome(ending, None, message, types, self._own_lines(error))
        outcome.printed = cut(printed.text, MOST_PRINTED)
        return outcome

    @contextmanager
    def _quiet(self) -> Iterator[_Printed]:
        """No keyboard, screen or debugger, and no entropy but the seeded global generator's."""
        printed, entropy = _Printed(), vars(np.random.bit_generator)
        saved = sys.stdin, sys.stdout, sys.stderr, sys.breakpointhook, entropy.get("randbits")
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), printed, printed
        sys.breakpointhook, entropy["randbits"] = self.ignored("breakpoint()"), random.getrandbits
        try:
            with self._strictness.applied():
                yield printed
        finally:
            sys.stdin, sys.stdout, sys.stderr, sys.breakpointhook, entropy["randbits"] = saved

    def ignored(self, name: str) -> Function:
        """A stand-in for a function that would wait for a person."""
        return lambda *args, **kwargs: self._waits.append(name)

    def _explain(self, error: BaseException) -> str:
        text = traceback.format_exception_only(error)[-1].strip()
        text = cut(text.replace(str(self._folder), ".") if self._folder else text, 400)
        if isinstance(error, RecursionError):
            return f"{text} (the limit is {sys.getrecursionlimit()} nested calls)"
        if isinstance(error, NameError) and (cause := self.lost.get(error.name or "", self.lost.get("*"))):
            return f"{text}, because of {cause}"
        return text

    def _own_lines(self, error: BaseException) -> list[str]:
        lines = []
        for frame, number in traceback.walk_tb(error.__traceback__):
            file = frame.f_code.co_filename
            if frame.f_globals is self.namespace or self._is_own(file):
                lines.append((file, number, frame.f_code.co_name))
        return [self._trace_line(*line) for line in list(dict.fromkeys(reversed(lines)))[:6][::-1]]

    def _trace_line(self, file: str, number: int, function: str) -> str:
        cell = self._cells.get(file)
        text = "".join(cell.lines[number - 1 : number]) if cell else linecache.getline(file, number)
        return (
            f"{file if cell else Path(file).name}, line {number}, in {function}\n  {cut(text.strip(), 200)}"
        )

    def _is_own(self, file: str) -> bool:
        """Python itself may be installed inside the folder."""
        inside = bool(self._folder) and f"{file}{os.sep}".startswith(f"{self._folder}{os.sep}")
        return inside and "site-packages" not in file and not file.startswith(_STANDARD_LIBRARY)

    def _namespaces(self) -> list[Namespace]:
        if not self._folder:
            return [self.namespace]
        modules = [getattr(module, "__dict__", {}) for module in list(sys.modules.values())]
        return [self.namespace, *(names for names in modules if self._is_own(names.get("__file__") or ""))]


def _called_like(own: Any, function: Function) -> Function:
    """`function`, but taking keywords by the names that the student gave their own parameters."""

    def stand_in(*args: Any, **kwargs: Any) -> Any:
        if kwargs:
            with suppress(TypeError, ValueError):
                bound = inspect.signature(own).bind(*args, **kwargs)
                args, kwargs = bound.args, bound.kwargs
        return function(*args, **kwargs)

    vars(stand_in)["stands_in"] = True
    return stand_in


def note(statement: Statement, reason: str) -> str:
    return f"{statement.place} (`{cut(statement.text, 80)}`): {reason}"


def reseed() -> None:
    random.seed(0)
    np.random.seed(0)  # noqa: NPY002
