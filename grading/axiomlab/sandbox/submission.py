"""A submission's code, as handed in and as compiled."""

import marshal
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from axiomlab.kit.statements import Cell, split

from .packages import preload_level
from .top_level import TIME_USED_UP
from .wire import Reached, Skipped


@dataclass(frozen=True)
class Submission:
    module: str  # the name under which its helpers may import it
    cells: Sequence[Cell]
    files: Mapping[str, bytes] = field(default_factory=dict)  # helper modules and data, by relative path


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
        self.unloadable = False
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
