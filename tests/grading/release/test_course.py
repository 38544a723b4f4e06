"""The real course, as released."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from axiomlab.course import Course
from axiomlab.release import solution_files, student_files
from axiomlab.release.output import write_folder

COURSE = Course(Path(__file__).parents[3])


@pytest.mark.parametrize("name", COURSE.manifests())
def test_model_answers_pass_check_and_all_mathematics_is_drawn(name, tmp_path, students_environment):
    assignment = COURSE.assignment(name)
    files = student_files(assignment) | solution_files(assignment)
    assert re.findall(r'class="latex">[^<]*|<m\w+>\\\w+', files[f"{name}_key.html"].decode()) == []
    write_folder(tmp_path, files)
    command = [sys.executable, tmp_path / "check.py"]
    done = subprocess.run(command, env=students_environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
