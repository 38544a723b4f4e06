"""One student's grade in full, as plain text for staff."""

from collections.abc import Iterator
from textwrap import indent

from axiomlab.errors import Refusal
from axiomlab.gradebook import Gradebook, Standing
from axiomlab.gradebook.records import PENALTY, TOTAL, count, shown

from .feedback import Part, notes_of, parts_of
from .pages import when


def explanation(book: Gradebook, standing: Standing, item: str | None = None) -> Iterator[str]:
    """With `item`, only that exercise or written problem. The code is long, so it comes first."""
    results = book.results(standing)
    parts = parts_of(book, standing, results)
    if item and item not in standing.points:
        raise Refusal(f"there is no item `{item}`; choose from {', '.join(standing.points)}")
    if item not in standing.written:
        yield from _code(book, standing)
    for part in parts if standing.upload else []:
        if item in (None, part.name):
            yield from _part(part)
            if (verdict := standing.verdicts.get(part.name)) and verdict.fault:
                yield f"  For staff only:\n{indent(verdict.fault.rstrip(), '    ')}"
            yield ""
    yield from _summary(book, standing)
    yield from (f"Note: {note}" for note in notes_of(standing))
    yield from (f"Needs attention: {problem}" for problem in standing.problems)
    yield f"Page: {book.folder / standing.feedback}"


def _code(book: Gradebook, standing: Standing) -> Iterator[str]:
    if submission := book.submission(standing):
        sources = [(cell.name, cell.source) for cell in submission.cells]
        helpers = {name: text for name, text in submission.files.items() if name.endswith(".py")}
        sources += [(name, text.decode(errors="replace")) for name, text in helpers.items()]
        for name, source in sources:
            yield f"Graded code: {name}"
            lines = source.replace("\r\n", "\n").rstrip().split("\n")
            yield from (f"{number:>5}  {line.expandtabs(4)}".rstrip() for number, line in enumerate(lines, 1))
            yield ""


def _part(part: Part) -> Iterator[str]:
    yield f"{part.number}. {part.name}: {shown(part.points, 'blank')} of {shown(part.worth)} ({part.state})"
    if part.answer:
        yield indent(part.answer, "  | ")
    if mark := part.mark:
        yield f"  Marked {shown(mark.points, 'blank')} in {mark.source}. {mark.comment}".rstrip()
    if part.followed_through:
        yield f"  Graded with right answers in place of their {', '.join(part.followed_through)}."
    for claim in part.claims:
        worth = part.worth_of(claim)
        earned = f"FAIL 0/{shown(worth)}" if claim.failure else f"pass {shown(worth)}/{shown(worth)}"
        yield f"  {earned:<15} {claim.claim} [{claim.name}]"
    if part.clue:
        yield f"  Clue: {part.clue}"
    for finding in part.findings:
        yield f"  Smallest failing case of {', '.join(claim.name for claim in finding.claims)}:"
        yield indent(str(finding.failure), "  ")


def _summary(book: Gradebook, s: Standing) -> Iterator[str]:
    yield f"{s.label}: {s.status}" + f", in the group {s.group}" * bool(s.group)
    for upload in book.person(s.student_id).uploads:
        label = "Graded" if upload is s.upload else "Kept, not counted"
        yield f"{label}: {upload.origin}" + f" (regrade: {upload.reason})" * bool(upload.reason)
    if s.lateness.submitted and s.lateness.due:
        late = f"{count(s.lateness.days, 'day')} late" if s.lateness.days else "on time"
        yield f"Handed in {when(s.lateness.submitted)}, due {when(s.lateness.due)}: {late}."
    for name in (PENALTY, TOTAL):
        if mark := s.marks.get(name):
            yield f"The {name} is marked {shown(mark.points, 'blank')} in {mark.source}. {mark.comment}"
    auto, penalty, total = (shown(points, "blank") for points in (s.auto_score, s.penalty, s.total))
    yield f"Code {auto} of {shown(s.auto_max)}, penalty {penalty}, total {total} of {shown(s.total_max)}."
