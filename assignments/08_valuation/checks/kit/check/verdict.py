"""What the public checks found, and how it reads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from textwrap import indent
from types import CodeType
from typing import Literal

from ..uses import used_by
from .outline import Outline, Task

HIDDEN = "These are the public checks. Hidden tests remain: they try everything that the docstrings state."


@dataclass
class Verdict:
    name: str
    status: Literal["passed", "failing", "not started"]
    remark: str = ""
    total: int = 0
    passed: list[str] = field(default_factory=list)  # claims
    failed: list[list[str]] = field(default_factory=list)  # each a claim, and why it failed
    waits_for: list[str] = field(default_factory=list)  # earlier exercises that it uses, and that fail

    @property
    def tally(self) -> str:
        return f"{len(self.passed)} of {self.total} public check{'s' * (self.total != 1)} passed"


def row(outline: Outline, verdict: Verdict) -> str:
    task = outline.task(verdict.name)
    width = max(len(other.name) for other in outline.tasks)
    counts = f"{len(verdict.passed)} of {verdict.total}" * bool(verdict.total)
    remarks = ["stretch"] * task.stretch + [f"uses {name}" for name in verdict.waits_for[:1]]
    aside = f"({'; '.join(remarks)})" * bool(remarks)
    return f"  {task.number:>2}  {task.name:<{width}}  {verdict.status:<11}  {counts:<8} {aside}".rstrip()


def failure(verdict: Verdict, index: int = 0) -> str:
    claim, why = verdict.failed[index]
    return f"FAILED {verdict.name}: {claim}\n{why}"


def detail(verdict: Verdict) -> str:
    """Every check of one exercise. A reason that several share is given once."""
    if verdict.status == "not started":
        return verdict.remark
    lines = [f"passed {verdict.name}: {claim}" for claim in verdict.passed]
    seen: set[str] = set()
    for index, (claim, why) in enumerate(verdict.failed):
        repeated = f"FAILED {verdict.name}: {claim}\n  For the same reason as above."
        lines.append("\n" * bool(lines) + (repeated if why in seen else failure(verdict, index)))
        seen.add(why)
    untried = verdict.total - len(verdict.passed) - len(verdict.failed)
    ending = f"; {untried} not tried." if untried else ". Hidden tests remain." * (not verdict.failed) or "."
    lines += ["", f"{verdict.name}: {verdict.tally}{ending}"]
    lines += [f"It uses `{name}`, which has not passed. Start there." for name in verdict.waits_for[:1]]
    return "\n".join(lines)


def earlier_used(outline: Outline, name: str, defined: Mapping[str, CodeType | None]) -> list[str]:
    used, number = used_by(name, defined), outline.task(name).number
    return [task.name for task in outline.tasks if task.number < number and task.name in used]


def blame(verdict: Verdict, used: list[str], others: Iterable[Verdict]) -> Verdict:
    """Note which of the exercises that a failing one uses have not passed. `others` is read only then."""
    if verdict.status == "failing":
        verdict.waits_for = [o.name for o in others if o.name in used and o.status != "passed"]
    return verdict


def next_task(outline: Outline, verdicts: list[Verdict]) -> Task | None:
    """The first that has not passed, with the core before the stretch."""
    left = [outline.task(verdict.name) for verdict in verdicts if verdict.status != "passed"]
    return min(left, key=lambda task: (task.stretch, task.number), default=None)


def summary(verdicts: list[Verdict]) -> str:
    """The first failure, and the count."""
    first = [failure(verdict) for verdict in verdicts if verdict.failed][:1]
    passed = sum(verdict.status == "passed" for verdict in verdicts)
    return "\n\n".join([*first, f"{passed} of {len(verdicts)} exercises passed.\n{HIDDEN}"])


def too_slow(seconds: float) -> str:
    return f"ran past the time limit of {seconds:g} seconds. Look for an endless loop, or a faster method."


def listed(heading: str, items: list[str]) -> str:
    return "\n".join([heading, *(f"  - {indent(item, '    ').lstrip()}" for item in items)])


def hints(task: Task, count: int) -> str:
    """The first `count` hints."""
    if not task.hints:
        return f"`{task.name}` has no hints. Work the example in its docstring by hand."
    lines = [f"Hint {n} of {len(task.hints)}: {hint}" for n, hint in enumerate(task.hints[:count], start=1)]
    more = "Ask again for the next step." if count < len(task.hints) else "That was the last hint."
    return "\n".join([*lines, more])
