"""Lets nbgrader's test cells ask the course's grader. It holds no test and no answer; leave it as it is."""

# A copy travels with the notebook and runs in its kernel, so it may use only the standard library.
# axiomlab need not be installed there, and must not be if students share the kernel's Python.

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NoReturn


class _Points(float):
    """nbgrader reads a score from its text, which `%precision` would round."""

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(float(self)))


def score(shell: Any, assignment: str, exercise: str) -> None:
    """The first call grades every exercise, in a fresh process."""
    try:
        if not hasattr(shell, "axiomlab_results"):
            shell.axiomlab_results = _grade(assignment)
        points, most, feedback = shell.axiomlab_results[exercise]
    except KeyboardInterrupt:
        _give_up("grading took longer than nbgrader allows a cell; raise c.Execute.timeout")
    except Exception as error:
        _give_up(f"{type(error).__name__}: {error}")
    # nbgrader goes by the first result or error, and gives full marks if there is neither.
    shell.displayhook(_Points(points))
    print(feedback, file=sys.stdout if points == most else sys.stderr)


def _grade(assignment: str) -> Any:
    folder = Path(__file__).parent
    links = (parent / ".axiomlab" / f"{assignment}.json" for parent in folder.parents)
    link = next(filter(Path.is_file, links), None)
    if link is None:
        raise FileNotFoundError(f".axiomlab/{assignment}.json is missing; run `axiomlab release` again")
    python, course = json.loads(link.read_bytes())
    threads = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
    done = subprocess.run(
        [python, "-I", "-m", "axiomlab.platforms.autograde", course, assignment, str(folder)],
        capture_output=True,
        cwd=link.parent,
        env=os.environ | dict.fromkeys(threads, "1"),
    )
    if done.returncode:
        raise RuntimeError(done.stderr.decode(errors="replace"))
    return json.loads(done.stdout.splitlines()[-1])


def _give_up(why: str) -> NoReturn:
    """An error in a cell would be stored as a zero. A dead kernel makes nbgrader report the submission."""
    message = f"axiomlab: NOT GRADED, and not a zero: {Path(__file__).parent}\n{why}\n"
    if os.environ.get("NBGRADER_EXECUTION") != "autograde":
        raise RuntimeError(message)
    os.write(2, message.encode(errors="replace"))
    time.sleep(0.5)  # a thread of the kernel passes it on to nbgrader's log
    os._exit(1)
