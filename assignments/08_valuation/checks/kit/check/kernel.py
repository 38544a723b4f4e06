"""The checks inside a notebook. They try the functions that the kernel holds now."""

import _thread
import inspect
import shutil
import signal
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import CodeType
from typing import Any

from hypothesis.configuration import set_hypothesis_home_dir

from ..offlimits import Namespace
from ..outcome import Outcome
from ..program import Program
from ..statements import Cell, split
from ..student import ask_locally
from .experiment import lacking
from .outline import FOLDER, Outline, Stop, Task
from .trial import try_exercise
from .verdict import Verdict, blame, detail, earlier_used, hints, next_task, row, summary, too_slow
from .work import imported, in_grader, started


class _Cells(Program):
    def _trace_line(self, file: str, number: int, function: str) -> str:
        """A kernel's names for its cells mean nothing to a student."""
        return "a cell" + super()._trace_line(file, number, function).removeprefix(Path(file).name)

    def stopped(self, interrupt: KeyboardInterrupt, message: str) -> Outcome:
        return Outcome("time", message=message, trace=self._own_lines(interrupt))


class Checks:
    def __init__(self, namespace: Namespace) -> None:
        self._namespace, self._outline = namespace, Outline.read()
        self._hints_shown: Counter[str] = Counter()

    def check_exercise(self, name: str | int) -> None:
        """Run the public checks of one exercise."""

        def report(task: Task) -> str:
            used = self._used(task)
            return detail(blame(self._try(task), used, map(self._try, map(self._outline.task, used))))

        self._print(name, report)
        self._warn_of_imports()

    def check_all(self) -> None:
        """Run the public checks of every exercise."""
        verdicts: list[Verdict] = []
        for task in self._outline.tasks:
            verdicts.append(blame(self._try(task), self._used(task), verdicts))
            print(row(self._outline, verdicts[-1]))
        print(f"\n{summary(verdicts)}")
        if following := next_task(self._outline, verdicts):
            print(f"\nNext: {following.number}. {following.name}")
        self._warn_of_imports()

    def show_hint(self, name: str | int) -> None:
        """Give a hint, one step further each time."""

        def further(task: Task) -> str:
            self._hints_shown[task.name] += 1
            return hints(task, self._hints_shown[task.name])

        self._print(name, further)

    def ready_for_experiment(self) -> bool:
        if reason := lacking(self._outline, self._started(), self._definitions()):
            print(reason)
        return not reason

    def _print(self, name: Any, text_for: Callable[[Task], str]) -> None:
        try:
            print(text_for(self._outline.task(getattr(name, "__name__", str(name)))))
        except Stop as stop:
            print(stop)

    def _definitions(self) -> dict[str, CodeType]:
        return {name: value.__code__ for name, value in self._namespace.items() if inspect.isfunction(value)}

    def _used(self, task: Task) -> list[str]:
        return earlier_used(self._outline, task.name, self._definitions())

    def _started(self) -> list[str]:
        """A function whose source is lost counts as started."""
        names = []
        for name in (task.name for task in self._outline.tasks if task.name in self._namespace):
            statements = []
            with suppress(OSError, TypeError):
                statements = split([Cell(name, inspect.getsource(self._namespace[name]))])
            if name in started(statements, self._outline) or not any(name in s.binds for s in statements):
                names.append(name)
        return names

    def _warn_of_imports(self) -> None:
        """Colab has many packages that the grader lacks."""
        sources = (source for source in self._namespace.get("In", []) if "def _set_up(" not in source)
        packages = {name for source in sources for name in imported(Cell("", source)) if not in_grader(name)}
        if lacked := sorted(name for name in packages if not Path(f"{name}.py").is_file()):
            print(f"\nYou have imported {', '.join(lacked)}. The grader lacks it, so no answer may need it.")

    def _try(self, task: Task) -> Verdict:
        if task.name not in self._namespace:
            return Verdict(task.name, "not started", f"`{task.name}` is not defined. Run its cell first.")
        if task.name not in self._started():
            return Verdict(task.name, "not started", f"`{task.name}` is not started.")
        program = _Cells(self._namespace)
        ask_program = ask_locally(program)

        def ask(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Outcome:
            expired = threading.Event()

            def interrupt() -> None:
                expired.set()
                _thread.interrupt_main(signal.SIGINT)

            timer = threading.Timer(2 * task.seconds, interrupt)  # with room for a first, slow import
            try:
                timer.start()
                return ask_program(name, args, kwargs)
            except KeyboardInterrupt as stop:
                if not expired.is_set():
                    raise
                return program.stopped(stop, f"`{name}` {too_slow(task.seconds)}")
            finally:
                timer.cancel()

        return try_exercise(task, program, ask, lambda: None)


def install(namespace: Namespace) -> None:
    """Define the notebook's commands, and put the data files where the student's code looks for them."""
    set_hypothesis_home_dir(FOLDER / ".hypothesis")
    checks, outline = Checks(namespace), Outline.read()
    for name in ("check_exercise", "check_all", "show_hint", "ready_for_experiment"):
        namespace[name] = getattr(checks, name)
    for name in outline.data:
        if not Path(name).exists():
            shutil.copyfile(FOLDER / name, name)
    print(f"The checks and hints are ready{', and so are the data' * bool(outline.data)}.")
