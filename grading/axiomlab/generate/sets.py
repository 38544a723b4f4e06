"""Writes the manifest of a generated problem set."""

import json
import keyword
import re
import shlex

from axiomlab.course import Assignment, Course
from axiomlab.course.bank import Manifest
from axiomlab.course.percent import read_text
from axiomlab.errors import Refusal

from .selection import Request, select

LONGEST_NAME = 50


def check_name(name: str, what: str) -> None:
    if not re.fullmatch("[A-Za-z][A-Za-z0-9_]*", name) or len(name) > LONGEST_NAME or keyword.iskeyword(name):
        plain = re.sub(r"[^a-z0-9]+", "_", name.lower()).strip("_")[:LONGEST_NAME]
        example = plain if plain[:1].isalpha() and not keyword.iskeyword(plain) else "week_3"
        raise Refusal(
            f"`{name}` cannot name {what}, as Python must import it. Use up to {LONGEST_NAME} letters, "
            f"digits and underscores, as in `{example}`"
        )


def plan_set(course: Course, name: str, request: Request, title: str = "") -> Assignment:
    """`name` may begin with a number, as the course's own assignments do."""
    bare = re.sub(r"^[0-9]{1,4}_", "", name)
    check_name(bare, "a set")
    path = course.solutions / f"{name}.toml"
    others = {"course": course.solutions / "course.toml", **course.manifests()}
    for other, taken in others.items():
        if other.casefold() == bare.casefold() and (taken != path or other == "course"):
            raise Refusal(f"{taken} has that name already; choose another")
    title = " ".join(title.split()) or bare.replace("_", " ").capitalize()
    if not title.isprintable():
        raise Refusal("--title holds a character that cannot be printed")
    items = select(course, request)
    return course.assemble(path, Manifest(title, [item.name for item in items], seed=request.seed))


def write_set(assignment: Assignment, request: Request) -> None:
    manifest, path = assignment.manifest, assignment.path
    options = {
        "--seed": str(request.seed),
        "--topics": ",".join(request.topics),
        "--hours": f"{request.hours:g}" if request.hours else "",
        "--exercises": ",".join(request.exercises),
        "--avoid": ",".join(assignment.course.assignment(old).name for old in request.avoid),
    }
    command = shlex.join([path.stem, *(word for pair in options.items() if pair[1] for word in pair)])
    lines = [
        f"# Made by: axiomlab new {command}",
        f"title = {json.dumps(manifest.title, ensure_ascii=False)}",
        f"seed = {manifest.seed}",
        "items = [",
        *(f"    {json.dumps(name, ensure_ascii=False)}," for name in manifest.items),
        "]\n",
    ]
    text = "\n".join(lines)
    if path.exists() and read_text(path) != text:
        raise Refusal(
            f"{path} exists and differs. Choose another name, or delete it if it was never released"
        )
    path.write_bytes(text.encode())
