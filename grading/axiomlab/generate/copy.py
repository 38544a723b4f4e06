"""Copies the bundled course out, for an instructor to make their own."""

import re
import secrets
import shutil
from pathlib import Path

from axiomlab.course import Course
from axiomlab.course.percent import read_text
from axiomlab.errors import Refusal

_FOLDERS = ("solutions", "tests/hidden", "tests/public", "tests/templates")
_FILES = {
    "pytest.ini": "[pytest]\ntestpaths = tests\naddopts = --import-mode=importlib\n",
    ".gitignore": "__pycache__/\n.hypothesis/\n.pytest_cache/\n.venv/\n",
}


def copy_course(course: Course, folder: Path) -> None:
    if any(folder.resolve().is_relative_to(course.root / part) for part in _FOLDERS):
        raise Refusal(f"choose a place outside {course.root}, which is what would be copied")
    if folder.exists() and not folder.is_dir():
        raise Refusal(f"{folder} is a file; choose a folder")
    if taken := [name for name in ("solutions", "tests", "pytest.ini") if (folder / name).exists()]:
        raise Refusal(f"{folder / taken[0]} exists, and nothing was copied; choose another folder")
    # The settings come last, so that a copy cut short is no course, and never one with the bundled seed.
    skipped = shutil.ignore_patterns("__pycache__", ".*", "course.toml")
    for part in _FOLDERS:
        if (course.root / part).is_dir():
            shutil.copytree(course.root / part, folder / part, ignore=skipped, copy_function=shutil.copyfile)
    for name, text in _FILES.items():
        if not (folder / name).exists():
            (folder / name).write_text(text, encoding="utf-8")
    seed = 2**62 + secrets.randbits(62)
    settings = re.sub(r"(?m)^seed *=.*", f"seed = {seed}", read_text(course.solutions / "course.toml"))
    (folder / "solutions" / "course.toml").write_text(settings, encoding="utf-8")
