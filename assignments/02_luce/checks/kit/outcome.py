"""What one call of a student's function came to."""

from dataclasses import dataclass, field
from typing import Any, Literal

Ending = Literal[
    "returned", "raised", "not_started", "needs_unstarted", "off_limits", "time", "memory", "crashed"
]


@dataclass
class Outcome:
    ending: Ending
    value: Any = None
    message: str = ""
    error_types: list[str] = field(default_factory=list)  # the exception's class, then its bases
    trace: list[str] = field(default_factory=list)  # the student's own lines only
    printed: str = ""


class NoAnswer(AssertionError):
    """The student's function did not return."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(outcome.message)
        self.outcome = outcome
