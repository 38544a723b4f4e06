"""A session in which one exercise's tests call a submission."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from axiomlab.kit.outcome import Outcome
from axiomlab.kit.plain import Function
from axiomlab.kit.show import cut
from axiomlab.kit.statements import STATEMENT_SECONDS

from .host import Sandbox
from .loading import loaded
from .meter import Growth
from .remote import Remote
from .submission import Compiled
from .wire import Broken, Reply, Returned, Stopped, encode, request_for

BATCH_SHARE = 0.2  # of the time allowed, which is lost if the code hangs in a batch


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
            self._remote = loaded(self._start, self._code, self._off_limits, self._served)
            self._remote.allow(self._seconds)
        return self._remote

    def _start(self) -> Remote:
        self._remote = Remote(self._sandbox.start(self._code.level), self._growth)  # so `close` ends it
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
