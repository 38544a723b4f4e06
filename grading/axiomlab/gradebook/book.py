"""Reads an output folder: the store, with the policy and the sheets applied on the way out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Self

import msgspec

from axiomlab.errors import Refusal
from axiomlab.intake.roster import name_key, spellings
from axiomlab.judge.results import ExerciseResult
from axiomlab.sandbox.submission import Submission

from . import sheets
from .people import People, Person
from .policy import read_policy
from .records import Lateness, Mark, Standing
from .scoring import Scheme
from .store import Store, open_store

FORMGRADER = "formgrader"  # a program brings these marks, but people typed them


class Gradebook:
    """
    with Gradebook.open(folder) as book:
        for standing in book.standings:
            print(standing.student_id, standing.total, book.results(standing))
    """

    def __init__(self, store: Store) -> None:
        outline = store.outline()
        if outline is None:
            raise Refusal(f"nothing has been graded into {store.folder} yet")
        self.store, self.folder, self.outline = store, store.folder, outline
        self.policy = read_policy(self.folder / "policy.toml", outline)
        self.scheme = Scheme(outline, self.policy)
        self.people = People(store.uploads(), store.roster)
        sheets.read_groups(self.folder, self.people)

    @classmethod
    @contextmanager
    def open(cls, folder: Path, write: bool = False) -> Iterator[Self]:
        """`write` keeps other writers out. `set_marks` and `write_reports` need it."""
        with open_store(folder, write) as store:
            yield cls(store)

    def code_only(self) -> Self:
        """The same class as if its written problems were dropped."""
        book = type(self)(self.store)
        book.policy.points |= {item.name: 0 for item in self.outline.written}
        book.scheme = Scheme(book.outline, book.policy)
        return book

    @cached_property
    def standings(self) -> list[Standing]:
        """Everyone who handed in, is on the roster or is in a group, in order of id."""
        left_out = set(self._left_out().values())
        names, marks = self.people.file_names(), self._marks()
        extensions = {
            p.team: due for p, due in sorted(self._times.extensions.items(), key=lambda pair: pair[1])
        }
        standings = []
        for person in self.people.all():
            if person in left_out:
                continue
            verdicts, lateness = {}, Lateness()
            if upload := person.upload:
                verdicts = self.store.verdicts(upload.code, self.outline.exercises)
                submitted = self._times.submitted.get(person.team)
                lateness = self.policy.lateness(upload, submitted, extensions.get(person.team))
            given = marks[person.team] | marks[person]
            page = f"feedback/{names[person.student_id]}.html"
            standings.append(self.scheme.standing(person, page, verdicts, given, lateness))
        return standings

    def person(self, student: str) -> Person:
        """By any of their ids or, failing that, by a name that only they have."""
        if found := self.people.find(student, str(self.folder)):
            return found
        named = [person for person in self.people.all() if name_key(student) in spellings(person.name)]
        if len(named) > 1:
            raise Refusal(
                f"several students have that name; use an id: {', '.join(p.student_id for p in named)}"
            )
        if not named:
            raise Refusal(f"nobody in {self.folder} has the id or name `{student}`; grades.csv lists them")
        return named[0]

    def standing(self, student: str) -> Standing:
        student_id = self.person(student).student_id
        for standing in self.standings:
            if standing.student_id == student_id:
                return standing
        raise Refusal(f"policy.toml leaves out {student_id}")

    def results(self, standing: Standing) -> dict[str, ExerciseResult]:
        """Test by test, for each exercise that the judge has seen."""
        return self.store.results(standing.upload.code, self.outline.exercises) if standing.upload else {}

    def submission(self, standing: Standing) -> Submission | None:
        return (
            self.store.submission(standing.upload.code) if standing.upload and standing.upload.code else None
        )

    def attachments(self, standing: Standing) -> dict[str, bytes]:
        attached = standing.upload.attached if standing.upload else {}
        return {name: self.store.file(mark) for name, mark in attached.items()}

    def set_marks(self, source: str, marks: Iterable[Mark]) -> None:
        """Keep marks that a program gave, in place of all that `source` gave before. A typed mark wins."""
        kept = [msgspec.structs.replace(mark, source=source) for mark in marks]
        for mark in kept:
            self.person(mark.student_id)
            sheets.check_mark(mark, self.outline, f"{source}, for {mark.student_id}")
        with self.store.transaction:
            self.store.set_fact("marks", [*(m for m in self._computed() if m.source != source), *kept])
        vars(self).pop("standings", None)

    def add_blank_sheets(self) -> None:
        """Give every unmarked answer a row in some sheet. A group's answer has one row."""
        listed = {(self.person(mark.student_id).team, mark.item) for mark in self._typed}
        unlisted: dict[str, list[Standing]] = defaultdict(list)
        for standing in self.standings:
            team = self.person(standing.student_id).team
            for name in self.unmarked(standing):
                if (team, name) not in listed:
                    listed.add((team, name))
                    unlisted[name].append(standing)
        sheets.add_blanks(self.folder, self.outline, unlisted)
        vars(self).pop("_typed", None)

    def unmarked(self, standing: Standing) -> list[str]:
        """The written problems that their total waits for."""
        upload = standing.upload
        if not upload or not (upload.code or upload.answers or upload.attached) or standing.total is not None:
            return []
        return [name for name in self.scheme.counted if standing.written.get(name, 0) is None]

    def unknown_ids(self) -> list[str]:
        """These stop nothing, as the student may yet hand in."""
        unknown = (typed for typed, person in self._left_out().items() if not person)
        return [
            *self._times.strangers,
            *(f"policy.toml, leave_out: nobody has the id `{i}`." for i in unknown),
        ]

    def _left_out(self) -> dict[str, Person | None]:
        return {i: self.people.find(i, "policy.toml, leave_out") for i in map(str, self.policy.leave_out)}

    @cached_property
    def _times(self) -> sheets.Times:
        return sheets.read_times(self.folder, self.people, self.policy)

    @cached_property
    def _typed(self) -> list[Mark]:
        return list(sheets.read_marks(self.folder, self.people, self.outline))

    def _computed(self) -> list[Mark]:
        items = {*self.scheme.worth, *sheets.PERSONAL}  # one may have left the assignment since
        return [mark for mark in self.store.fact("marks", list[Mark], []) if mark.item in items]

    def _marks(self) -> dict[object, dict[str, list[Mark]]]:
        """By team, or for what is personal by person; then by item."""
        marks: dict[object, dict[str, list[Mark]]] = defaultdict(dict)
        typed_points = set()
        computed = self._computed()
        by_people = [*self._typed, *(mark for mark in computed if mark.source == FORMGRADER)]
        by_programs = [mark for mark in computed if mark.source != FORMGRADER]
        for typed, source in ((True, by_people), (False, by_programs)):
            for mark in source:
                person = self.people.find(mark.student_id, mark.source)
                if not person or (mark.points is None and not (mark.comment or mark.query)):
                    continue
                owner = person if mark.item in sheets.PERSONAL else person.team
                if typed and mark.points is not None:
                    typed_points.add((owner, mark.item))
                if typed or (owner, mark.item) not in typed_points:
                    marks[owner].setdefault(mark.item, []).append(mark)
        return marks
