"""The student's side of the conversation. Nothing here is trusted once their code has run."""

import builtins
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from axiomlab.kit.outcome import Outcome
from axiomlab.kit.plain import bare_formula
from axiomlab.kit.program import Program
from axiomlab.kit.statements import Cell

from .limits import MESSAGE_MB
from .top_level import TopLevel
from .wire import Batch, Broken, Load, Loaded, Peer, Request, decode, encode


class _Judge(Peer):
    program: Program

    def answer(self, target: str | int, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Outcome:
        if isinstance(target, int):
            return self.program.attempt(self.lent[target], args, kwargs, self.lend)
        return self.program.call(target, args, kwargs, self.lend)

    def error_for(self, outcome: Outcome) -> Exception:
        known = (getattr(builtins, name) for name in outcome.error_types if hasattr(builtins, name))
        return next(known, RuntimeError)(outcome.message)


def serve(reader: IO[bytes], writer: IO[bytes], folder: Path) -> None:
    judge = _Judge(reader, writer, bare_formula)
    with suppress(Broken):
        load = judge.receive()
        assert isinstance(load, Load)
        own = folder if load.own_files else None
        sys.path += [str(own)] if own else []
        judge.program = Program.named(load.module, [Cell(*cell) for cell in load.cells], own)
        notes = TopLevel(judge.program, load, judge).run()
        unstarted = {name: judge.answer(name, (), {}).message for name in judge.program.empty}
        judge.send(encode(Loaded(notes, unstarted)))
        with judge.program.forbidding(load.off_limits):
            while isinstance(message := judge.receive(), Request | Batch):
                judge.serve(message) if isinstance(message, Request) else _serve_batch(judge, message)


def _serve_batch(judge: _Judge, batch: Batch) -> None:
    """Stops at the first call that does not return, and before the replies grow too large."""
    replies: list[bytes] = []
    room = MESSAGE_MB << 19
    for request in map(decode, batch.parts):
        assert isinstance(request, Request)
        outcome, reply = judge.reply_to(request)
        room -= len(reply)
        replies += [reply] * (room > 0)
        if outcome.ending != "returned" or room <= 0:
            break
    judge.send(encode(Batch(replies)))
