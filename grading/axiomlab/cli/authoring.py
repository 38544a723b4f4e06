"""An instructor's commands: `init`, `list`, `new` and `scaffold`."""

import re
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from axiomlab.errors import Refusal

from .terminal import say

if TYPE_CHECKING:
    from axiomlab.course import Course

Topics = Annotated[list[str] | None, typer.Option(metavar="A,B", help="Topics, as `axiomlab list` has them.")]


def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where your course goes.")]) -> None:
    """Copy the bundled course out, with a fresh secret seed."""
    from axiomlab.course.bank import bundled_course
    from axiomlab.generate.copy import copy_course

    copy_course(bundled_course(), folder)
    say(f"Copied the course to {folder}. It holds the answers and a new seed: keep it from students.")
    say(f"Next:\n  cd {shlex.quote(str(folder))}\n  axiomlab list\n  axiomlab build")


def list_bank(topics: Topics = None) -> None:
    """Show the bank by topic, with points and time."""
    from axiomlab.course import find_course
    from axiomlab.generate.catalogue import listing

    say("\n".join(listing(find_course(), _names(topics))))


def new(
    name: Annotated[str, typer.Argument(help="The set's name, such as week_3.")],
    seed: Annotated[int, typer.Option(min=0, max=2**63 - 1, help="The same arguments give the same set.")],
    topics: Topics = None,
    hours: Annotated[float | None, typer.Option(help="A student's working time. Default: about 4.")] = None,
    exercises: Annotated[
        list[str] | None, typer.Option(metavar="a,b", help="Items to include. Alone, they are the whole set.")
    ] = None,
    avoid: Annotated[
        list[str] | None, typer.Option(metavar="OLD_SET", help="Assignments with which to share no item.")
    ] = None,
    title: Annotated[str, typer.Option(help="The handout's title. Default: from the name.")] = "",
) -> None:
    """Generate a problem set."""
    from axiomlab.generate.catalogue import kind_of
    from axiomlab.generate.selection import Request, minutes_of
    from axiomlab.generate.sets import plan_set, write_set
    from axiomlab.release import student_files

    request = Request(seed, _names(topics), hours, _names(exercises), _names(avoid))
    assignment = plan_set(_own_course(), name, request, title)
    student_files(assignment)  # a set that cannot be released would stop `build` for the whole course
    write_set(assignment, request)
    items = assignment.items
    width = max(len(item.name) for item in items)
    for number, item in enumerate(items, start=1):
        say(f"{number:3}. {item.name:{width}}  {item.header.minutes:3g} min  {kind_of(item)}")
    points = sum(item.header.points for item in items)
    say(f"Wrote {assignment.path}: {points:g} points, {minutes_of(items) / 60:.1f} hours.")
    say(f"Next: axiomlab release {assignment.name} --out DIR")
    if assignment.templates:
        say("With --roster CSV, each student gets their own numbers.")


def scaffold(
    topic: Annotated[str, typer.Argument(help="An existing topic, or a new one.")],
    name: Annotated[str, typer.Argument(help="The name of the exercise's function.")],
    template: Annotated[bool, typer.Option("--template", help="Start a pen-and-paper template.")] = False,
) -> None:
    """Start the files of a new exercise."""
    from axiomlab.generate import scaffold as files

    for path in files.scaffold(_own_course(), topic, name, template):
        say(f"Wrote {path}")
    say(f"Fill them in. To see what is still lacking: axiomlab audit {name}")


def _names(options: list[str] | None) -> list[str]:
    names = (name.strip() for option in options or [] for name in re.split("[,;，、]", option))
    return list(dict.fromkeys(filter(None, names)))


def _own_course() -> "Course":
    from axiomlab.course import find_course

    course = find_course()
    if not Path.cwd().resolve().is_relative_to(course.root):
        raise Refusal("this folder is in no course. Make one with `axiomlab init DIR`, and run this in DIR")
    return course
