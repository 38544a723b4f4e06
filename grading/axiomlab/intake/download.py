"""Finds the students in a download, whoever made it, and the one attempt that counts for each."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from axiomlab.course import Assignment
from axiomlab.errors import Refusal

from .handin import Handin
from .limits import MOST_FOLDER_DEPTH, Unfit
from .lms import Parcel, lms_parcels, parse_time
from .reader import Reader
from .roster import name_key
from .tree import Node, children, on_disk, unzipped

# Loose files of these kinds are a student's. Others, such as a roster or an index page, are the TA's.
_LOOSE = re.compile(r"(.+?)\.(py|ipynb|zip|pdf|docx?|rar|7z|tar|tgz)(\.txt|\.json|\.gz)?", re.IGNORECASE)
_CLASS_FOLDERS = ("submitted", "submissions")


def read_class(path: Path, assignment: Assignment) -> Iterator[Handin]:
    """One hand-in for each student, in order of id. A student's files are read only when their turn comes."""
    reader = Reader(assignment)
    students: dict[str, list[Parcel]] = defaultdict(list)
    try:
        for parcel in _parcels(_root(path), reader):
            students[parcel.student_id].append(parcel)
    except Unfit as error:
        raise Refusal(f"{path} cannot be read: {error}") from error
    if not students:
        raise Refusal(f"{path} holds no submissions for `{assignment.name}`")
    uses = Counter(name_key(parcels[0].name) for parcels in students.values())
    for _, parcels in sorted(students.items()):
        handin = _handin(parcels, reader)
        handin.namesake = bool(handin.name) and uses[name_key(handin.name)] > 1
        yield handin


def read_one(path: Path, assignment: Assignment, student_id: str) -> Handin:
    """A file, a folder or a zip that is all one student's. It may still have the name that an LMS gave it."""
    node = _root(path)
    parcels = [] if node.list else lms_parcels([node])
    nodes = (
        children(node) if node.list else [node.named(parcels[0].own_name or node.name) if parcels else node]
    )
    if named := lms_parcels(nodes):
        if len({parcel.student_id for parcel in named}) > 1:
            raise Refusal(f"{path} holds the work of several students; give one student's file or folder")
        handin = _handin(named, Reader(assignment))
        return Handin(**{**_work_of(handin), "student_id": student_id})
    return Reader(assignment).fill(Handin(student_id=student_id), nodes)


def _work_of(handin: Handin) -> dict:  # type: ignore[type-arg]
    return {
        k: getattr(handin, k) for k in ("origin", "submission", "problem", "notes", "answers", "attachments")
    }


def _root(path: Path) -> Node:
    if not path.exists():
        raise Refusal(f"{path} does not exist")
    return on_disk(path)


def _parcels(root: Node, reader: Reader) -> list[Parcel]:
    if parcels := lms_parcels([root]):
        if not (root.is_zip and _is_class(root, reader)):
            return parcels
    elif not (root.list or root.is_zip):
        return [_plain(root, reader.assignment)]
    folder = _opened(root)
    for _ in range(MOST_FOLDER_DEPTH):
        entries = children(folder)
        theirs = [entry for entry in entries if not entry.read or _LOOSE.fullmatch(entry.name)]
        if parcels := _named_by_lms(entries, theirs):
            claimed = {parcel.entry.origin for parcel in parcels}
            return parcels + [_plain(e, reader.assignment) for e in theirs if e.origin not in claimed]
        if inner := _wrapper(folder, theirs, reader):
            folder = _opened(inner)
        elif _is_one_student(theirs, reader):
            return [_plain(root, reader.assignment)]
        else:
            break
    return (
        _nbgrader(folder, theirs, reader)
        if _is_nbgrader(folder, theirs)
        else [
            _plain(entry, reader.assignment) for entry in theirs if not reader.chooser.is_own_name(entry.name)
        ]
    )


def _named_by_lms(entries: Sequence[Node], theirs: Sequence[Node]) -> list[Parcel]:
    return lms_parcels(
        [entry for entry in entries if "_" in entry.name or " - " in entry.name or entry in theirs]
    )


def _opened(node: Node) -> Node:
    return unzipped(node, node.disk, "") if node.is_zip and node.disk else node


def _wrapper(folder: Node, entries: Sequence[Node], reader: Reader) -> Node | None:
    """The entry that holds the whole class, if there is one."""
    for entry in entries:
        if entry.list and entry.name == "submitted":  # nbgrader's, in a course folder
            return entry
    if len(entries) != 1 or not _opens(only := entries[0]):
        return None
    return only if only.name.lower() in _CLASS_FOLDERS or _is_class(only, reader) else None


