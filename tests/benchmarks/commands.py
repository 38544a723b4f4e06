"""Times each command on the clock, and grading at two class sizes.

Usage: python tests/benchmarks/commands.py [ASSIGNMENT [SIZE ...]]
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path

from distributed import LocalCluster
from playwright.sync_api import sync_playwright

from axiomlab.course import find_course
from axiomlab.demo import made_up_class, write_class
from axiomlab.judge.workers import default_jobs
from measure import BIN, grade, scores, timed

MOST_ON_A_CLUSTER = 300


def row(work, timing):
    memory = f"{timing.peak_mb:.0f}" if timing.wall > 1 else ""
    print(f"| {work} | {timing.wall:.2f} | {memory} |", flush=True)


def axiomlab(*arguments, **options):
    return timed([BIN / "axiomlab", *arguments], **options)


def open_class_page(path):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        page.goto(path.as_uri())
        page.screenshot()  # waits for it to be drawn
        return time.perf_counter() - start


def on_a_cluster(assignment, folder):
    """One worker a core, on this machine. Starting the cluster is not timed."""
    loopback = dict.fromkeys(["dashboard_address", "worker_dashboard_address"], "127.0.0.1:0")
    cache = {"AXIOMLAB_CACHE": str(folder / "cluster-cache")}
    with LocalCluster(
        n_workers=default_jobs(), threads_per_worker=1, host="127.0.0.1", env=cache, **loopback
    ) as cluster:
        options = ["--out", folder / "cluster", "--scheduler", cluster.scheduler_address]
        return axiomlab("grade", assignment.name, folder / "class", *options, **cache)


def a_class(assignment, size, folder):
    write_class(assignment, made_up_class(assignment, size, seed=size, mishaps=False), folder / "class")
    row(f"`grade`, {size:,} students, cold", grade(assignment, folder))
    assert [student["status"] for student in scores(folder).values()] == ["graded"] * size
    row("the same again", grade(assignment, folder))
    row("`export --to csv`", axiomlab("export", folder / "out", "--to", "csv", accept=(0, 1)))
    mistaken = sorted(folder.glob("class/*mistaken/*.py"))
    row("`report`", axiomlab("report", folder / "out"))
    row("`explain`", axiomlab("explain", folder / "out", mistaken[0].parent.name))
    row("`similar`", axiomlab("similar", folder / "out"))
    print(f"| opening the class page in Chromium | {open_class_page(folder / 'out' / 'index.html'):.2f} | |")
    if size <= MOST_ON_A_CLUSTER:
        row("`grade --scheduler`, cold, on a local cluster", on_a_cluster(assignment, folder))
        assert scores(folder, "cluster") == scores(folder)
    (folder / mistaken[0].name).write_bytes(mistaken[0].read_bytes() + b"# corrected\n")
    corrected = [mistaken[0].parent.name, folder / mistaken[0].name, "--reason", "a corrected file"]
    row("`regrade`", axiomlab("regrade", folder / "out", *corrected, AXIOMLAB_CACHE=folder / "out-cache"))
    one = ["grade", assignment.name, mistaken[0], "--out", folder / "one"]
    return axiomlab(*one, AXIOMLAB_CACHE=folder / "out-cache")


def the_other_commands(assignment, folder):
    row("`--help`", axiomlab("--help"))
    row("`demo`, cold", axiomlab("demo", "--out", folder / "demo", AXIOMLAB_CACHE=folder / "demo-cache"))
    row("`audit`, cold", axiomlab("audit", assignment.name, AXIOMLAB_CACHE=folder / "audit-cache"))
    row("`list`", axiomlab("list"))
    row("`init`", axiomlab("init", folder / "course"))
    row("`new`, four hours", axiomlab("new", "set", "--seed", 1, "--hours", 4, cwd=folder / "course"))
    row("`build`, every assignment", axiomlab("build", cwd=folder / "course"))
    row("`release`", axiomlab("release", assignment.name, "--out", folder / "release.zip"))
    axiomlab("release", assignment.name, "--format", "solutions", "--out", folder / "key")
    shutil.unpack_archive(folder / "release.zip", folder / "student")
    [check] = (folder / "student").glob("*/check.py")
    shutil.copy(folder / "key" / f"{assignment.name}.py", check.parent)
    row("`python check.py` on right answers, first run", timed([sys.executable, check]))


if __name__ == "__main__":
    name, *sizes = sys.argv[1:] or ["bradley_terry", 300, 3000]
    assignment = find_course().assignment(name)
    print("| Work | Seconds | Main process, MB |\n|---|---|---|")
    for number, size in enumerate(sizes):
        with tempfile.TemporaryDirectory() as folder:
            one = a_class(assignment, int(size), Path(folder))
        if number == len(sizes) - 1:
            row("`grade`, one submission with mistakes, cases recorded", one)
    with tempfile.TemporaryDirectory() as folder:
        the_other_commands(assignment, Path(folder))
