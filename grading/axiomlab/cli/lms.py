"""A TA's last steps: `similar` and `export`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from .grading import Folder, mark_drawn
from .terminal import say

MOST_PAIRS_LISTED = 10


class System(StrEnum):
    canvas = "canvas"
    moodle = "moodle"
    blackboard = "blackboard"
    brightspace = "brightspace"
    csv = "csv"
    nbgrader = "nbgrader"


def export(
    folder: Folder,
    to: Annotated[System, typer.Option(case_sensitive=False, help="Where the grades are going.")],
    sheet: Annotated[
        Path | None, typer.Option(metavar="CSV", help="The LMS's own grade sheet. Default: the roster.")
    ] = None,
    column: Annotated[str, typer.Option(metavar="TITLE", help="The assignment's title in the LMS.")] = "",
    maximum: Annotated[
        float | None, typer.Option("--max", help="What the grade is out of, if no sheet says.")
    ] = None,
    missing_as_zero: Annotated[
        bool, typer.Option("--missing-as-zero", help="Give 0, not a blank, to those who handed in nothing.")
    ] = False,
    code_only: Annotated[
        bool, typer.Option("--code-only", help="Leave out the written problems, marked or not.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="COURSE", help="For nbgrader: its course folder.")
    ] = None,
) -> None:
    """Write the grades and a zip of feedback, ready to upload to your LMS."""
    from axiomlab.gradebook import Gradebook
    from axiomlab.report import export as exports

    if (to is System.nbgrader) != bool(out) or (
        out and (sheet or column or maximum or missing_as_zero or code_only)
    ):
        raise typer.BadParameter("--to nbgrader takes only --out COURSE, and an LMS takes no --out")
    if out:
        from axiomlab.platforms import formgrader

        with Gradebook.open(folder.resolve(), write=True) as book:
            mark_drawn(book)
            say("\n".join(formgrader.export(book, out)))
        return
    if maximum is not None and not 0 < maximum <= 1_000_000:
        raise typer.BadParameter("it must be above 0, and at most a million", param_hint="--max")
    with Gradebook.open(folder, write=True) as book:
        mark_drawn(book)
        request = exports.Request(to.value, sheet, column, maximum, missing_as_zero, code_only)
        say("\n".join(exports.export(book, request)))


def similar(folder: Folder) -> None:
    """Show pairs of unusually alike submissions side by side. No grade changes."""
    from axiomlab.gradebook import Gradebook
    from axiomlab.gradebook.records import count
    from axiomlab.report.similar import write_similar

    with Gradebook.open(folder, write=True) as book:
        page, pairs, compared = write_similar(book)
    say(f"Compared {count(compared, 'submission')}, and found {count(len(pairs), 'pair')} to look at: {page}")
    for pair in pairs[:MOST_PAIRS_LISTED]:
        say(f"  {pair.share:4.0%}  {pair.first.standing.label} and {pair.second.standing.label}")
