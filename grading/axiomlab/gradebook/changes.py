"""Whose grade has moved since the outputs were last written, and why."""

from collections.abc import Iterator

import msgspec

from axiomlab.judge.fingerprint import digest

from .book import Gradebook
from .records import PENALTY, TOTAL, Standing, shown


class Line(msgspec.Struct, array_like=True):
    """An item's points, and all that they came from."""

    points: float | None
    worth: float
    tests: str
    mark: str
    work: str
    work_when_marked: str


class Snapshot(msgspec.Struct, array_like=True):
    status: str
    total: float | None
    penalty: float | None
    lines: dict[str, Line]


class Move(msgspec.Struct):
    student_id: str
    label: str
    what: str
    why: str


class Changes:
    def __init__(self, book: Gradebook) -> None:
        self._book = book
        before = book.store.fact("published", dict[str, Snapshot], {})
        self._now: dict[str, Snapshot] = {}
        self.moves: list[Move] = []
        self.stale_marks: list[tuple[Standing, str]] = []  # the work has changed since the mark was given
        for standing in book.standings:
            old = next((before[i] for i in (standing.student_id, *standing.other_ids) if i in before), None)
            new = self._now[standing.student_id] = self._snapshot(standing, old)
            if old and (differences := list(_differences(standing, old, new))):
                what, why = zip(*differences)
                reasons = "; ".join(dict.fromkeys(filter(None, why))) or "the policy or the roster changed"
                self.moves.append(Move(standing.student_id, standing.label, ", ".join(what), reasons))
            self.stale_marks += [
                (standing, n) for n, at in new.lines.items() if at.work != at.work_when_marked
            ]
        self.latest_moves: list[Move] = self.moves or book.store.fact("moves", list[Move], [])

    def remember(self) -> None:
        with self._book.store.transaction:
            self._book.store.set_fact("published", self._now)
            self._book.store.set_fact("moves", self.latest_moves)

    def _snapshot(self, standing: Standing, old: Snapshot | None) -> Snapshot:
        upload, points, lines = standing.upload, standing.points, {}
        for item in self._book.outline.items:
            given = standing.marks.get(item.name)
            mark = digest(given.points, given.comment)[:8] if given and given.points is not None else ""
            work = upload.code[:8] if upload else ""
            if upload and item.written:
                work = digest(upload.answers.get(item.name), sorted(upload.attached.values()))[:8]
            earlier = old.lines.get(item.name) if old else None
            marked = earlier.work_when_marked if mark and earlier and earlier.mark == mark else work
            worth = self._book.scheme.worth[item.name]
            lines[item.name] = Line(points[item.name], worth, item.tests[:8], mark, work, marked)
        return Snapshot(standing.status, standing.total, standing.penalty, lines)


def _differences(standing: Standing, old: Snapshot, new: Snapshot) -> Iterator[tuple[str, str]]:
    """What moved, each with its cause. Filling in a blank mark is no news."""

    def moved(name: str, before: float | None, after: float | None) -> str:
        return f"{name} {shown(before, 'blank')} to {shown(after, 'blank')}"

    lines = [(n, old.lines[n], at) for n, at in new.lines.items() if n in old.lines and old.lines[n] != at]
    lines = [(name, before, after) for name, before, after in lines if before.points != after.points]
    causes = {name: _cause(standing, name, before, after) for name, before, after in lines}
    if old.status != new.status:
        cause = "; ".join(dict.fromkeys(causes.values()))
        yield f"{old.status} to {new.status}", " ".join(standing.problems) or cause or "a sheet changed"
        return
    if old.total != new.total and old.total is not None:
        yield moved("total", old.total, new.total), "a mark changed" * (TOTAL in standing.marks)
    for name, before, after in lines:
        if before.points is not None or (name in standing.exercises and after.worth):
            yield moved(name, before.points, after.points), causes[name]
    if old.penalty != new.penalty:
        by_hand = PENALTY in standing.marks or TOTAL in standing.marks
        cause = "a mark changed" if by_hand else "its time, deadline or late policy changed"
        reweighted = any(old.lines[n].worth != at.worth for n, at in new.lines.items() if n in old.lines)
        yield moved("penalty", old.penalty, new.penalty), "the maximum changed" if reweighted else cause


def _cause(standing: Standing, name: str, before: Line, after: Line) -> str:
    if before.worth != after.worth:
        return f"{name} was reweighted"
    if before.mark != after.mark:
        return "a mark changed"
    if before.work != after.work:
        reason = standing.upload and standing.upload.reason
        return f"regrade: {reason}" if reason else "the submission changed"
    return f"the tests of {name} changed" if before.tests != after.tests else "it was graded again"
