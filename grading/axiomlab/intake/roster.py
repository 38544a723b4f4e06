"""Who is in the class: a plain list, or the grade sheet that an LMS gives."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from axiomlab.errors import Refusal

from .handin import Handin
from .sheets import Row, Sheet, column_key, read_table

Kind = Literal["canvas", "moodle", "blackboard", "brightspace", "plain"]

# The first that a row fills in is the student's id.
_PLAIN_IDS = (
    *("student_id", "id", "sid", "student number", "id number"),
    *("username", "user id", "login", "netid", "email", "email address"),
)
_IDS: dict[Kind, tuple[str, ...]] = {
    "canvas": ("ID", "SIS User ID", "SIS Login ID", "Integration ID"),
    "moodle": ("Identifier", "ID number", "Username", "Email address"),
    "blackboard": ("Username", "Student ID"),
    "brightspace": ("OrgDefinedId", "Username", "Email"),
    "plain": _PLAIN_IDS,
}
_WHOLE_NAMES = ("name", "full name", "student", "student name")
_NAME_PARTS = ("first name", "given name", "last name", "surname", "family name")


@dataclass(eq=False)
class Student:
    student_id: str
    name: str
    other_ids: list[str]
    row: Row

    @property
    def late(self) -> bool:
        """As Moodle's worksheet says: `Submitted for grading - 2 days late`."""
        return bool(re.match(r"Submitted\b.* late\b", self.row.text("Status")))


class Roster:
    def __init__(self, kind: Kind, sheet: Sheet, students: list[Student]) -> None:
        self.kind, self.sheet, self.students = kind, sheet, students
        self._index: dict[tuple[str, str], set[Student]] = defaultdict(set)
        for student in students:
            self._index["own", student.student_id].add(student)
            for known in (student.student_id, *student.other_ids):
                self._index["exact", known].add(student)
                self._index["loose", _loosely(known)].add(student)
                self._index["shape", _shape(known)].add(student)
            for spelling in spellings(student.name):
                self._index["name", spelling].add(student)

    def find(self, handin: Handin) -> Student | None:
        found = self.match([handin.student_id, *handin.other_ids], "" if handin.namesake else handin.name)
        if (
            found
            and self.kind == "moodle"
            and self.sheet.has("Group")
            and _is_someone_else(found, handin.name)
        ):
            # A group's number can equal a participant's, so the group needs an id of its own.
            return Student(f"{handin.name} {handin.student_id}", handin.name, [], found.row)
        return found

    def match(self, ids: list[str], name: str) -> Student | None:
        """By an id or, where the roster has no ids of that kind, by a name that only one student has."""
        keys = [(way, known) for known in ids for way in ("own", "exact")]
        by_id = self._only([*keys, *(("loose", _loosely(known)) for known in ids)])
        by_name = self._only([("name", name_key(name))])
        if by_id:  # an LMS's own number can equal another student's id by chance
            return by_name if by_name and _is_someone_else(by_id, name) else by_id
        has_such_ids = any(("shape", _shape(known)) in self._index for known in ids)
        return by_name if self.kind == "brightspace" or not has_such_ids else None

    def _only(self, keys: Iterable[tuple[str, str]]) -> Student | None:
        return next((next(iter(found)) for key in keys if len(found := self._index.get(key, ())) == 1), None)


def read_roster(path: Path) -> Roster:
    wanted = "a column `student_id` (or be the grade sheet of Canvas, Moodle, Blackboard or Brightspace)"
    sheet = read_table(path, lambda keys: _kind(keys) is not None, wanted)
    kind = _kind(set(sheet.keys)) or "plain"
    students: dict[str, Student] = {}
    for row in sheet.rows:
        if kind == "canvas" and not row.text("ID") and (is_points_row(row) or not _name(row)):
            continue
        student = _student(row, kind)
        earlier = students.setdefault(student.student_id, student)
        if name_key(earlier.name) != name_key(student.name):
            raise Refusal(
                f"{row.place}: line {earlier.row.line} gives the id `{student.student_id}` to somebody else"
            )
    if not students:
        raise Refusal(f"{path} lists no students")
    return Roster(kind, sheet, list(students.values()))


def is_points_row(row: Row) -> bool:
    """The row in which Canvas gives each assignment's maximum."""
    return any(column_key(cell) == "pointspossible" for cell in row.cells)


def name_key(name: str) -> str:
    """Letters and digits only, as Canvas writes a name, and without accents."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", name).casefold() if letter.isalnum())


def _kind(keys: set[str]) -> Kind | None:
    if "endoflineindicator" in keys and keys & {"orgdefinedid", "username"}:
        return "brightspace"
    if {"id", "section"} <= keys and keys & {"student", "sisloginid"}:
        return "canvas"
    if "identifier" in keys and keys & {"grade", "fullname"}:
        return "moodle"
    if "username" in keys and any(key == "lastaccess" or re.search(r"\|\d+$", key) for key in keys):
        return "blackboard"
    return "plain" if keys & set(map(column_key, _PLAIN_IDS)) else None


def _student(row: Row, kind: Kind) -> Student:
    ids = [re.sub(r"^(\d+)[.,]0$", r"\1", row.text(column)) for column in _IDS[kind]]  # saved as a number
    if kind == "moodle" and (number := re.search(r"\d+$", ids[0])):
        ids[0] = number[0]  # after the word for "Participant"
    if kind == "brightspace":
        ids = [known.removeprefix("#") for known in ids]
    ids = list(dict.fromkeys(filter(None, ids)))
    if not ids:
        raise Refusal(f"{row.place}: this row has no id; fill it in or delete the row")
    if ids[0].casefold() in ("total", "totals", "average", "mean"):
        raise Refusal(f"{row.place}: `{ids[0]}` is not a student; delete the row")
    if re.fullmatch(r"\d[.,]\d+E\+\d+", ids[0], re.IGNORECASE):
        raise Refusal(
            f"{row.place}: a spreadsheet has rounded the id to {ids[0]}; format that column as text"
        )
    return Student(ids[0], _name(row), ids[1:], row)


def _name(row: Row) -> str:
    whole = next(filter(None, map(row.text, _WHOLE_NAMES)), "")
    return " ".join((whole or " ".join(map(row.text, _NAME_PARTS))).split())


def spellings(name: str) -> set[str]:
    """With the family name first or last."""
    words = name.replace(",", " ").split()
    return {name_key("".join(words[k:] + words[:k])) for k in range(len(words))} - {""}


def _is_someone_else(student: Student, name: str) -> bool:
    words = [key for word in student.name.split() if len(key := name_key(word)) > 1]
    return bool(words and name) and not any(word in name_key(name) for word in words)


def _shape(student_id: str) -> str:
    """Equal for `S00123` and `T00456`, but not for `4021` or `mquill`."""
    return "@" if "@" in student_id else re.sub(r"\d", "9", re.sub(r"\D+", "a", student_id))


def _loosely(student_id: str) -> str:
    """What a spreadsheet or a typist leaves unchanged."""
    return unicodedata.normalize("NFC", student_id).casefold().lstrip("0")
