"""Chooses the strongest isolation that this machine offers."""

import ctypes
import os
import sys
from typing import Literal

from axiomlab.errors import Refusal

# "landlock" and "jail" both add seccomp. "none" is a separate process with time and memory limits.
Isolation = Literal["landlock", "jail", "none"]

_NO_SANDBOX = """\
this machine cannot confine students' code, which needs Linux with libseccomp, and either Landlock or root.
Grade in a container. Build it once, in the axiomlab repository:

    docker build -t axiomlab .

Then, from the folder that holds the submissions (and your course, if you have your own):

    docker run --rm --network none -v "$PWD":/class axiomlab {command}

Or, only if you trust every submission with your files, add --no-sandbox."""


def can_fork() -> bool:
    return sys.platform == "linux" and hasattr(os, "fork")  # macOS's BLAS does not survive a fork


def strongest() -> Isolation:
    if not (can_fork() and _has_seccomp()):
        return "none"
    return "landlock" if _has_landlock() else "jail" if os.geteuid() == 0 else "none"


def required(command: str = "grade ...") -> Isolation:
    """The isolation for students' code; a refusal if there is none."""
    isolation = strongest()
    if isolation == "none":
        raise Refusal(_NO_SANDBOX.format(command=command))
    return isolation


def _has_seccomp() -> bool:
    try:
        ctypes.CDLL("libseccomp.so.2")
    except OSError:
        return False
    return True


def _has_landlock() -> bool:
    import landlock

    ctypes.set_errno(0)  # the package takes any leftover errno for its own
    try:
        return bool(landlock.landlock_abi_version() >= 1)
    except (OSError, ValueError):
        return False
