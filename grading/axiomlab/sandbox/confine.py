"""Linux's means of confinement: Landlock for files, seccomp for system calls, rlimits for memory."""

import ctypes
import errno
import os
import resource
import signal
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from .limits import MEMORY_MB

NOBODY = 65534

_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS, _SECCOMP_MODE_FILTER = 1, 22, 38, 2
_CLONE_THREAD, _MAP_SHARED, _F_GETFD, _F_GETFL, _LAST_HARMLESS_ADVICE = 0x10000, 1, 1, 3, 25

_ALLOWED = """
    read readv pread64 write writev close lseek getdents64 getcwd chdir
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat
    brk munmap mremap mprotect futex set_robust_list rseq sched_yield sched_getaffinity
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall exit exit_group
    clock_gettime clock_getres gettimeofday time times getrusage clock_nanosleep nanosleep select pselect6
    getpid gettid getuid geteuid getgid getegid getrandom uname sysinfo
"""

_libc = ctypes.CDLL(None, use_errno=True)
_libc.prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]


class _Filter(ctypes.Structure):
    _fields_ = (("instructions", ctypes.c_ushort), ("code", ctypes.c_char_p))


def only_read(paths: Iterable[Path]) -> None:
    """From now on this process and its children can read these paths, and write nothing."""
    from landlock import FSAccess, Ruleset

    ctypes.set_errno(0)  # the package takes any leftover errno for its own
    rules = Ruleset()
    for path in paths:
        rules.allow(path, rules=FSAccess.READ_FILE | (FSAccess.READ_DIR if path.is_dir() else 0))
    rules.apply()


def system_call_filter() -> Callable[[], None]:
    """Compile the allow-list once. The function returned puts it in force."""
    import pyseccomp as seccomp

    def masked(argument: int, mask: int, value: int) -> seccomp.Arg:
        return seccomp.Arg(argument, seccomp.MASKED_EQ, mask, value)

    writing = os.O_ACCMODE | os.O_CREAT | os.O_TRUNC
    conditional = [
        ("open", masked(1, writing, 0)),
        ("openat", masked(2, writing, 0)),
        ("mmap", masked(3, _MAP_SHARED, 0)),  # shared memory can outlive its mapping, and so dodge the limit
        ("madvise", seccomp.Arg(2, seccomp.LE, _LAST_HARMLESS_ADVICE)),
        ("clone", masked(0, _CLONE_THREAD, _CLONE_THREAD)),
        ("fcntl", seccomp.Arg(1, seccomp.EQ, _F_GETFD)),
        ("fcntl", seccomp.Arg(1, seccomp.EQ, _F_GETFL)),
        ("prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0)),  # read its own limits
    ]
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EACCES))
    for name, *conditions in [*((name,) for name in _ALLOWED.split()), *conditional]:
        rules.add_rule(seccomp.ALLOW, name, *conditions)
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # its flags cannot be checked; libc then uses clone
    with suppress(OSError):  # libseccomp before 2.5 cannot sort rules into a tree, which loads faster
        rules.set_attr(seccomp.Attr.CTL_OPTIMIZE, 2)
    # Conda's Python has no `os.memfd_create`.
    with open(_libc.memfd_create(b"filter", 0), "r+b", buffering=0) as file:
        rules.export_bpf(file)
        file.seek(0)
        code = file.read()
    header = _Filter(len(code) // 8, code)
    _prctl(_PR_SET_NO_NEW_PRIVS, 1)
    return lambda: _prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(header))


def limit_resources() -> None:
    """Each child inherits the limits, and has that much memory beyond what this process holds now."""
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    most = in_use + (MEMORY_MB << 20)
    resource.setrlimit(resource.RLIMIT_AS, (most, most))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def die_with_parent() -> None:
    """A change of user undoes this, so that must come first."""
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def become_nobody() -> None:
    os.setgroups([])
    os.setgid(NOBODY)
    os.setuid(NOBODY)


def _prctl(option: int, first: int, second: int = 0) -> None:
    if _libc.prctl(option, first, second, 0, 0):
        raise OSError(ctypes.get_errno(), f"prctl({option}) failed")
