"""An nbgrader course folder, laid out as its own configuration says."""

import os
import sysconfig
import warnings
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from axiomlab.errors import Refusal

CONFIG = "nbgrader_config.py"


class NbCourse:
    def __init__(self, root: Path) -> None:
        if not find_spec("nbgrader"):
            raise Refusal('this needs nbgrader. In the axiomlab repository, run: pip install ".[nbgrader]"')
        from nbgrader.coursedir import CourseDirectory
        from traitlets.config import Config, PyFileConfigLoader

        root = root.resolve()
        self.config = Config()
        if (root / CONFIG).is_file():
            try:
                with chdir(root):
                    self.config = PyFileConfigLoader(CONFIG, str(root)).load_config()
            except Exception as error:
                raise Refusal(f"{root / CONFIG} does not run: {type(error).__name__}: {error}") from error
        self.root = (root / self.config.CourseDirectory.get("root", "")).resolve()
        self.config.CourseDirectory.root = str(self.root)
        self.layout = CourseDirectory(config=self.config)

    def folder(self, step: str, assignment: str, student: str = ".") -> Path:
        """`step` is source, release, submitted or autograded."""
        return Path(self.layout.format_path(getattr(self.layout, f"{step}_directory"), student, assignment))

    @contextmanager
    def gradebook(self) -> Iterator[Any]:
        from nbgrader.api import Gradebook
        from sqlalchemy.exc import OperationalError, SAWarning

        # To make a database, nbgrader runs `alembic` from PATH.
        os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
        try:
            with warnings.catch_warnings(action="ignore", category=SAWarning), chdir(self.root):  # noqa: SIM117
                with Gradebook(self.layout.db_url, self.layout.course_id or "default_course") as gradebook:
                    yield gradebook
        except OperationalError as error:
            raise Refusal(f"nbgrader's database in {self.root} cannot be used: {error.orig}") from error

    def generate(self, assignment: str) -> None:
        """Do what `nbgrader generate_assignment` does."""
        from nbgrader.converters import GenerateAssignment, NbGraderException

        self.layout.assignment_id, self.layout.student_id = assignment, "."
        try:
            GenerateAssignment(coursedir=self.layout, config=self.config, force=True).start()
        except NbGraderException as error:
            raise Refusal(f"`nbgrader generate_assignment {assignment}` fails: {error}") from error
