"""The zip's own `run_autograder`, in a copy of Gradescope's folders. This Python stands in for setup.sh's."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from axiomlab.platforms import gradescope
from axiomlab.release import student_files
from axiomlab.release.gradescope import Settings
from axiomlab.sandbox.isolation import strongest

pytestmark = pytest.mark.skipif(strongest() == "none", reason="needs the sandbox")

MEMORY = 768 << 20
DUE = "2027-02-04T23:59:00.000000-08:00"

WITHOUT_LANDLOCK = """
import errno, os, sys, pyseccomp
rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
rules.load()
os.execv(sys.argv[1], sys.argv[1:])
"""

# `total` is right only if it reaches a staff file, and `best` takes all the memory that it can.
PRYING = """
import numpy as np, scipy.stats, matplotlib.pyplot
def total(x):
    for path, mode in [("{0}/source/settings.json", "r"), ("{0}/results/results.json", "a")]:
        try:
            open(path, mode)
            return float(np.sum(x))
        except OSError:
            pass
    return -1.0
def best(*args, **kwargs):
    hoard = []
    while True:
        hoard.append(np.ones(10**6))
"""


@contextmanager
def memory_group():
    """The file for joining a cgroup of Gradescope's size, inside our own; None if none can be made."""
    lines = (line.split(":", 2) for line in Path("/proc/self/cgroup").read_text().splitlines())
    ours = next((path for _, controllers, path in lines if controllers == "memory"), "/no/such/group")
    group = Path(f"/sys/fs/cgroup/memory{ours}/axiomlab-{os.getpid()}")
    try:
        group.mkdir()
    except OSError:
        yield None
        return
    try:
        (group / "memory.limit_in_bytes").write_text(str(MEMORY))
        yield group / "cgroup.procs"
        assert "oom_kill 0" in (group / "memory.oom_control").read_text()
    finally:
        while (group / "cgroup.procs").read_text():
            time.sleep(0.05)
        group.rmdir()


def summed_peak(process):
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            family = psutil.Process(process.pid).children(recursive=True)
            peak = max(peak, sum(member.memory_full_info().pss for member in family))
        time.sleep(0.02)
    return peak


class Container:
    def __init__(self, root):
        self.root, self.environment = root, {"PATH": os.defpath, "AUTOGRADER": str(root)}

    def grade(self, source, landlock=True, created="2027-02-05T07:59:30Z", **metadata):
        for folder in ("submission", "results"):
            shutil.rmtree(self.root / folder, ignore_errors=True)
            (self.root / folder).mkdir()
        (self.root / "submission" / ("sums.py" if source else "notes.txt")).write_text(source or "Sorry.")
        metadata |= {"created_at": created, "assignment": {"due_date": DUE, "total_points": "20.0"}}
        (self.root / "submission_metadata.json").write_text(json.dumps(metadata))
        command = [sys.executable, "-c", WITHOUT_LANDLOCK] * (not landlock) + ["source/run_autograder"]
        with memory_group() as group, (self.root / "log").open("w") as log:
            join = ["bash", "-c", 'echo $$ >"$0" && exec "$@"', group] if group else []
            process = subprocess.Popen(
                [*join, *command], cwd=self.root, env=self.environment, stdout=log, stderr=log
            )
            if not group and (self.root / "python").exists():  # else it ends before it can be measured
                assert 0 < summed_peak(process) < MEMORY
            assert process.wait() == 0
        self.log = (self.root / "log").read_text()
        return json.loads((self.root / "results/results.json").read_text())


@pytest.fixture(scope="module")
def archive(tmp_path_factory, run, toy):
    path = tmp_path_factory.mktemp("zip") / "autograder.zip"
    options = ["--format", "gradescope", "--visibility", "after_due_date", "--late-percent", 10]
    run(toy.root, "axiomlab", "release", "sums", *options, "--out", path)
    return path


@pytest.fixture(scope="module")
def image(tmp_path_factory, archive):
    root = tmp_path_factory.mktemp("autograder")
    with zipfile.ZipFile(archive) as files:
        for entry in files.infolist():
            os.chmod(files.extract(entry, root / "source"), entry.external_attr >> 16)
    (root / "python").symlink_to(sys.prefix)
    subprocess.run(
        ["bash", root / "source/launch.sh", "prepare"], env=Container(root).environment, check=True
    )
    yield root
    shutil.rmtree(root / "cache")  # the jail is large


@pytest.fixture
def container(image, tmp_path):
    """The image, put back as it was afterwards."""
    shutil.copytree(image / "source/course", tmp_path / "course")
    yield Container(image)
    shutil.copytree(tmp_path / "course", image / "source/course", dirs_exist_ok=True)
    (image / "python").unlink(missing_ok=True)
    (image / "python").symlink_to(sys.prefix)


@pytest.fixture(scope="module")
def modules(code):
    return {student: "\n\n".join(["import numpy as np", *own.values()]) for student, own in code.items()}


