"""The student's side of the conversation. Nothing here is trusted once their code has run."""

import builtins
import marshal
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from axiomlab.kit.outcome import Outcome
from axiomlab.kit.plain import bare_formula
from axiomlab.kit.program import Program, reseed
from axiomlab.kit.statements import Cell, Statement

from .limits import MESSAGE_MB
from .wire import Batch, Broken, Load, Loaded, Peer, Reached, Request, decode, encode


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
        judge.send(encode(Loaded(_run_top_level(judge, load))))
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


def _run_top_level(judge: _Judge, load: Load) -> list[str]:
    program, notes = judge.program, []
    served = {name: judge.borrow(number) for name, number in load.served.items()}
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        vars(pyplot)["show"] = program.ignored("plt.show()")
    reseed()
    for index, fields in enumerate(marshal.loads(load.statements)):
        statement = Statement(**fields)
        if index in load.skipped:
            notes.append(program.lose(statement, load.skipped[index]))
        else:
            if load.announce:
                judge.send(encode(Reached(index)))
            notes.append(program.run(statement))
        if served and statement.binds:
            program.replace(served)
    return [note for note in (*notes, *program.helper_notes) if note]
