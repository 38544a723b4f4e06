"""Marks what a student typed under one pen-and-paper problem."""

from dataclasses import dataclass
from typing import Literal

from axiomlab.kit.check.blanks import entries

from .problems import Blank, Problem, Value
from .typed import Unreadable


@dataclass(frozen=True)
class Marked:
    """One blank."""

    letter: str
    blank: Blank
    verdict: Literal["right", "wrong", "empty", "unreadable"]
    value: Value | None = None
    remark: str = ""  # a clue, or why it cannot be read


def mark(problem: Problem, text: str) -> list[Marked]:
    typed, stray = entries(text, "".join(problem.lettered))
    return [_mark_blank(letter, blank, typed[letter], stray) for letter, blank in problem.lettered.items()]


def share(marks: list[Marked]) -> float | None:
    """Of the points. None if a person must read it."""
    if any(marked.verdict == "unreadable" for marked in marks):
        return None
    return sum(m.blank.weight for m in marks if m.verdict == "right") / sum(m.blank.weight for m in marks)


def _mark_blank(letter: str, blank: Blank, lines: list[str], stray: bool) -> Marked:
    if not lines and not stray:
        return Marked(letter, blank, "empty")
    try:
        if not lines:
            raise Unreadable(f"there is text under this problem, but none after ({letter})")
        value, *rivals = [blank.read(line) for line in lines]
        if any(rival != value for rival in rivals):
            raise Unreadable("there is more than one answer")
    except Unreadable as why:
        return Marked(letter, blank, "unreadable", remark=str(why))
    try:
        if blank.is_right(value):
            return Marked(letter, blank, "right", value)
    except Exception as error:  # the template's own check, on an answer that its author did not foresee
        return Marked(letter, blank, "unreadable", remark=f"the template's `accept` raises {error!r}")
    return Marked(letter, blank, "wrong", value, blank.clue(value))
