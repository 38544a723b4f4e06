"""A submission, and a session in which one exercise's tests call it."""

import marshal
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from axiomlab.kit.outcome import Outcome
from axiomlab.kit.plain import Function
from axiomlab.kit.show import cut
from axiomlab.kit.statements import STATEMENT_SECONDS, Cell, split

from .host import Sandbox
from .limits import TOP_LEVEL_SECONDS
from .meter import Growth
from .packages import preload_level
from .remote import Remote
from .top_level import TIME_USED_UP
from .wire import (
    Broken,
    Load,
    Loaded,
    Reached,
    Reply,
    Request,
    Returned,
    Skipped,
    Stopped,
    encode,
    request_for,
)

MOST_RELOADS = 8
MOST_NOTES = 30
BATCH_SHARE = 0.2  # of the time allowed, which is lost if the code hangs in a batch


@dataclass(frozen=True)
class Submission:
    module: str  # the name under which its helpers may import it
    cells: Sequence[Cell]
    files: Mapping[str, bytes] = field(default_factory=dict)  # helper modules and data, by relative path


class Unloadable(Exception):
    """The submission's top level cannot be run, even without the statements that stop it."""


class Compiled:
    """A submission ready to load, with what earlier loads have shown about its top level."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.statements = split(submission.cells)
        self.marshalled = marshal.dumps([vars(statement) for statement in self.statements])
        helpers = (text.decode("latin-1") for name, text in submission.files.items() if name.endswith(".py"))
        self.level = preload_level([*(cell.source for cell in submission.cells), *helpers])
        self.announce = False  # each statement, which is slow, and needed only to find one that stops a load
        self.skipped = Skipped()
        self.notes: list[str] | None = None
        self.unstarted: dict[str, str] = {}  # these need no process to answer them

    def skip(self, reached: Reached, reason: str, and_the_rest: bool) -> None:
        if reached.helper:
            self.skipped.helpers[reached.helper] = reason
            if and_the_rest:
                self.skipped.helpers_after = reached.helper
            return
        self.skipped.main[reached.statement] = reason
        for later, statement in enumerate(self.statements):
            if and_the_rest and later > reached.statement and not statement.essential:
                self.skipped.main.setdefault(later, TIME_USED_UP)


class Session:
    """Calls into a fresh process, replaced if it dies. Each distinct call of plain data runs once.

    `served` functions take the place of the submission's own of the same name.
    """

    def __init__(
        self,
        sandbox: Sandbox,
        code: Compiled,
        off_limits: Sequence[str] = (),
        served: Mapping[str, Function] | None = None,
    ) -> None:
        self._sandbox, self._code, self._off_limits = sandbox, code, list(off_limits)
        self._served = dict(served or {})
        self._remote: Remote | None = None
        self._seconds = float(STATEMENT_SECONDS)
        self._batches_work = True
        self._growth = Growth()
        self.answered: dict[bytes, Reply] = {}  # by request
        self.asked: list[bytes] = []  # the requests so far; empty where the call could not be repeated

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        if self._remote:
            self._remote.close()

    def allow(self, seconds: float) -> None:
        """Give the calls that follow this much time between them."""
        self._seconds = seconds
        if self._remote:
            self._remote.allow(seconds)

    def remote(self) -> Remote:
        if not (self._remote and self._remote.alive):
            self._load()
        assert self._remote
        return self._remote

    def ask(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Outcome:
        if name in self._code.unstarted:
            self.asked.append(b"")
            return Outcome("not_started", message=cut(self._code.unstarted[name], 1200))
        lent = list(self._served.values())

        def lend(function: Function) -> int:
            lent.append(function)
            return len(lent) - 1

        request = encode(request_for(name, args, kwargs, lend))
        repeatable = len(lent) == len(self._served)
        if not (repeatable and (reply := self.answered.get(request))):
            remote = self.remote()
            # What an earlier call was lent is withdrawn, or it could be used without being counted.
            remote.lent = lent
            try:
                reply = remote.exchange(request)
            except Broken as error:
                reply = Stopped(remote.lost(error))
        return self._received(request, reply, repeatable)

    def _received(self, request: bytes, reply: Reply, repeatable: bool) -> Outcome:
        assert self._remote
        remote, borrowed = self._remote, self._remote.borrowed
        if isinstance(reply, Returned):
            try:
                outcome = Outcome("returned", remote.unpack(reply.value), printed=reply.printed)
            except Broken as error:
                reply = Stopped(remote.lost(error))
        if isinstance(reply, Stopped):
            outcome = reply.outcome
        # A returned function lives in one process, and a time-out may be due to the calls before it.
        if repeatable and remote.borrowed == borrowed and outcome.ending != "time":
            self.answered[request] = reply
            self.asked.append(request)
        else:
            self.answered.pop(request, None)
            self.asked.append(b"")
        return outcome

    def ask_ahead(self, name: str, requests: Iterable[bytes]) -> None:
        """Make the likely calls of a function in one exchange, which costs far less than many.

        If that goes wrong in any way, nothing is held against the code: the calls are made one by one.
        """
        new = [request for request in dict.fromkeys(requests) if request not in self.answered]
        if len(new) < 2 or name in self._code.unstarted or self._served or not self._batches_work:
            return
        remote = self.remote()
        remote.lent = []
        remote.allow(self._seconds * BATCH_SHARE)
        try:
            self.answered.update(zip(new, remote.exchange_all(new)))
        except Broken:
            self._batches_work = False
            remote.close()
        remote.allow(self._seconds)

    def _load(self) -> None:
        """Start a process and run the top level, again and again without each statement that stops it."""
        for attempt in range(0 if self._code.announce else -1, 2 * MOST_RELOADS):
            remote = self._remote = Remote(self._sandbox.start(self._code.level), self._growth)
            if self._run_top_level(remote, last_chance=attempt >= MOST_RELOADS):
                remote.allow(self._seconds)
                return
        raise Unloadable(f"its top level stopped the process {2 * MOST_RELOADS} times")

    def _run_top_level(self, remote: Remote, last_chance: bool) -> bool:
        code, reached = self._code, Reached(-1)
        announced = len(code.statements) if code.announce else 0
        cells = [(cell.name, cell.source) for cell in code.submission.cells]
        served = {name: remote.lend(function) for name, function in self._served.items()}
        module, own_files = code.submission.module, bool(code.submission.files)
        load = Load(
            module, cells, code.marshalled, code.skipped, self._off_limits, served, own_files, code.announce
        )
        remote.allow(STATEMENT_SECONDS)
        try:
            remote.send(encode(load))
            while not isinstance(message := remote.receive(), Loaded):
                if isinstance(message, Request):
                    remote.serve(message)
                elif not (isinstance(message, Reached) and 0 <= message.statement < announced):
                    raise Broken("sent something that is not an answer")
                elif remote.meter.total > TOP_LEVEL_SECONDS and reached.statement >= 0:
                    last_chance = True
                    raise Broken(f"took the top level past its limit of {TOP_LEVEL_SECONDS} seconds")
                else:
                    reached = message
                    remote.allow(STATEMENT_SECONDS)
        except Broken as error:
            reason = remote.lost(error, "It was left out, because it").message
            if code.announce:
                code.skip(reached, reason, last_chance)
            code.announce = True
            return False
        if code.notes is None:
            code.notes = [cut(note, 700) for note in message.notes[:MOST_NOTES]]
            code.unstarted = message.unstarted
        return True
