"""Who is in the class, and which upload counts for each of them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from axiomlab.errors import Refusal
from axiomlab.intake.roster import name_key, read_roster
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
            timed = [upload for upload in rivals if upload.submitted] or rivals
            return latest(timed, reverse=True) or timed[0]  # a second copy does not change when it came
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
        roster = read_roster(roster_path) if roster_path.exists() else None
        for student in roster.students if roster else []:
            self._know(self._add(student.student_id, student.name, True), student.other_ids)
        self._no_roster = roster is None
        for upload in uploads:
            found = roster.find(upload) if roster else None
            person = self._add(found.student_id if found else upload.student_id, upload.name, self._no_roster)
            if found and found.late:
                upload.late = True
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

    def expect(self, typed: str, where: str) -> Person | None:
        """Without a roster, an unknown id may be that of someone who has handed nothing in."""
        if not typed:
            raise Refusal(f"{where}: the student_id is blank")
        person = self.find(typed, where)
        if not (person or self._no_roster):
            raise Refusal(f"{where}: `{typed}` is not on the roster, and has handed nothing in")
        return person

    def enrol(self, typed: str, group: str, where: str) -> None:
        person = self.expect(typed, where) or self._add(typed, "", True)
        if person.group not in ("", group):
            raise Refusal(f"{where}: {person.student_id} is in two groups, {person.group} and {group}")
        person.group = group

    def pool(self) -> None:
        """Give each group's members the uploads of all, and those in the group's name."""
        groups: dict[str, list[Person]] = defaultdict(list)
        for person in self.all():
            if person.group:
                groups[person.group].append(person)
        uses = Counter(map(name_key, groups))
        named = {key: groups[group] for group in groups if (key := name_key(group)) and uses[key] == 1}
        for holder in self.all() if groups else []:
            for upload in list(holder.uploads):
                # An LMS's number for a group can equal a student's id, so the name goes first.
                members = groups.get(upload.name) or named.get(name_key(upload.name))
                listed = holder.group or (holder.on_roster and not self._no_roster)
                if not (members or listed or upload.student_id.isdigit()):
                    members = named.get(name_key(upload.student_id))
                if members and holder not in members:
                    holder.uploads.remove(upload)
                    members[0].uploads.append(upload)
                    if not (listed or holder.uploads):
                        del self._by_id[holder.student_id]
                        self._aliases[_loosely(holder.student_id)].add(members[0])  # it may have marks
        for members in groups.values():
            pooled = [upload for person in members for upload in person.uploads]
            for person in members:
                person.uploads = pooled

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
        for spelling in (student_id, as_cell(student_id)):
            self._aliases[_loosely(spelling)].add(person)
        return person

    def _know(self, person: Person, ids: Iterable[str]) -> None:
        for other in ids:
            if other and other != person.student_id and other not in person.other_ids:
                person.other_ids.append(other)
                self._aliases[_loosely(other)].add(person)


def _loosely(student_id: str) -> str:
    return re.sub(r"^0+(?=.)", "", student_id.strip().casefold())
