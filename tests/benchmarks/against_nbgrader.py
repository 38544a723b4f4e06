"""CPU seconds a submission: `axiomlab grade` against `nbgrader autograde`, on the same notebooks.

Usage: python tests/benchmarks/against_nbgrader.py [ASSIGNMENT]
"""

import ast
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from nbgrader.api import Gradebook

from axiomlab.course import find_course
from axiomlab.demo import made_up_class
from measure import BIN, grade, scores, timed

CLASS, SAMPLE = 100, 10


def hand_in(assignment, root, student):
    """The released notebook, with the student's functions in its answer cells."""
    folder = root / "submitted" / student.student_id / assignment.name
    path = shutil.copytree(root / "release" / assignment.name, folder) / f"{assignment.name}.ipynb"
    notebook, statements = json.loads(path.read_bytes()), ast.parse(student.source).body
    for cell in notebook["cells"]:
        if name := cell["metadata"].get("axiomlab", {}).get("exercise"):
            end = 1 + max(k for k, node in enumerate(statements) if getattr(node, "name", "") == name)
            cell["source"] = "\n".join([f"# {student.student_id}", *map(ast.unparse, statements[:end])])
            del statements[:end]
    path.write_text(json.dumps(notebook))


def compare(assignment, root):
    environment = {"PATH": f"{BIN}{os.pathsep}{os.defpath}", "AXIOMLAB_CACHE": root / "out-cache"}
    timed([BIN / "axiomlab", "release", assignment.name, "--format", "nbgrader", "--out", root / "course"])
    timed([BIN / "nbgrader", "generate_assignment", assignment.name], root / "course", **environment)
    for student in made_up_class(assignment, CLASS, seed=2027, mishaps=False):
        hand_in(assignment, root / "course", student)
    shutil.copytree(root / "course" / "submitted", root / "class")
    ours, rows = grade(assignment, root).cpu / CLASS, scores(root)
    for student in sorted(rows)[SAMPLE:]:
        shutil.rmtree(root / "course" / "submitted" / student)
    peer = (
        timed([BIN / "nbgrader", "autograde", assignment.name], root / "course", **environment).cpu / SAMPLE
    )
    with Gradebook(f"sqlite:///{root}/course/gradebook.db") as book:
        for student in sorted(rows)[:SAMPLE]:
            theirs = book.find_submission(assignment.name, student).code_score
            assert abs(theirs - float(rows[student]["auto_score"])) < 0.011, (
                f"the graders disagree on {student}"
            )
    return ours, peer


if __name__ == "__main__":
    assignment = find_course().assignment(sys.argv[1] if sys.argv[1:] else "bradley_terry")
    with tempfile.TemporaryDirectory() as folder:
        ours, peer = compare(assignment, Path(folder))
    print(f"{assignment.name}: nbgrader {peer:.2f}, axiomlab {ours:.2f}, gain {peer / ours:.1f}x")