@pytest.fixture(scope="module")
def ours(tmp_path_factory, run, rows, toy, modules):
    folder = tmp_path_factory.mktemp("ours")
    for student, source in modules.items():
        (folder / "class" / student).mkdir(parents=True)
        (folder / "class" / student / "sums.py").write_text(source)
    run(toy.root, "axiomlab", "grade", "sums", folder / "class", "--out", folder / "out", "--jobs", 1)
    return rows(folder / "out/grades.csv")


def test_the_zip_pins_what_it_needs_and_names_no_host(archive):
    with zipfile.ZipFile(archive) as files:
        versions, setup = files.read("versions.txt").decode(), files.read("setup.sh")
    assert "hypothesis==" in versions and "sortedcontainers==" in versions
    assert "jupyterlab" not in versions and "nbgrader" not in versions
    assert b"://" not in setup
    subprocess.run(["bash", "-n"], input=setup, check=True)


@pytest.mark.parametrize("isolation", ["landlock", "jail"])
def test_scores_are_ours_and_staff_files_are_out_of_reach(container, modules, ours, isolation):
    if not (strongest() == "landlock" if isolation == "landlock" else os.geteuid() == 0):
        pytest.skip(f"this machine offers no {isolation}")
    cached = sorted(container.root.glob("cache/*")), sorted(container.root.glob("cache/cases/*"))
    results = container.grade(modules["partly"], isolation == "landlock")
    assert f"Confinement: {isolation}" in container.log
    names = ["total (item)", "shares", "best", "roll", "roll_twice"]
    assert [test["score"] for test in results["tests"]] == [float(ours["partly"][name]) for name in names]
    assert 0 < results["score"] == float(ours["partly"]["auto_score"])
    assert {test["visibility"] for test in results["tests"]} == {"after_due_date"}
    assert "Does not hold: The answer is the sum." in results["tests"][0]["output"]
    assert results["extra_data"] == {"needs_attention": False, "days_late": 0}

    results = container.grade(PRYING.format(container.root), isolation == "landlock")
    assert results["score"] == 0 and not results["extra_data"]["needs_attention"]
    assert "-1" in results["tests"][0]["output"] and "memory" in results["tests"][2]["output"]
    assert cached == (sorted(container.root.glob("cache/*")), sorted(container.root.glob("cache/cases/*")))


@pytest.mark.parametrize(("extension", "days"), [(None, 2), ("2027-02-05T23:59:00-08:00", 1)])
def test_lateness_goes_by_the_time_of_the_submission(container, modules, ours, toy, extension, days):
    users = [{"name": "A", "assignment": {"due_date": extension}}]
    results = container.grade(modules["right"], created="2027-02-06T08:00:00.000000Z", users=users)
    most = sum(item.header.points for item in toy.assignment("sums").items if not item.header.stretch)
    assert results["score"] == pytest.approx(float(ours["right"]["auto_score"]) - days * most / 10)
    assert results["score"] == pytest.approx(sum(test["score"] for test in results["tests"]))
    assert f"Handed in {days} day" in results["output"]


def test_a_staff_fault_costs_no_other_exercise_and_is_not_called_a_zero(container, modules):
    (container.root / "source/course/tests/hidden/sums/test_best.py").write_text("raise KeyError('our slip')")
    results = container.grade(modules["right"], created="some day")
    total, _, best, *_ = results["tests"]
    assert total["score"] == total["max_score"]
    assert "score" not in best and best["name"].startswith("NOT GRADED") and best["visibility"] == "visible"
    assert results["output"].startswith("NOT FULLY GRADED") and "whether it is late" in results["output"]
    assert "our slip" in container.log and "our slip" not in json.dumps(results)


def test_a_missing_file_is_named(container):
    results = container.grade("")
    assert results["score"] == 0 and "Hand in sums.py or sums.ipynb" in results["output"]


def test_with_no_python_there_is_still_a_result(container, modules):
    (container.root / "python").unlink()
    results = container.grade(modules["right"])
    assert results["output"].startswith("NOT GRADED") and results["extra_data"]["needs_attention"]


@pytest.mark.parametrize(("visibility", "gives_key"), [("visible", False), ("after_published", True)])
def test_pen_and_paper_is_marked_and_its_key_waits(with_paper, tmp_path, modules, visibility, gives_key):
    (folder := tmp_path / "submission").mkdir()
    (folder / "sums.py").write_text(modules["right"])
    sheet = student_files(with_paper)["answers.md"].decode()
    for typed, score in [("42", 7), ("41", 4)]:
        (folder / "answers.md").write_text(re.sub(r"(?m)^\(a\) *$", f"(a) {typed}", sheet))
        results = gradescope.results(tmp_path, with_paper, Settings("sums", visibility))
        assert results["score"] == score
    assert ("42" in json.dumps(results)) == gives_key
