"""What the terminal says after a run. The class page has the rest."""

import shlex
from collections.abc import Iterator

from axiomlab.gradebook import Gradebook
from axiomlab.gradebook.records import count, shown

from .overview import Notice, Overview

MOST_LINES = 12
MOST_NAMES = 4


def summary(book: Gradebook, view: Overview) -> Iterator[str]:
    folder, statuses = book.folder, view.statuses
    tally = "{graded} graded, {missing} missing, {needs_attention} needing attention".format_map(statuses)
    yield f"{book.outline.title}: {count(len(view.standings), 'student')}; {tally}."
    if book.outline.synthetic:
        yield "This class is synthetic: its students, answers and marks are made up."
    if view.median is not None:
        yield f"The median for code is {shown(view.median)} of {shown(view.auto_max)}."
    yield from _section("Needs attention", list(map(_line, view.attention)))
    yield from _section("Notes on submissions", list(map(_line, view.notes)), MOST_NAMES)
    yield from news(view)
    yield ""
    if view.unmarked:
        yield f"{count(view.unmarked.total(), 'written answer')} to mark; those totals are blank till then."
        yield f"Fill in {folder / 'marks' / '*.csv'}, then run: axiomlab report {shlex.quote(str(folder))}"
    yield f"Class page  {folder / 'index.html'}"
    yield f"Grades      {folder / 'grades.csv'}"
    yield f"Feedback    {folder / 'feedback'}"


def news(view: Overview) -> Iterator[str]:
    """What every command that rewrites the grades must say: the next one will see no move."""
    yield from _section("Worth a look", list(map(_line, view.notices)))
    yield from _section("Grades that moved", [f"{m.label}: {m.what} ({m.why})" for m in view.moves])


def _section(title: str, lines: list[str], most: int = MOST_LINES) -> Iterator[str]:
    if lines:
        yield f"\n{title}:"
        yield from (f"  {' '.join(line.split())}" for line in lines[:most])
        if lines[most:]:
            yield f"  and {len(lines) - most} more, on the class page"


def _line(notice: Notice) -> str:
    names = ", ".join(standing.label for standing in notice.students[:MOST_NAMES])
    if more := notice.students[MOST_NAMES:]:
        names += f" and {len(more)} more"
    return f"{names}: {notice.text}" if names else notice.text
