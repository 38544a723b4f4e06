"""Puts other work in place of a student's upload, which is kept."""

from dataclasses import replace

from axiomlab.errors import Refusal
from axiomlab.intake.handin import Handin

from .book import Gradebook
from .people import Person


def substitute(book: Gradebook, person: Person, handin: Handin, reason: str, one_file: bool) -> None:
    """A single corrected file keeps the helpers, written answers and attachments that it does not bring."""
    if not handin.submission:
        raise Refusal(f"that cannot be graded, so nothing was changed: {handin.problem}")
    old = Person(person.student_id, uploads=person.handed_in).upload
    if old and one_file:
        spare = {name: book.store.file(mark) for name, mark in old.spare.items()}
        helpers = book.store.submission(old.code).files if old.code else spare
        handin.submission = replace(handin.submission, files={**helpers, **handin.submission.files})
    with book.store.transaction:
        _withdraw(book, person)
        new = book.store.keep(handin)
        new.reason, new.replaces = reason, person.work
        new.student_id, new.name, new.other_ids = person.student_id, person.name, []
        new.late = any(upload.late for upload in person.handed_in) or None
        if old:
            new.student_id, new.name, new.other_ids = old.student_id, old.name, old.other_ids
            new.submitted, new.late = old.submitted, old.late
            if one_file:
                new.answers, new.attached = old.answers | new.answers, old.attached | new.attached
        book.store.add(new)


def restore(book: Gradebook, person: Person) -> None:
    if person.uploads == person.handed_in:
        raise Refusal(f"{person.student_id} has no regrade to undo")
    with book.store.transaction:
        _withdraw(book, person)


def _withdraw(book: Gradebook, person: Person) -> None:
    for upload in person.uploads:
        if upload.reason:
            book.store.withdraw(upload)
