"""Runs a submission's top level in the child, and says how far it has got if the judge asks."""

import marshal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from axiomlab.kit.program import Program, reseed
from axiomlab.kit.statements import Statement

from .wire import Load, Peer, Reached, encode

TIME_USED_UP = "It was not run, as earlier lines had used up the time."


class TopLevel:
    def __init__(self, program: Program, load: Load, judge: Peer) -> None:
        self._program, self._load, self._judge = program, load, judge
        self._announcing = load.announce
        self._reached = Reached(-1)
        self._time_used_up = False
        program.around_helper = self._around_helper

    def run(self) -> list[str]:
        """Returns notes for the student."""
        program, load, notes = self._program, self._load, []
        served = {name: self._judge.borrow(number) for name, number in load.served.items()}
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            vars(pyplot)["show"] = program.ignored("plt.show()")
        reseed()
        for index, fields in enumerate(marshal.loads(load.statements)):
            statement = Statement(**fields)
            if index in load.skipped.main:
                notes.append(program.lose(statement, load.skipped.main[index]))
            else:
                self._reach(Reached(index))
                notes.append(program.run(statement))
            if served and statement.binds:
                program.replace(served)
        self._announcing = False
        return [note for note in (*notes, *program.helper_notes) if note]

    @contextmanager
    def _around_helper(self, statement: Statement) -> Iterator[str]:
        skipped, importer = self._load.skipped, self._reached
        late = self._time_used_up and not statement.essential
        self._time_used_up |= statement.place == skipped.helpers_after
        self._reach(Reached(importer.statement, statement.place))
        yield skipped.helpers.get(statement.place, TIME_USED_UP if late else "")
        self._reach(importer)

    def _reach(self, reached: Reached) -> None:
        self._reached = reached
        if self._announcing:
            self._judge.send(encode(reached))
