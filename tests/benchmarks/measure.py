"""Times a command with all the processes that it starts."""

import csv
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

BIN = Path(sys.executable).parent
REPOSITORY = Path(__file__).parents[2]


@dataclass
class Timing:
    cpu: float
    wall: float
    peak_mb: float  # of the command's own process
    output: str


def children_cpu():
    return os.times().children_user + os.times().children_system


def timed(command, cwd=REPOSITORY, accept=(0,), **environment):
    usual = {"OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}  # or pytest recompiles every test
    environment = os.environ | usual | {k: str(v) for k, v in environment.items()}
    before, peak = children_cpu(), 0
    start = time.perf_counter()
    process = psutil.Popen(
        list(map(str, command)),
        cwd=cwd,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    while True:
        try:
            output = process.communicate(timeout=0.25)[0]
            break
        except subprocess.TimeoutExpired:
            peak = max(peak, process.memory_info().rss)
    wall = time.perf_counter() - start
    assert process.returncode in accept, output
    return Timing(children_cpu() - before, wall, peak / 2**20, output)


def grade(assignment, folder, out="out", program=(BIN / "axiomlab",)):
    """Grades folder/class. Each output folder has its own cache, so the first run on it starts cold."""
    command = [*program, "grade", assignment.name, folder / "class", "--out", folder / out]
    return timed(command, AXIOMLAB_CACHE=folder / f"{out}-cache")


def scores(folder, out="out"):
    with open(folder / out / "grades.csv", encoding="utf-8-sig", newline="") as file:
        return {row["student_id"]: row for row in csv.DictReader(file)}
