"""What the gradebook holds. Most of these are stored, so a change of their fields is a change of format."""

from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec

from axiomlab.course import Course, find_course
from axiomlab.intake.handin import Handin
from axiomlab.judge.fingerprint import digest
from axiomlab.judge.results import Status

# What can be marked besides the items. With a space, neither can be the name of an exercise.
PENALTY, TOTAL = "late penalty", "final total"


class Item(msgspec.Struct, kw_only=True):
    """An exercise or a written problem."""

    name: str
    title: str
    points: float
    stretch: bool = False
    written: bool = False
    drawn: bool = False  # written, but from a template, and so marked automatically
    tests: str = ""  # the fingerprint under which an exercise's results are kept
    earlier: str = ""  # that of the exercises before it, on which follow-through credit depends
    question: str = ""
    rubric: str = ""  # for staff only


class Outline(msgspec.Struct, kw_only=True):
    """As much of an assignment as reports need, so that they need no course."""

    name: str
    title: str
    course_title: str
    course_root: str
    items: list[Item]
    confined: bool
    synthetic: bool = False

    def course(self) -> Course:
        """The one that the class was graded with or, if that has moved, the one that a command would find."""
        root = Path(self.course_root)
        return find_course(root if (root / "solutions").is_dir() else None)

    @property
    def exercises(self) -> list[Item]:
        return [item for item in self.items if not item.written]

    @property
    def written(self) -> list[Item]:
        return [item for item in self.items if item.written]


class Upload(Handin, kw_only=True):
    """A hand-in whose bulk stays in the store: `submission`, `attachments` and `helpers` are empty."""

    code: str = ""  # the submission's fingerprint, if there is one to grade
    attached: dict[str, str] = msgspec.field(default_factory=dict)  # the fingerprint of each attachment
    spare: dict[str, str] = msgspec.field(default_factory=dict)  # and of each of `helpers`
    reason: str = ""  # why staff put this in place of what was handed in
    replaces: tuple[str, ...] = ()  # the `work` that it was put in place of

    @property
    def work(self) -> str:
        """Equal for uploads that hold the same."""
        return digest(self.code, self.problem, self.answers, sorted(self.attached.values()))


class Verdict(msgspec.Struct):
    """The gist of an `ExerciseResult`."""

    status: Status
    share: float | None
    mistake: str = ""
    clue: str = ""
    fault: str = ""  # for staff only
    notes: list[str] = []
    earlier: str = ""  # the item's, unless it passed unaided


class Mark(msgspec.Struct, frozen=True):
    """Points for a written problem, or in place of an exercise's, the `PENALTY` or the `TOTAL`."""

    student_id: str
    item: str
    points: float | None
    comment: str = ""  # the student reads it
    source: str = ""
    query: str = ""  # why a program leaves the points to a person; for staff only
    key: str = ""  # with a query: the student's own question and its key


class Lateness(msgspec.Struct):
    days: int | None = 0  # None if the work is flagged as late, but its time is unknown
    submitted: datetime | None = None
    due: datetime | None = None


class Standing(msgspec.Struct, kw_only=True):
    """One student's grade, after policy. None is "not known yet", and must never be passed on as 0."""

    student_id: str
    name: str
    other_ids: list[str]
    on_roster: bool  # true for all, if there is no roster
    group: str
    feedback: str  # their page, relative to the output folder
    upload: Upload | None  # has the origin, notes and written answers; a group's members share one
    status: Literal["graded", "missing", "needs_attention"]
    problems: list[str]  # why it needs attention; for staff only
    verdicts: dict[str, Verdict]
    exercises: dict[str, float | None]
    written: dict[str, float | None]
    marks: dict[str, Mark]  # those that count, by item
    auto_score: float | None
    auto_max: float
    lateness: Lateness
    penalty: float | None
    total: float | None  # known once every written answer is marked
    total_max: float

    @property
    def points(self) -> dict[str, float | None]:
        return self.exercises | self.written

    @property
    def label(self) -> str:
        return f"{self.student_id} ({self.name})" if self.name else self.student_id


def shown(points: float | None, unknown: str = "") -> str:
    return unknown if points is None else f"{points:.2f}".rstrip("0").rstrip(".")


def count(number: float, noun: str) -> str:
    return f"{shown(number)} {noun}{'s' * (number != 1)}"
