"""Runs the public checks in a worker process, and in a new one whenever the student's code ends it."""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

from ..show import cut
from .outline import FOLDER, Stop
from .verdict import Verdict, too_slow
from .work import Work

# -P and the last place on the path keep a student's random.py or numpy.py from hiding a library.
_START = "import sys; sys.path.append(sys.argv[1]); from checks.kit.check.worker import main; main()"
_ONE_THREAD = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_FAULT = (
    "The checks themselves went wrong. Unzip the checks folder again; if that fails, tell the course staff."
)


class Run:
    """Iterate over it for each exercise's verdict as it comes; `notes` then holds those on the top level."""

    def __init__(self, work: Work, names: list[str]) -> None:
        self.notes: list[str] = []
        self._work, self._left = work, list(names)
        self._stopped: dict[str, dict[str, Any]] = {}

    def __iter__(self) -> Iterator[Verdict]:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            trace = Path(scratch, "trace.txt")
            while self._left:
                last = yield from self._listen(trace)
                if not self._left:
                    return
                dump = trace.read_text(errors="replace") if trace.exists() else ""
                if not last.get("step") or last["step"] in self._stopped:
                    raise Stop(f"{_FAULT}\n{dump}")
                self._stopped[last["step"]] = self._ending(dump, last["seconds"])

    def _listen(self, trace: Path) -> Generator[Verdict, None, dict[str, Any]]:
        """Follow one worker to its end, and return the last step that it announced."""
        job = {
            "path": str(self._work.path),
            "names": self._left,
            "stopped": self._stopped,
            "trace": str(trace),
        }
        settings = {
            "MPLBACKEND": "Agg",
            "PYTHONHASHSEED": "0",
            "HYPOTHESIS_STORAGE_DIRECTORY": str(trace.parent),
        }
        environment = os.environ | settings | dict.fromkeys(_ONE_THREAD, "1")
        command, pipe, last = [sys.executable, "-P", "-c", _START, str(FOLDER)], subprocess.PIPE, {}
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment) as worker:
            assert worker.stdin and worker.stdout
            try:
                with worker.stdin:
                    worker.stdin.write(json.dumps(job).encode())
                for message in (json.loads(line) for line in worker.stdout if line.startswith(b'{"')):
                    if "fault" in message:
                        raise Stop(f"{_FAULT}\n{message['fault']}")
                    if "step" in message:
                        last = message
                    self.notes = message.get("notes", self.notes)
                    if "verdict" in message:
                        self._left.pop(0)
                        yield Verdict(**message["verdict"])
            finally:
                worker.kill()
        return last

    def _ending(self, dump: str, seconds: float) -> dict[str, Any]:
        """The fields of an outcome, from faulthandler's last words."""
        if dump.startswith("Timeout"):
            ending = "time"
            message = too_slow(seconds)
        else:
            ending, message = "crashed", "ended the Python process, by a crash or a call such as os._exit."
        return {"ending": ending, "message": message, "trace": list(self._own_lines(dump))[:6][::-1]}

    def _own_lines(self, dump: str) -> Iterator[str]:
        cells = {cell.name: cell for cell in self._work.cells}
        for file, number, function in dict.fromkeys(re.findall(r'File "(.*)", line (\d+) in (.*)', dump)):
            if file in cells:
                cell = cells[file]
            elif Path(file).parent == FOLDER:
                cell = Work.read(Path(file)).cells[0]
            else:
                continue
            text = "".join(cell.lines[int(number) - 1 : int(number)]).strip()
            yield f"{cell.name}, line {number}, in {function}\n  {cut(text, 200)}"
