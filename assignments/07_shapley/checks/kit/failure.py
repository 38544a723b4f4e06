"""Why a test failed, in the one form that `check.py`, pytest and the grader's pages all show."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from textwrap import indent

from .expect import Mismatch
from .outcome import Ending, NoAnswer
from .show import call_to_paste, cut, show
from .student import Call

Describe = Callable[..., str]

MOST_CALLS_SHOWN = 3
MOST_TO_RERUN = 300  # characters in several lines; past it, only the last call is given


@dataclass
class ShownCall:
    given: str  # the input, in the subject's terms
    paste: str
    returned: str


@dataclass
class Failure:
    problem: str
    ending: Ending = "returned"
    calls: list[ShownCall] = field(default_factory=list)
    expected: str = ""
    got: str = ""
    trace: list[str] = field(default_factory=list)
    printed: str = ""

    def rows(self) -> Iterator[tuple[str, str]]:
        """Labelled lines, in reading order."""
        several = len(self.calls) > 1
        rows = []
        for number, call in enumerate(self.calls, start=1):
            rows.append((f"Input {number}" if several else "Input", call.given))
            if several or call.returned != self.got:
                rows.append(("Returned", call.returned))
        rows += [("Expected", self.expected), ("Yours", self.got), ("Problem", self.problem)]
        rows += [("Where", "\n".join(self.trace)), ("Printed", self.printed.rstrip())]
        reruns = [(f"Rerun {n}" if several else "Rerun", call.paste) for n, call in enumerate(self.calls, 1)]
        reruns = [(label, paste) for label, paste in reruns if paste]
        rows += reruns if sum(len(paste) for _, paste in reruns) <= MOST_TO_RERUN else reruns[-1:]
        return ((label, text) for label, text in rows if text)

    def __str__(self) -> str:
        return "\n".join(f"  {label:<9} {indent(text, ' ' * 12).lstrip()}" for label, text in self.rows())


def explain(error: AssertionError, calls: list[Call], exercise: str, describe: Describe | None) -> Failure:
    """Put together a failed assertion and the calls that led to it."""
    failure = Failure(cut(str(error).strip(), 900) or "The claim does not hold for this input.")
    failure.calls = [_shown(call, exercise, describe) for call in calls[-MOST_CALLS_SHOWN:]]
    failure.printed = calls[-1].outcome.printed if calls else ""
    if isinstance(error, Mismatch):
        failure.expected, failure.got = error.expected, error.got
    if isinstance(error, NoAnswer):
        failure.ending, failure.trace = error.outcome.ending, error.outcome.trace
        failure.calls = failure.calls[-1:]
    return failure


def _shown(call: Call, exercise: str, describe: Describe | None) -> ShownCall:
    if describe and call.name == exercise:
        given = cut(describe(*call.args, **call.kwargs), 1200)
    else:
        parts = [*map(show, call.args), *(f"{key}={show(value)}" for key, value in call.kwargs.items())]
        given = f"{call.name}({', '.join(parts)})"
    returned = show(call.outcome.value) if call.outcome.ending == "returned" else ""
    return ShownCall(given, call_to_paste(call.name, call.args, call.kwargs), returned)
