"""Reads a download student by student, each from one whole attempt."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from axiomlab.course import Assignment
from axiomlab.errors import Refusal

from .handin import Handin
from .layout import parcels_in
from .limits import Unfit
from .lms import Parcel, lms_parcels
from .reader import Reader
from .roster import name_key
from .tree import children, on_disk


def read_class(path: Path, assignment: Assignment) -> Iterator[Handin]:
    """One hand-in for each student, in order of id. A student's files are read only when their turn comes."""
    reader = Reader(assignment)
    try:
        students = _by_student(parcels_in(on_disk(path), reader))
    except Unfit as error:
        raise Refusal(f"{path} cannot be read: {error}") from error
    if not students:
        raise Refusal(f"{path} holds no submissions for `{assignment.name}`")
    uses = Counter(name_key(parcels[0].name) for parcels in students)
    for parcels in students:
        handin = _handin(parcels, reader)
        handin.namesake = bool(handin.name) and uses[name_key(handin.name)] > 1
        yield handin


def read_one(path: Path, assignment: Assignment, student_id: str) -> Handin:
    """A file, a folder or a zip that is all one student's. It may still have the names that an LMS gave."""
    try:
        root = on_disk(path)
        parcels = lms_parcels([root]) or lms_parcels(children(root)) or [Parcel(root, student_id)]
    except Unfit as error:
        raise Refusal(f"{path} cannot be read: {error}") from error
    if len(_by_student(parcels)) > 1:
        raise Refusal(f"{path} holds the work of several students; give one student's file or folder")
    claimed = {parcel.entry.origin for parcel in parcels}
    if root.origin not in claimed:
        added = [entry for entry in children(root) if entry.origin not in claimed]
        parcels += [Parcel(entry, student_id, attempt=parcels[-1].attempt) for entry in added]
    handin = _handin(parcels, Reader(assignment))
    handin.student_id, handin.name, handin.other_ids = student_id, "", []
    return handin


def _by_student(parcels: Sequence[Parcel]) -> list[list[Parcel]]:
    students: dict[str, list[Parcel]] = defaultdict(list)
    for parcel in parcels:
        students[parcel.student_id].append(parcel)
    return [students[student_id] for student_id in sorted(students)]


def _handin(parcels: Sequence[Parcel], reader: Reader) -> Handin:
    attempts: dict[str, list[Parcel]] = defaultdict(list)
    for parcel in parcels:
        attempts[parcel.attempt].append(parcel)
    times = {attempt: time for attempt, parts in attempts.items() if (time := parts[0].submitted)}
    latest = attempts[max(times, key=times.__getitem__)] if times else parcels
    first = latest[0]
    handin = Handin(student_id=first.student_id, name=first.name, other_ids=first.other_ids)
    handin.origin = ", ".join(parcel.entry.origin or parcel.entry.name for parcel in latest[:3])
    if len(attempts) > max(len(times), 1):
        places = ", ".join(parts[0].entry.origin for parts in attempts.values())
        handin.problem = (
            f"Nothing tells which attempt is the latest: {places}. Choose with `axiomlab regrade`."
        )
        return handin
    handin.submitted, handin.late = first.submitted, first.late
    handin.file_id = max(parcel.file_id for parcel in latest)
    if len(attempts) > 1:
        handin.notes = [f"Of {len(attempts)} attempts, only the latest was read."]
    uploads = [parcel for parcel in latest if not parcel.is_receipt] or latest
    return reader.fill(handin, (node for parcel in uploads for node in parcel.nodes))