def _opens(node: Node) -> bool:
    return bool(node.list or (node.is_zip and node.disk))


def _is_class(node: Node, reader: Reader, depth: int = 0) -> bool:
    try:
        entries = children(_opened(node))
    except Unfit:
        return False
    theirs = [entry for entry in entries if not entry.read or _LOOSE.fullmatch(entry.name)]
    if _named_by_lms(entries, theirs):
        return True
    if len(theirs) == 1:
        return depth < MOST_FOLDER_DEPTH and _opens(theirs[0]) and _is_class(theirs[0], reader, depth + 1)
    return not _is_one_student(theirs, reader) and _several_hold_work(theirs, reader)


def _is_one_student(entries: Sequence[Node], reader: Reader) -> bool:
    """The assignment's own file is here, and is not just lying beside the students' folders."""
    others = [entry for entry in entries if not reader.chooser.is_own_name(entry.name)]
    return len(others) < len(entries) and not _several_hold_work(others, reader)


def _several_hold_work(entries: Sequence[Node], reader: Reader) -> bool:
    return len(list(islice(filter(reader.holds_work, entries), 2))) == 2


def _plain(entry: Node, assignment: Assignment) -> Parcel:
    """Named after the student, perhaps with the assignment's name, as GitHub Classroom has it."""
    loose = None if entry.list else _LOOSE.fullmatch(entry.name)
    student_id = loose[1] if loose else entry.name
    name = rf"(?:{re.escape(assignment.folder)}|{assignment.name})(?:[-_ ]submission)?"
    bare = re.sub(rf"^{name}[-_ ]+|[-_ ]+{name}$", "", student_id, flags=re.IGNORECASE)
    return Parcel(entry, student_id, other_ids=[bare] * (bare not in (student_id, "submission")))


def _is_nbgrader(folder: Node, students: Sequence[Node]) -> bool:
    """Asked of the whole class, as a student could put a timestamp.txt in their own upload."""
    if folder.name == "submitted":
        return any(entry.list for student in students for entry in children(student))
    return all(any(map(_timestamp, children(student))) for student in students)


def _nbgrader(folder: Node, students: Sequence[Node], reader: Reader) -> list[Parcel]:
    """`<student>/<assignment>/`, where the assignment may go by another name."""
    assignment = reader.assignment
    folders = [(student, entry) for student in students for entry in children(student) if entry.list]
    names = {entry.name for _, entry in folders} & {assignment.name, assignment.folder}
    if not names:
        holding = Counter(entry.name for _, entry in folders if reader.holds_work(entry))
        names = {name for name, _ in holding.most_common(1)}
    found = [Parcel(e, student.name, submitted=_timestamp(e)) for student, e in folders if e.name in names]
    by_hand = [student for student in students if not student.list or any(e.read for e in children(student))]
    return found + [_plain(s, assignment) for s in by_hand if all(s.name != p.student_id for p in found)]


def _timestamp(folder: Node) -> datetime | None:
    for entry in children(folder):
        if entry.name == "timestamp.txt" and entry.read and entry.size < 100:
            time = parse_time(entry.read().decode(errors="replace"))
            return time.replace(tzinfo=time.tzinfo or UTC) if time else None
    return None


def _handin(parcels: Sequence[Parcel], reader: Reader) -> Handin:
    attempts: dict[str, list[Parcel]] = defaultdict(list)
    for parcel in parcels:
        attempts[parcel.attempt].append(parcel)
    times = {attempt: time for attempt, parts in attempts.items() if (time := parts[0].submitted)}
    latest = attempts[max(times, key=times.__getitem__)] if times else parcels
    first = latest[0]
    handin = Handin(student_id=first.student_id, name=first.name, other_ids=first.other_ids)
    if len(attempts) > max(len(times), 1):
        places = ", ".join(parts[0].entry.origin for parts in attempts.values())
        handin.problem = (
            f"the names do not tell which attempt is the latest: {places}. Choose one with `axiomlab regrade`"
        )
        return handin
    handin.submitted, handin.late = first.submitted, first.late
    if len(attempts) > 1:
        handin.notes = [f"Of {len(attempts)} attempts, only the latest was read."]
    try:
        nodes = [
            node for parcel in [p for p in latest if not p.is_receipt] or latest for node in parcel.nodes
        ]
    except (Unfit, OSError) as error:
        handin.origin, handin.problem = first.entry.origin, str(error)
        return handin
    return reader.fill(handin, nodes)
