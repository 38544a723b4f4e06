"""The nbgrader and Gradescope formats of `release`."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .terminal import say

if TYPE_CHECKING:
    from axiomlab.course import Assignment


class Shown(StrEnum):
    visible = "visible"
    after_due_date = "after_due_date"
    after_published = "after_published"
    hidden = "hidden"


Visibility = Annotated[
    Shown | None, typer.Option(help="Gradescope: when students see results. Default: after_published.")
]
LatePercent = Annotated[
    float | None, typer.Option(min=0, max=100, help="Gradescope: % of the maximum off for each day begun.")
]
GraceMinutes = Annotated[
    int | None, typer.Option(min=0, max=10_000, help="Gradescope: minutes before work counts as late.")
]
Minutes = Annotated[
    int | None, typer.Option(min=1, max=40, help="Gradescope: the autograder's time limit. Default: 10.")
]


def to_nbgrader(assignment: "Assignment", out: Path) -> None:
    from axiomlab.platforms.nbcourse import CONFIG, NbCourse
    from axiomlab.release import nbgrader
    from axiomlab.release.output import write_folder

    name, course = assignment.name, NbCourse(out)
    is_new = not any(path.exists() for path in (out / CONFIG, course.root / "gradebook.db"))
    source, ours = course.folder("source", name), course.root / ".axiomlab"
    write_folder(source, nbgrader.source_files(assignment), str(ours / f"{name}.generated.json"))
    (ours / f"{name}.json").write_bytes(nbgrader.link(assignment))
    say(f"Wrote {source}, which holds the answers. Next, in {out}: nbgrader generate_assignment {name}")
    if is_new:
        (out / CONFIG).write_text(nbgrader.config(course.root.name), encoding="utf-8")
    elif 0 < (course.config.Execute.get("timeout", 30) or 0) < nbgrader.CELL_SECONDS:
        say(f"For `nbgrader autograde`, set c.Execute.timeout = {nbgrader.CELL_SECONDS} in {CONFIG}.")


def to_gradescope(assignment: "Assignment", out: Path, chosen: Mapping[str, object]) -> None:
    import msgspec

    from axiomlab.release.gradescope import Settings, autograder_files
    from axiomlab.release.output import write_zip

    settings = msgspec.convert(msgspec.to_builtins(chosen) | {"assignment": assignment.name}, Settings)
    is_zip = out.suffix.lower() == ".zip" and not out.is_dir()
    path = out if is_zip else out / f"{assignment.folder}_autograder.zip"
    write_zip(path, autograder_files(assignment, settings))
    points = sum(e.header.points for e in assignment.exercises)
    points += sum(template.header.points for template in assignment.templates)
    say(f"Wrote {path}. It holds the answers and hidden tests: keep it from students.")
    say(f"In Gradescope, give the autograder {points:g} points and {settings.minutes} minutes.")
