"""CPU seconds a submission: `axiomlab grade` from cold, against one pytest process a student.

Usage: python tests/benchmarks/against_pytest.py [ASSIGNMENT ...]
"""

import csv
import re
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

from axiomlab.course import find_course
from axiomlab.demo import made_up_class, write_class
from measure import BIN, timed

CLASS, SAMPLE = 100, 10  # each ten students in a row have the class's mix of right, wrong and unfinished
HERE = Path(__file__).parent


def grade(assignment, folder, out="out"):
    command = [BIN / "axiomlab", "grade", assignment.name, folder / "class", "--out", folder / out]
    return timed(command, AXIOMLAB_CACHE=folder / "cache")


def scores(folder):
    with open(folder / "out" / "grades.csv", encoding="utf-8-sig", newline="") as file:
        return {row["student_id"]: row for row in csv.DictReader(file)}


def with_pytest(assignment, module):
    """Its CPU time, and the exercises that fail."""
    files = [exercise.tests("hidden") for exercise in assignment.exercises]
    options = ["-q", "-rf", "--tb=no", "-p", "time_limit", "-p", "no:cacheprovider", "-p", "no:xdist"]
    command = [BIN / "pytest", *options, "-o", "addopts=--import-mode=importlib", *files]
    run = timed(command, accept=(0, 1), AXIOMLAB_MODULE=module, PYTHONPATH=HERE, COLUMNS=300)
    return run.cpu, set(re.findall(r"^FAILED \S*test_(\w+)\.py", run.output, re.MULTILINE))


def disagreements(assignment, row, failing):
    """Only follow-through credit may pass an exercise that pytest fails."""
    ours = {e.name for e in assignment.exercises if float(row[e.name]) < e.header.points}
    excused = {
        e.name for e in assignment.exercises if ours & {p.name for p in assignment.course.prerequisites(e)}
    }
    return (ours - failing) | (failing - ours - excused)


def compare(assignment, folder):
    write_class(assignment, made_up_class(assignment, CLASS, seed=2027, mishaps=False), folder / "class")
    ours, rows = grade(assignment, folder).cpu / CLASS, scores(folder)
    modules = sorted(folder.glob("class/*/*.py"))
    peer = [with_pytest(assignment, module) for module in modules[:SAMPLE]]
    for module, (_, failing) in zip(modules, peer):
        differing = disagreements(assignment, rows[module.parent.name], failing)
        assert not differing, f"{module.parent.name}: the graders disagree on {differing}"
    command = [sys.executable, HERE / "floor.py", assignment.name, *modules[: 3 * SAMPLE]]
    floor = float(timed(command, AXIOMLAB_CACHE=folder / "cache").output.split()[-1])
    return ours, sum(cpu for cpu, _ in peer) / SAMPLE, floor


if __name__ == "__main__":
    course, gains = find_course(), []
    print("| Assignment | axiomlab | pytest | Gain | Floor |\n|---|---|---|---|---|")
    for assignment in map(course.assignment, sys.argv[1:] or course.manifests()):
        with tempfile.TemporaryDirectory() as folder:
            ours, peer, floor = compare(assignment, Path(folder))
        gains.append(peer / ours)
        print(f"| {assignment.name} | {ours:.3f} | {peer:.2f} | {gains[-1]:.1f}x | {floor:.3f} |", flush=True)
    print(f"Geometric mean: {geometric_mean(gains):.1f}x")
