"""Every file of a release. Nothing is copied that is not named here."""

import sys
from collections.abc import Sequence
from dataclasses import replace

from axiomlab.course import Assignment
from axiomlab.errors import Refusal
from axiomlab.kit.check.work import PACKAGES
from axiomlab.markup import to_page

from . import documents
from .archive import Files
from .checks import checks_folder
from .leaks import refuse_leaks
from .notebook import notebook
from .parts import Part, parts_of

_CHECK = '''"""The public checks. `python check.py --help` says what it can do."""

import os
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit("This course needs Python 3.11 or later; this is Python " + sys.version.split()[0] + ".")
    # This folder goes last, so that a file of yours named like a library hides nothing.
    here = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != here] + [here]

    import importlib.util

    for package in ("numpy", "scipy", "matplotlib", "hypothesis"):
        if not importlib.util.find_spec(package):
            sys.exit(package + " is missing. Run: python -m pip install -r requirements.txt")
    if not importlib.util.find_spec("checks"):
        sys.exit("The checks folder is missing. Unzip the whole assignment, and run check.py there.")

    from checks.kit.check.command import main

    sys.exit(main())
'''

_REQUIREMENTS = "hypothesis>=6.100\nmatplotlib>=3.9\nnumpy>=2\npytest>=9\nscipy>=1.14\n"

_PYTEST = """[pytest]
testpaths = checks
addopts = -p no:cacheprovider
# Stops an endless loop.
faulthandler_timeout = 60
faulthandler_exit_on_timeout = true
"""

_TAKEN = {"check", "checks", "experiment", "hypothesis", "pytest", *PACKAGES, *sys.stdlib_module_names}


def student_files(assignment: Assignment, parts: Sequence[Part] | None = None) -> Files:
    """What a student receives, made from `parts`: by default, the assignment's own."""
    name = assignment.name
    if name in _TAKEN:
        raise Refusal(f"{assignment.path}: {name}.py would clash with another module; rename the assignment")
    parts = parts_of(assignment) if parts is None else parts
    checks = _encoded(checks_folder(assignment, {p.name: p.text for p in parts if p.role == "answer"}))
    data = _data(assignment)
    handout = documents.handout(assignment, parts)
    texts = {
        "README.md": handout,
        "handout.html": to_page(assignment.manifest.title, handout),
        f"{name}.py": documents.module(assignment, parts),
        f"{name}.ipynb": notebook(assignment, parts, checks | data),
        "answers.md": documents.answer_sheet(assignment, parts),
        "check.py": _CHECK,
        "requirements.txt": _REQUIREMENTS,
        "pytest.ini": _PYTEST,
    }
    if assignment.experiment:
        texts["experiment.py"] = documents.experiment_script(assignment, assignment.experiment)
    if clashes := sorted(data.keys() & {*texts, "checks"}):
        raise Refusal(f"{assignment.path}: rename the data file {clashes[0]}; a release has one of its own")
    files = _encoded(texts) | checks | data
    refuse_leaks(assignment, files, parts)
    return dict(sorted(files.items()))


def solution_files(assignment: Assignment, parts: Sequence[Part] | None = None) -> Files:
    """For staff: the module answered, the data that it may read, and the key."""
    parts = parts_of(assignment) if parts is None else parts
    key = documents.staff_key(assignment, parts)
    texts = {
        f"{assignment.name}.py": documents.module(assignment, parts, answered=True),
        f"{assignment.name}_key.md": key,
        f"{assignment.name}_key.html": to_page(f"Staff key: {assignment.manifest.title}", key),
    }
    if assignment.templates:
        filled = [replace(part, text=part.filled) for part in parts]
        texts["answers.md"] = documents.answer_sheet(assignment, filled)
    return _data(assignment) | _encoded(texts)


def _data(assignment: Assignment) -> Files:
    files: Files = {}
    for path in assignment.data:
        if path.is_symlink() or not path.is_file():
            raise Refusal(f"{path} must be a plain file, not a link or a folder")
        if files.setdefault(path.name, content := path.read_bytes()) != content:
            raise Refusal(f"two topics of `{assignment.name}` have different data files named {path.name}")
    return files


def _encoded(texts: dict[str, str]) -> Files:
    return {path: text.encode() for path, text in texts.items()}
