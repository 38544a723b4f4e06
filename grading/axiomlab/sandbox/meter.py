"""Enforces limits from outside, where neither a loop in C nor a bare `except` can defeat them."""

import sys
import threading
from contextlib import suppress
from typing import Literal

import psutil

from .limits import MEMORY_MB, THREADS

TICK = 0.05
PRELOADED_MB = 300
STALLED_AFTER = 60  # times the allowance, on the clock

Excess = Literal["time", "memory", "threads", "stalled"]


class Meter:
    """Kills a process that passes a limit. It charges CPU time and sleep, never the wait for a busy CPU."""

    def __init__(self, pid: int) -> None:
        self.waiting = False  # whether the judge is waiting for the process, and not the other way round
        self.reads = 0  # a process that is in conversation is not sleeping, though it often waits
        self.excess: Excess | None = None
        self.total = 0.0
        self._pid = pid
        self._allowance = [float("inf")]
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    def allow(self, seconds: float) -> None:
        """Start a new allowance. A new list tells the watching thread so, at no cost in system calls."""
        self._allowance = [seconds]

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _watch(self) -> None:
        if self._stopped.wait(TICK):  # most processes end before they need looking at
            return
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(self._pid)
            self.excess = self._first_excess(process)
            if self.excess:
                process.kill()

    def _first_excess(self, process: psutil.Process) -> Excess | None:
        allowance, used, waited, cpu = None, 0.0, 0.0, sum(process.cpu_times()[:2])
        reads = self.reads
        while not self._stopped.wait(TICK):
            silent, reads = self.waiting and reads == self.reads, self.reads
            with process.oneshot():
                before, cpu = cpu, sum(process.cpu_times()[:2])
                # Elsewhere a sleeping process is also reported as running.
                asleep = sys.platform != "linux" or process.status() == psutil.STATUS_SLEEPING
                if process.memory_info().rss > (MEMORY_MB + PRELOADED_MB) << 20:
                    return "memory"
                if process.num_threads() > THREADS:
                    return "threads"
            charge = max(cpu - before, TICK * (silent and asleep))
            self.total += charge
            if allowance is not self._allowance:
                allowance, used, waited = self._allowance, 0.0, 0.0
                continue
            used, waited = used + charge, waited + TICK * self.waiting
            if used > allowance[0]:
                return "time"
            if waited > STALLED_AFTER * allowance[0]:
                return "stalled"
        return None
