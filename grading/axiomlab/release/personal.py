"""A release in which each student has their own numbers."""

from collections.abc import Callable, Iterable
from pathlib import Path

from axiomlab.course import Assignment
from axiomlab.course.versions import version_of
from axiomlab.errors import Refusal
from axiomlab.gradebook.files import safe_name

from .archive import Files, zipped
from .files import solution_files, student_files
from .output import write_folder
from .parts import parts_of


def write_zips(
    assignment: Assignment, student_ids: Iterable[str], out: Path, advance: Callable[[], None]
) -> None:
    zips = {}
    for name, version in _versions(assignment, student_ids).items():
        files = student_files(assignment, parts_of(assignment, version))
        zips[f"{name}.zip"] = zipped({f"{assignment.folder}/{path}": files[path] for path in files})
        advance()
    _write(assignment, out, zips, "zips")


def write_keys(assignment: Assignment, student_ids: Iterable[str], out: Path) -> None:
    keys = {
        f"{name}/{path}": content
        for name, version in _versions(assignment, student_ids).items()
        for path, content in solution_files(assignment, parts_of(assignment, version)).items()
    }
    _write(assignment, out, keys, "keys")


def _write(assignment: Assignment, out: Path, files: Files, kind: str) -> None:
    """The folder tells Git to ignore it, so that no student's copy is committed by accident."""
    record = f".{assignment.name}.{kind}.json"
    if out.is_dir() and not (out / record).exists() and any(out.glob("[!.]*")):
        raise Refusal(f"{out} holds other files; choose a new folder for the students' {kind}")
    write_folder(out, files | {".gitignore": b"*\n"}, record)


def _versions(assignment: Assignment, student_ids: Iterable[str]) -> dict[str, str]:
    """By file name. No name depends on who else is in the class."""
    if not assignment.templates:
        raise Refusal(
            f"`{assignment.name}` has no pen-and-paper problems, so every copy would be the same; "
            "release it without --roster"
        )
    versions: dict[str, str] = {}
    owners: dict[str, str] = {}
    for student_id in student_ids:
        name = safe_name(student_id)
        if owners.setdefault(name.casefold(), student_id) != student_id:
            raise Refusal(f"the roster has both `{owners[name.casefold()]}` and `{student_id}`; keep one")
        versions[name] = version_of(assignment, student_id)
    return versions
