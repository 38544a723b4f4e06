"""Enforces limits from outside, where neither a loop in C nor a bare `except` can defeat them."""

import sys
import threading
import time
from collections.abc import Iterator
from typing import Literal

import psutil

from .limits import HELD_MB, MEMORY_MB, THREADS

TICK = 0.05
PRELOADED_MB = 300
STALLED_AFTER = 60  # times the allowance, on the clock

Excess = Literal["time", "memory", "threads", "stalled"]


class Meter:
    """Kills a process that passes a limit. It charges CPU time and sleep, never the wait for a busy CPU."""

    def __init__(self, pid: int) -> None:
        self.waiting = False  # whether the judge is waiting for the process, and not the other way round
        self.sent = 0  # a process that is being answered is not sleeping, though it often waits
        self.excess: Excess | None = None
        self.total = 0.0
        self._pid = pid
        self._allowance = [float("inf")]
        self._ticks = self._watch()
        _clock.add(self._ticks)

    def allow(self, seconds: float) -> None:
        """Start a new allowance. A new list tells the watching thread so, at no cost in system calls."""
        self._allowance = [seconds]

    def stop(self) -> None:
        _clock.remove(self._ticks)

    def _watch(self) -> Iterator[None]:
        yield  # most processes end before they need looking at
        try:
            process = psutil.Process(self._pid)
            for excess in self._excesses(process):
                if excess:
                    self.excess = excess
                    process.kill()
                    return
                yield
        except psutil.NoSuchProcess:
            return

    def _excesses(self, process: psutil.Process) -> Iterator[Excess | None]:
        allowance, used, waited, cpu = None, 0.0, 0.0, sum(process.cpu_times()[:2])
        sent = self.sent
        while True:
            yield None
            silent, sent = self.waiting and sent == self.sent, self.sent
            with process.oneshot():
                before, cpu = cpu, sum(process.cpu_times()[:2])
                # Elsewhere a sleeping process is also reported as running.
                asleep = sys.platform != "linux" or process.status() == psutil.STATUS_SLEEPING
                memory, threads = process.memory_info().rss, process.num_threads()
            if memory > (MEMORY_MB + PRELOADED_MB) << 20:
                yield "memory"
            if threads > THREADS:
                yield "threads"
            charge = max(cpu - before, TICK * (silent and asleep))
            self.total += charge
            if allowance is not self._allowance:
                allowance, used, waited = self._allowance, 0.0, 0.0
                continue
            used, waited = used + charge, waited + TICK * self.waiting
            if used > allowance[0]:
                yield "time"
            if waited > STALLED_AFTER * allowance[0]:
                yield "stalled"


class Growth:
    """Watches the judge's own memory, as a few bytes of a message can stand for a large object."""

    def __init__(self) -> None:
        self._unchecked = 0
        self._at_first: int | None = None

    def excessive(self, size: int) -> bool:
        """Call before reading `size` more bytes. It looks once a megabyte."""
        self._unchecked += size
        if self._unchecked < 1 << 20:
            return False
        self._unchecked, now = 0, psutil.Process().memory_info().rss
        self._at_first = self._at_first or now
        return now - self._at_first > HELD_MB << 20


class _Clock:
    """One thread advances every meter, and ends when a tick finds none. A thread each would cost more."""

    def __init__(self) -> None:
        self._watches: set[Iterator[None]] = set()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def add(self, watch: Iterator[None]) -> None:
        with self._lock:
            self._watches.add(watch)
            if not (self._thread and self._thread.is_alive()):
                self._thread = threading.Thread(target=self._run, daemon=True)
                self._thread.start()

    def remove(self, watch: Iterator[None]) -> None:
        with self._lock:
            self._watches.discard(watch)

    def _run(self) -> None:
        while True:
            time.sleep(TICK)
            with self._lock:
                if not self._watches:
                    self._thread = None
                    return
                for watch in self._watches:
                    next(watch, None)


_clock = _Clock()
