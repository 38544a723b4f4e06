"""The process that runs the student's code for check.py, and reports in lines of JSON.

It announces each step, a top-level statement or a call, before taking it. If a step hangs, faulthandler's
thread ends the process: that needs no signal, and works inside C code and under a bare `except`. The next
worker is told how that step ended, and goes on from there.
"""

import faulthandler
import json
import os
import sys
import time
import traceback
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..outcome import Outcome
from ..program import Program
from ..statements import STATEMENT_SECONDS, Statement
from ..student import ask_locally
from .load import load
from .outline import FOLDER, Outline, Task
from .trial import try_exercise
from .verdict import Verdict, too_slow
from .work import Work, in_grader

IMPORT_SECONDS = 60
MEMORY_BYTES = 2**30  # with the libraries, so somewhat more than the grader allows


class Watchdog:
    """Ends the process when the time is up. Importing a library, slow on a first run, is not counted."""

    def __init__(self, trace_file: str) -> None:
        self._trace = open(trace_file, "w")  # noqa: SIM115
        self._seen: set[str] = set()
        self._seconds = self._used = self._since = 0.0
        faulthandler.enable(self._trace, all_threads=False)
        sys.meta_path.insert(0, self)

    def allow(self, seconds: float) -> None:
        self._seconds, self._used = seconds, 0.0

    def start(self) -> None:
        self._since = time.process_time()
        # The extra second is for a busy computer, as this timer cannot count CPU time.
        faulthandler.dump_traceback_later(max(self._seconds - self._used, 0) + 1, file=self._trace, exit=True)

    def stop(self) -> bool:
        """Whether the time is used up. What runs next, such as a returned function, is still watched."""
        self._used += time.process_time() - self._since
        faulthandler.dump_traceback_later(2 * self._seconds + 1, file=self._trace, exit=True)
        return self._used > self._seconds

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name not in self._seen:
            self._seen.add(name)
            self.start()


class Worker:
    def __init__(self, job: dict[str, Any]) -> None:
        self._job, self._stopped = job, job["stopped"]
        self._channel = os.fdopen(os.dup(1), "w", encoding="ascii", buffering=1)
        silence = os.open(os.devnull, os.O_WRONLY)
        os.dup2(silence, 1)
        os.dup2(silence, 2)
        self._watchdog = Watchdog(job["trace"])

    def tell(self, **message: Any) -> None:
        self._channel.write(json.dumps(message) + "\n")

    def run(self) -> None:
        outline = Outline.read()
        program, notes = load(Work.read(Path(self._job["path"])), outline, self._excuse)
        self.tell(notes=notes)
        for name in self._job["names"]:
            self.tell(step="")
            self._watchdog.allow(IMPORT_SECONDS)
            self._watchdog.start()
            self.tell(verdict=asdict(self._try(outline.task(name), program)))

    def _excuse(self, step: str, statement: Statement) -> str:
        if stopped := self._stopped.get(step):
            return f"It was left out, because it {stopped['message']}"
        # The first import of pyplot lists every font on the computer.
        seconds = IMPORT_SECONDS if in_grader(statement.imports.partition(".")[0]) else STATEMENT_SECONDS
        self.tell(step=step, seconds=seconds)
        self._watchdog.allow(seconds)
        self._watchdog.start()
        return ""

    def _try(self, task: Task, program: Program) -> Verdict:
        ask_program, count = ask_locally(program), 0

        def ask(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Outcome:
            nonlocal count
            count += 1
            step = f"{task.name} {count}"
            if stopped := self._stopped.get(step):
                return Outcome(**stopped | {"message": f"`{name}` {stopped['message']}"})
            self.tell(step=step, seconds=task.seconds)
            self._watchdog.start()
            outcome = ask_program(name, args, kwargs)
            if self._watchdog.stop():
                return Outcome("time", message=f"`{name}` {too_slow(task.seconds)}")
            return outcome

        return try_exercise(task, program, ask, lambda: self._watchdog.allow(task.seconds))


def main() -> None:
    worker = Worker(json.load(sys.stdin))
    os.chdir(FOLDER)  # the data files are read by name
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    try:
        worker.run()
    except Exception:
        worker.tell(fault=traceback.format_exc())
    os._exit(0)  # a thread that the student started must not keep us waiting
