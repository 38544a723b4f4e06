"""CPU seconds a submission: `axiomlab grade` from cold, against one pytest process a student.

Usage: python tests/benchmarks/against_pytest.py [ASSIGNMENT ...]
"""

import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import geometric_mean, mean

from axiomlab.course import find_course
from axiomlab.demo import made_up_class, write_class
from axiomlab.judge.workers import default_jobs
from measure import BIN, children_cpu, grade, scores, timed

CLASS, SAMPLE = 100, 10  # each ten students in a row have the class's mix of right, wrong and unfinished
CORES = default_jobs()
HERE = Path(__file__).parent


def with_pytest(assignment, module):
    """The exercises that fail."""
    files = [exercise.tests("hidden") for exercise in assignment.exercises]
    options = ["-q", "-rf", "--tb=no", "-p", "time_limit", "-p", "no:cacheprovider"]
    options += ["--disable-plugin-autoload", "-p", "_hypothesis_pytestplugin"]
    command = [BIN / "pytest", *options, "-o", "addopts=--import-mode=importlib", *files]
    run = timed(command, accept=(0, 1), AXIOMLAB_MODULE=module, PYTHONPATH=HERE, COLUMNS=300)
    return set(re.findall(r"^FAILED \S*test_(\w+)\.py", run.output, re.MULTILINE))


def disagreements(assignment, row, failing):
    """Only follow-through credit may pass an exercise that pytest fails."""
    ours = {e.name for e in assignment.exercises if float(row[e.name]) < e.header.points}
    excused = {
        e.name for e in assignment.exercises if ours & {p.name for p in assignment.course.prerequisites(e)}
    }
    return (ours - failing) | (failing - ours - excused)


def floor(assignment, folder, modules):
    command = [sys.executable, HERE / "floor.py", assignment.name, *modules]
    return float(timed(command, AXIOMLAB_CACHE=folder / "out-cache").output.split()[-1])


def on_every_core(work, tasks):
    """So that the peer runs under the same load as the grader."""
    with ThreadPoolExecutor(CORES) as pool:
        return list(pool.map(work, tasks))


def time_pytest(assignment, modules):
    before = children_cpu()
    failures = on_every_core(partial(with_pytest, assignment), modules)
    return (children_cpu() - before) / len(modules), failures


def compare(assignment, folder):
    """The peer runs before, between and after our two runs, so that a drifting machine favours neither."""
    write_class(assignment, made_up_class(assignment, CLASS, seed=2027, mishaps=False), folder / "class")
    modules = sorted(folder.glob("class/*/*.py"))
    with_pytest(assignment, modules[0])  # fills its bytecode cache
    samples = [time_pytest(assignment, modules[:SAMPLE])]
    ours, rows = grade(assignment, folder).cpu / CLASS, scores(folder)
    samples.append(time_pytest(assignment, modules[SAMPLE : 2 * SAMPLE]))
    every_case = grade(assignment, folder, "cold", [sys.executable, HERE / "judge_every_case.py"]).cpu / CLASS
    samples.append(time_pytest(assignment, modules[2 * SAMPLE : 3 * SAMPLE]))
    assert scores(folder, "cold") == rows
    peer = mean(cpu for cpu, _ in samples)
    failures = [failing for _, sample in samples for failing in sample]
    for module, failing in zip(modules, failures):
        differing = disagreements(assignment, rows[module.parent.name], failing)
        assert not differing, f"{module.parent.name}: the graders disagree on {differing}"
    shares = [modules[start::CORES] for start in range(CORES)]
    return ours, every_case, peer, mean(on_every_core(partial(floor, assignment, folder), shares))


if __name__ == "__main__":
    course, gains = find_course(), []
    print("| Assignment | pytest | axiomlab | Gain | Every case judged | Gain | Floor |\n" + "|---" * 7 + "|")
    for assignment in map(course.assignment, sys.argv[1:] or course.manifests()):
        with tempfile.TemporaryDirectory() as folder:
            ours, every_case, peer, least = compare(assignment, Path(folder))
        gains.append((peer / ours, peer / every_case))
        cells = [f"{cpu:.2f} | {peer / cpu:.1f}x" for cpu in (ours, every_case)]
        print(f"| {assignment.name} | {peer:.2f} | {' | '.join(cells)} | {least:.2f} |", flush=True)
    print("| Geometric mean | | | {:.1f}x | | {:.1f}x | |".format(*map(geometric_mean, zip(*gains))))
