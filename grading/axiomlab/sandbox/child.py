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

from .wire import Broken, Load, Loaded, Peer, Reached, Request, encode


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
        sys.path += [str(folder)] * load.own_files
        judge.program = Program.named(load.module, [Cell(*cell) for cell in load.cells], folder)
        judge.send(encode(Loaded(_run_top_level(judge, load))))
        with judge.program.forbidding(load.off_limits):
            while isinstance(request := judge.receive(), Request):
                judge.serve(request)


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
            judge.send(encode(Reached(index)))
            notes.append(program.run(statement))
        if statement.binds:
            program.replace(served)
    return [note for note in notes if note]
