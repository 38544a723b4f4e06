"""The warm parent: started by exec, it loads the libraries and forks a child on request.

It never holds staff code, cases or a submission, so a child finds none of them in its memory.
"""

import gc
import os
import signal
import site
import socket
import sys
from collections.abc import Callable
from pathlib import Path
from typing import IO, NoReturn

from . import child, packages
from .rehearsal import rehearse

FORK, END, READY = b"f", b"e", b"!"


def main(role: str, isolation: str, level: str, folder: str, jail: str) -> None:
    packages.preload(int(level))
    gc.enable()
    site.setquit()
    sys.argv[:] = [""]
    modules = packages.importable()
    if role == "alone":
        packages.restrict_imports(modules)
        _serve_alone(Path(folder))
    enter = _confine_parent(isolation, [*packages.readable(modules), Path(folder)], jail)
    packages.restrict_imports(modules)
    rehearse(Path(folder))
    gc.freeze()  # or each child's collector would touch, and so copy, every page
    _fork_on_request(socket.socket(fileno=os.dup(0)), enter, Path(folder))


def _confine_parent(isolation: str, readable: list[Path], jail: str) -> Callable[[], None]:
    """Do the part of the confinement that children inherit, and return the part that each does itself."""
    from . import confine

    enforce_filter = confine.system_call_filter() if isolation != "none" else None
    confine.limit_resources()
    if isolation == "landlock":
        confine.only_read(readable)
    if isolation == "jail":
        os.chroot(jail)
        os.chdir("/")

    def enter() -> None:
        if isolation == "jail":
            confine.become_nobody()
        confine.die_with_parent()
        if enforce_filter:
            enforce_filter()

    return enter


def _fork_on_request(control: socket.socket, enter: Callable[[], None], folder: Path) -> NoReturn:
    while True:
        request, descriptors, _, _ = socket.recv_fds(control, 16, 1)
        if request == FORK:
            answer = os.fork()
            if answer == 0:
                _be_child(descriptors[0], enter, folder)
            os.close(descriptors[0])
        elif request.startswith(END):
            # Only now is the child reaped, so the judge never watches a number that has been reused.
            pid = int(request[1:])
            os.kill(pid, signal.SIGKILL)
            answer = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        else:
            os._exit(0)
        control.send(b"%d" % answer)


def _be_child(channel: int, enter: Callable[[], None], folder: Path) -> NoReturn:
    try:
        # Standard output is the null device. The channel is the only other descriptor that stays.
        os.dup2(channel, 3)
        os.dup2(1, 0)
        os.dup2(1, 2)
        os.closerange(4, 1 << 16)
        enter()
    except BaseException as error:
        os.write(3, repr(error).encode())
    else:
        _serve(open(3, "rb"), open(3, "wb", closefd=False), folder)  # noqa: SIM115
    finally:
        os._exit(1)


def _serve_alone(folder: Path) -> NoReturn:
    """Without `fork`, this process is the child, and speaks through the standard streams it was given."""
    reader, writer = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
    null = os.open(os.devnull, os.O_RDWR)
    for standard in range(3):
        os.dup2(null, standard)
    _serve(reader, writer, folder)


def _serve(reader: IO[bytes], writer: IO[bytes], folder: Path) -> NoReturn:
    os.chdir(folder)
    writer.write(READY)
    writer.flush()
    child.serve(reader, writer, folder)
    os._exit(0)
