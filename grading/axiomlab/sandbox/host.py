"""Starts and ends students' processes."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from axiomlab.cache import cache_folder
from axiomlab.process import ONE_THREAD

from .isolation import Isolation, can_fork
from .packages import PERMITTED, location
from .parent import END, FORK, READY

# Imports make little garbage. The parent has one thread and children are reseeded, so the handlers that
# `threading`, `logging` and `random` would run at each fork have nothing to mend.
_START = """
import gc, os, sys
gc.disable()
os.register_at_fork = lambda **handlers: None
sys.path += sys.argv[6:]
from axiomlab.sandbox.parent import main
main(*sys.argv[1:6])
"""


class SandboxFault(Exception):
    """The sandbox itself failed. It is never the student's doing, and never their zero."""


@dataclass
class Process:
    pid: int
    reader: IO[bytes]
    writer: IO[bytes]
    end: Callable[[], int]  # kills it, and returns its exit code


class Sandbox:
    """Warm parents, and the one folder of a student's own files that their children may read.

    So it serves one submission at a time: each worker has its own.
    """

    def __init__(self, isolation: Isolation) -> None:
        self.isolation = isolation
        self._jail = None
        if isolation == "jail":
            from .jail import jail

            self._jail = jail()
        self._folder = Path(
            tempfile.mkdtemp(prefix="axiomlab-", dir=self._jail and self._jail / "own")
        ).resolve()
        self._files: Mapping[str, bytes] = {}
        self._parents: dict[int, tuple[subprocess.Popen[bytes], socket.socket]] = {}
        self.close = weakref.finalize(self, _clean_up, self._parents, self._folder)
        _sandboxes.add(self)

    def furnish(self, files: Mapping[str, bytes]) -> None:
        """Make the folder hold these files, by relative path, and no others."""
        if files == self._files:
            return
        self._files = {"": b""}  # matches no submission, should writing fail half-way
        for old in self._folder.iterdir():
            shutil.rmtree(old) if old.is_dir() else old.unlink()
        for name, content in files.items():
            path = (self._folder / name).resolve()
            if not path.is_relative_to(self._folder):
                raise SandboxFault(f"{name!r} is not a relative path")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        self._files = files

    def warm(self, level: int) -> None:
        """Have a parent load its libraries, without waiting for it."""
        if can_fork() and level not in self._parents:
            ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
            with theirs:
                self._parents[level] = (
                    self._launch("parent", level, theirs.fileno(), subprocess.DEVNULL),
                    ours,
                )

    def start(self, level: int) -> Process:
        if self._jail:
            for path in (self._folder, *self._folder.rglob("*")):
                path.chmod(0o755)
        process = self._fork(level) if can_fork() else self._spawn(level)
        if (first := process.reader.read(1)) != READY:
            cause = (first + process.reader.read()).decode(errors="replace")
            process.end()
            raise SandboxFault(f"a confined process did not start: {cause}")
        return process

    def _fork(self, level: int) -> Process:
        self.warm(level)
        ours, theirs = socket.socketpair()
        with ours, theirs:
            pid = self._tell(level, FORK, theirs.fileno())
            reader, writer = ours.makefile("rb"), ours.makefile("wb")
        return Process(pid, reader, writer, lambda: self._tell(level, END + b"%d" % pid))

    def _tell(self, level: int, request: bytes, *descriptors: int) -> int:
        try:
            control = self._parents[level][1]
            socket.send_fds(control, [request], descriptors)
            return int(control.recv(32))
        except (OSError, ValueError, KeyError) as error:
            # The next request starts a new parent.
            cause = _stop(*self._parents.pop(level)) if level in self._parents else ""
            raise SandboxFault(f"the sandbox's parent process stopped: {cause}") from error

    def _spawn(self, level: int) -> Process:
        child = self._launch("alone", level, subprocess.PIPE, subprocess.PIPE)
        assert child.stdout and child.stdin

        def end() -> int:
            child.kill()
            return child.wait()

        return Process(child.pid, child.stdout, child.stdin, end)

    def _launch(self, role: str, level: int, stdin: Any, stdout: Any) -> subprocess.Popen[bytes]:
        folder = Path("/own", self._folder.name) if self._jail else self._folder
        needed = ("axiomlab", "msgspec", "landlock", "pyseccomp", *PERMITTED)
        homes = dict.fromkeys(str(path.parent) for name in needed if (path := location(name)))
        arguments = [role, self.isolation, str(level), str(folder), str(self._jail), *homes]
        return subprocess.Popen(
            [sys.executable, "-S", "-P", "-c", _START, *arguments],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE if role == "parent" else subprocess.STDOUT,
            env=_environment(),
            cwd=self._folder.anchor,
            start_new_session=True,
        )


_sandboxes: weakref.WeakSet[Sandbox] = weakref.WeakSet()


def close_all() -> None:
    """For a process that is about to exit abruptly."""
    for sandbox in list(_sandboxes):
        sandbox.close()


def _environment() -> dict[str, str]:
    """Nothing of the TA's, but what Python and BLAS need to run on this machine."""
    inherited = ("SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
    return {
        **{name: os.environ[name] for name in inherited if name in os.environ},
        **ONE_THREAD,
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "PYTHONWARNINGS": "ignore",
        "MALLOC_ARENA_MAX": "1",  # or each thread would reserve 64 MB of the memory limit
        "LD_BIND_NOW": "1",  # or every child would look up the same symbols
        "MPLBACKEND": "Agg",
        "MPLCONFIGDIR": str(cache_folder() / "matplotlib"),
        "PATH": os.defpath,
    }


def _stop(parent: subprocess.Popen[bytes], control: socket.socket) -> str:
    """End a parent, and with it its children. Returns the last of what it wrote."""
    control.close()
    parent.kill()
    return parent.communicate()[1].decode(errors="replace")[-2000:]


def _clean_up(parents: dict[int, tuple[subprocess.Popen[bytes], socket.socket]], folder: Path) -> None:
    while parents:
        _stop(*parents.popitem()[1])
    shutil.rmtree(folder, ignore_errors=True)
