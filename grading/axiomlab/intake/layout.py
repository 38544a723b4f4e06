"""Finds whose each entry of a download is, without being told what made the download."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import islice

from axiomlab.course import Assignment

from .limits import MOST_FOLDER_DEPTH, Unfit
from .lms import Parcel, lms_parcels, parse_time
from .reader import Reader
from .tree import Node, children, unzipped

# Loose files of these kinds are a student's. Others, such as a roster or an index page, are the TA's.
_LOOSE = re.compile(r"(.+?)\.(py|ipynb|zip|rar|7z|tar|tgz|pdf|docx?|jpe?g|png)(\.txt|\.json|\.gz)?", re.I)
_CLASS_FOLDERS = ("submitted", "submissions")


def parcels_in(root: Node, reader: Reader) -> list[Parcel]:
    assignment = reader.assignment
    if (parcels := lms_parcels([root])) and not (root.is_zip and _is_class(root, reader)):
        return parcels
    if not _opens(root):
        return [_plain(root, assignment)]
    folder = _opened(root)
    while True:
        entries = children(folder)
        students = list(filter(_may_be_a_student, entries))
        if parcels := _named_by_lms(entries):
            claimed = {parcel.entry.origin for parcel in parcels}
            return parcels + [_plain(entry, assignment) for entry in students if entry.origin not in claimed]
        if not (inner := _wrapper(students, reader)):
            break
        folder = _opened(inner)
    is_release = [entry.name for entry in students] in ([assignment.name], [assignment.folder])
    if is_release or _is_one_student(students, reader):
        return [_plain(root, assignment)]
    if folder.name == "submitted" or all(any(map(_timestamp, _inside(student))) for student in students):
        return _nbgrader(students, reader)  # asked of all, as one student could forge a timestamp.txt
    return [_plain(entry, assignment) for entry in students]


def _may_be_a_student(entry: Node) -> bool:
    return not entry.read or bool(_LOOSE.fullmatch(entry.name))


def _named_by_lms(entries: Sequence[Node]) -> list[Parcel]:
    return lms_parcels([e for e in entries if "_" in e.name or " - " in e.name or _may_be_a_student(e)])


def _opens(node: Node) -> bool:
    return bool(node.list or (node.is_zip and node.disk))


def _opened(node: Node) -> Node:
    return unzipped(node, node.disk, "") if node.is_zip and node.disk else node


def _inside(node: Node) -> list[Node]:
    """For a look ahead. A fault is reported later, as one student's."""
    try:
        return children(_opened(node))
    except (Unfit, OSError):
        return []


def _wrapper(entries: Sequence[Node], reader: Reader) -> Node | None:
    """The entry that holds the whole class, if there is one."""
    for entry in entries:
        if entry.list and entry.name == "submitted":  # in an nbgrader course
            return entry
    if len(entries) != 1 or not _opens(only := entries[0]):
        return None
    return (
        only if only.name.lower().removesuffix(".zip") in _CLASS_FOLDERS or _is_class(only, reader) else None
    )


def _is_class(node: Node, reader: Reader, depth: int = 0) -> bool:
    entries = _inside(node)
    students = list(filter(_may_be_a_student, entries))
    if _named_by_lms(entries):
        return True
    if len(students) == 1:
        return depth < MOST_FOLDER_DEPTH and _is_class(students[0], reader, depth + 1)
    return not _is_one_student(students, reader) and _several_hold_work(students, reader)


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


def _nbgrader(students: Sequence[Node], reader: Reader) -> list[Parcel]:
    """`<student>/<assignment>/`, where the assignment may go by another name."""
    assignment = reader.assignment
    folders = [entry for student in students for entry in _inside(student) if entry.list]
    names = {entry.name for entry in folders} & {assignment.name, assignment.folder}
    if not names:
        holding = Counter(entry.name for entry in folders if reader.holds_work(entry))
        names = {name for name, _ in holding.most_common(1)}
    parcels = []
    for student in students:
        inside = _inside(student) if student.list else []
        if own := [entry for entry in inside if entry.name in names]:
            parcels += [Parcel(entry, student.name, submitted=_timestamp(entry)) for entry in own]
        elif not (inside and all(map(_timestamp, inside))):  # else they handed in only other assignments
            parcels.append(_plain(student, assignment))
    return parcels


def _timestamp(folder: Node) -> datetime | None:
    for entry in _inside(folder) if folder.list else []:
        if entry.name == "timestamp.txt" and entry.read and entry.size < 100:
            time = parse_time(entry.read().decode(errors="replace"))
            return time.replace(tzinfo=time.tzinfo or UTC) if time else None
    return None
