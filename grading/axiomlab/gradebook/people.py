"""Who is in the class, and which upload counts for each of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from axiomlab.errors import Refusal
from axiomlab.judge.fingerprint import digest

from .files import as_cell, safe_name
from .records import Upload


@dataclass(eq=False)
class Person:
    student_id: str
    name: str = ""
    other_ids: list[str] = field(default_factory=list)
    on_roster: bool = True
    group: str = ""
    uploads: list[Upload] = field(default_factory=list)  # with those of their group

    @property
    def team(self) -> tuple[str, str]:
        """Equal for those who share their work."""
        return (self.group, "") if self.group else ("", self.student_id)

    @property
    def handed_in(self) -> list[Upload]:
        return [upload for upload in self.uploads if not upload.reason]

    @property
    def work(self) -> tuple[str, ...]:
        """The different things that were handed in."""
        return tuple(sorted({upload.work for upload in self.handed_in}))

    @property
    def upload(self) -> Upload | None:
        """The one that counts; None if there is none, or no way to choose."""
        by_staff = [upload for upload in self.uploads if upload.reason]
        rivals = by_staff or self.uploads
        if len({upload.work for upload in rivals}) == 1:
            return latest(rivals, reverse=True) or rivals[0]  # a second copy does not make the work late
        return latest(rivals)


def latest(uploads: Sequence[Upload], reverse: bool = False) -> Upload | None:
    """None unless their times tell."""
    times = [upload.submitted for upload in uploads if upload.submitted]
    if len(times) < len(uploads) or len({time.tzinfo is None for time in times}) != 1:
        return None
    last = min(times) if reverse else max(times)
    return uploads[times.index(last)] if times.count(last) == 1 else None


class People:
    def __init__(self, uploads: Iterable[Upload], roster_path: Path) -> None:
        self._by_id: dict[str, Person] = {}
        self._aliases: dict[str, set[Person]] = defaultdict(set)
        roster = None
        if roster_path.exists():
            from axiomlab.intake.roster import read_roster

            roster = read_roster(roster_path)
            for student in roster.students:
                self._know(self._add(student.student_id, student.name, True), student.other_ids)
        self._no_roster = roster is None
        for upload in uploads:
            found = roster.find(upload) if roster else None
            person = self._add(found.student_id if found else upload.student_id, upload.name, self._no_roster)
            person.uploads.append(upload)
            self._know(person, [upload.student_id, *upload.other_ids])

    def all(self) -> list[Person]:
        return sorted(self._by_id.values(), key=lambda person: person.student_id)

    def find(self, typed: str, where: str) -> Person | None:
        """By any of their ids, even after a spreadsheet has changed its case or dropped leading zeros."""
        if typed in self._by_id:
            return self._by_id[typed]
        found = [person for person in self._aliases[_loosely(typed)] if person.student_id in self._by_id]
        if len(found) > 1:
            ids = " or ".join(sorted(person.student_id for person in found))
            raise Refusal(f"{where}: `{typed}` could be {ids}; write the id as grades.csv has it")
        return found[0] if found else None

    def join(self, group: str, members: Mapping[str, str]) -> None:
        """Pool the uploads of the members (each id with where it was typed) with any in the group's name."""
        people = [self.find(i, where) or self._add(i, "", self._no_roster) for i, where in members.items()]
        for person, where in zip(people, members.values()):
            if person.group not in ("", group):
                raise Refusal(f"{where}: {person.student_id} is in two groups, {person.group} and {group}")
            person.group = group
        people = list(dict.fromkeys(people))
        pooled = [upload for person in people for upload in person.uploads]
        for stand_in in list(self._aliases[_group_key(group)]):
            if not stand_in.group and (self._no_roster or not stand_in.on_roster):
                pooled += stand_in.uploads
                self.remove(stand_in)
                self._aliases[_loosely(stand_in.student_id)].add(people[0])  # marks may be under its id
        for person in people:
            person.uploads = pooled

    def remove(self, person: Person) -> None:
        self._by_id.pop(person.student_id, None)

    def file_names(self) -> dict[str, str]:
        """Distinct even where the file system ignores case."""
        names = {student_id: safe_name(student_id) for student_id in self._by_id}
        uses = Counter(name.casefold() for name in names.values())
        return {
            i: name if uses[name.casefold()] == 1 else f"{name}-{digest(i)[:8]}" for i, name in names.items()
        }

    def _add(self, student_id: str, name: str, on_roster: bool) -> Person:
        person = self._by_id.setdefault(student_id, Person(student_id, on_roster=on_roster))
        person.name = person.name or name
        for key in (
            _loosely(student_id),
            _loosely(as_cell(student_id)),
            *map(_group_key, (student_id, name)),
        ):
            self._aliases[key].add(person)
        return person

    def _know(self, person: Person, ids: Iterable[str]) -> None:
        for other in ids:
            if other and other != person.student_id and other not in person.other_ids:
                person.other_ids.append(other)
                self._aliases[_loosely(other)].add(person)


def _loosely(student_id: str) -> str:
    return "id " + student_id.strip().casefold().lstrip("0")


def _group_key(name: str) -> str:
    """An LMS drops or changes the spaces in a group's name."""
    return "group " + "".join(letter for letter in name.casefold() if letter.isalnum())
