import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from axiomlab.course import Course
from axiomlab.release import solution_files, student_files
from axiomlab.release.output import write_folder

collect_ignore = ["mini"]

MINI = Path(__file__).parent / "mini"

# What a student's computer lacks. Setting a module to None makes its import fail.
STAFF_PACKAGES = ["axiomlab", "choicegames", "msgspec", "rich", "typer", "yaml", "markdown_it", "nbformat"]


@pytest.fixture(scope="session")
def pay():
    """The small course's one assignment."""
    return Course(MINI).assignment("pay")


@pytest.fixture(scope="session")
def files(pay):
    return student_files(pay)


@pytest.fixture
def course(tmp_path, monkeypatch):
    """The root of a copy of the small course, as the working directory."""
    root = shutil.copytree(MINI, tmp_path / "course", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.chdir(root)
    return root


@pytest.fixture(scope="session")
def students_environment(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    (site / "sitecustomize.py").write_text(f"import sys\nsys.modules.update(dict.fromkeys({STAFF_PACKAGES}))")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
    return inherited | {"PYTHONPATH": str(site), "MPLBACKEND": "Agg", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}


class Desk:
    """An unzipped release on a computer with neither of our packages."""

    def __init__(self, folder, pay, environment):
        self.folder, self.pay, self.environment = folder, pay, environment

    def answer(self, more=""):
        """Write the model answers, and then `more`, which may redefine them."""
        (self.folder / "pay.py").write_bytes(solution_files(self.pay)["pay.py"] + more.encode())

    def answer_in_notebook(self, *more, written=None):
        path = self.folder / "pay.ipynb"
        notebook = json.loads(path.read_bytes())
        for cell in notebook["cells"]:
            marks = cell["metadata"].get("axiomlab", {})
            if "exercise" in marks:
                cell["source"] = self.pay.course.exercise(marks["exercise"]).answer
            if "answer" in marks and written:
                cell["source"] = [*cell["source"][:2], written]
        blank = {"cell_type": "code", "metadata": {}, "execution_count": None, "outputs": []}
        notebook["cells"] += [blank | {"id": f"own-{n}", "source": code} for n, code in enumerate(more)]
        path.write_text(json.dumps(notebook))

    def python(self, *arguments, encoding="utf-8"):
        """Runs from another folder."""
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=self.folder.parent,
            env=self.environment | {"PYTHONIOENCODING": encoding},
            encoding=encoding,
            capture_output=True,
            timeout=60,
        )

    def check(self, *arguments, **options):
        done = self.python(self.folder / "check.py", *arguments, **options)
        assert done.stderr == ""
        return done


@pytest.fixture
def desk(tmp_path, pay, files, students_environment):
    folder = tmp_path / "my 作业 (1)"
    write_folder(folder, files)
    return Desk(folder, pay, students_environment)
