"""The judge's side of the conversation with one process. It trusts nothing that it reads."""

import signal
from contextlib import suppress
from typing import Any

from axiomlab.kit.outcome import Ending, NoAnswer, Outcome
from axiomlab.kit.plain import Function, pack
from axiomlab.kit.show import cut

from .host import Process, SandboxFault
from .limits import HELD_MB, MEMORY_MB, MESSAGE_MB, THREADS, TRAFFIC_MB
from .meter import Growth, Meter
from .wire import Batch, Broken, Message, Peer, Reply, Returned, Stopped, decode, encode

OUT_OF_MEMORY = f"ran past the memory limit of {MEMORY_MB} MB"


class Remote(Peer):
    def __init__(self, process: Process, growth: Growth) -> None:
        super().__init__(process.reader, process.writer)
        self.meter = Meter(process.pid)
        self.borrowed = 0
        self._process, self._growth = process, growth
        self._exit_code: int | None = None
        self._seconds = 0.0
        self._traffic = 0

    @property
    def alive(self) -> bool:
        return self._exit_code is None

    def allow(self, seconds: float) -> None:
        self._seconds, self._traffic = seconds, 0
        self.meter.allow(seconds)

    def send(self, data: bytes) -> None:
        self.meter.waiting = True
        self.meter.sent += 1
        super().send(data)

    def read(self, size: int) -> bytes:
        self._traffic += size
        if size > MESSAGE_MB << 20 or self._traffic > TRAFFIC_MB << 20:
            raise Broken(f"sent more than the limit of {MESSAGE_MB} MB at once or {TRAFFIC_MB} MB in all")
        if self._growth.excessive(size):
            raise Broken(f"sent answers that take up more than the limit of {HELD_MB} MB")
        self.meter.waiting = True
        data = super().read(size)
        self.meter.waiting = False
        return data

    def borrow(self, number: int) -> Function:
        self.borrowed += 1
        return super().borrow(number)

    def call(self, target: str | int, /, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().call(target, *args, **kwargs)
        except Broken as error:
            raise NoAnswer(self.lost(error)) from None

    def exchange(self, request: bytes) -> Reply:
        return _tidied(super().exchange(request))

    def exchange_all(self, requests: list[bytes]) -> list[Reply]:
        """The replies to as many of the requests as the process answers in one go."""
        self.send(encode(Batch(requests)))
        batch = self.receive()
        if not isinstance(batch, Batch):
            raise Broken
        return [_tidied(decode(part)) for part in batch.parts[: len(requests)]]

    def answer(self, target: str | int, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Outcome:
        try:
            return Outcome("returned", pack(self.lent[int(target)](*args, **kwargs), self.lend))
        except NoAnswer as stop:  # from staff code in another process, whose lines must stay there
            message = stop.outcome.message.removeprefix("Your function raised ")
            return Outcome("raised", message=message, error_types=stop.outcome.error_types)
        except SandboxFault:
            raise
        except Exception as error:
            message = f"the function that you were given refused its arguments: {cut(repr(error), 200)}"
            return Outcome("raised", message=message, error_types=["ValueError"])

    def error_for(self, outcome: Outcome) -> Exception:
        return NoAnswer(outcome)

    def lost(self, error: Broken, subject: str = "Your function") -> Outcome:
        """End a process that has stopped making sense, and say what it did."""
        code = self.close()
        if self.meter.excess == "stalled":
            raise SandboxFault("the machine was too busy to run the student's code")
        ending: Ending = "crashed"
        if self.meter.excess == "time":
            ending, what = (
                "time",
                f"ran past the time limit of {self._seconds:g} second{'s' * (self._seconds != 1)}",
            )
        elif self.meter.excess == "memory":
            ending, what = "memory", OUT_OF_MEMORY
        elif self.meter.excess == "threads":
            what = f"started more than the limit of {THREADS} threads"
        elif error.args:
            what = error.args[0]
        elif code >= 0:
            what = f"ended the Python process (exit code {code})"
        else:
            what = f"crashed Python ({signal.strsignal(-code)})"
        return Outcome(ending, message=f"{subject} {what}.")

    def close(self) -> int:
        if self._exit_code is None:
            self._exit_code = -1
            self.meter.stop()
            try:
                self._exit_code = self._process.end()
            finally:
                for stream in (self._process.reader, self._process.writer):
                    with suppress(OSError):
                        stream.close()
        return self._exit_code


def _tidied(reply: Message) -> Reply:
    if isinstance(reply, Returned):
        reply.printed = reply.printed and cut(reply.printed, 1200)
        return reply
    if not isinstance(reply, Stopped) or reply.outcome.ending == "returned":
        raise Broken
    outcome = reply.outcome
    outcome.value = None
    outcome.message, outcome.printed = cut(outcome.message, 1200), cut(outcome.printed, 1200)
    outcome.trace = [cut(line, 400) for line in outcome.trace[:8]]
    if outcome.ending == "memory":
        outcome.message = f"Your function {OUT_OF_MEMORY}."
    return reply
