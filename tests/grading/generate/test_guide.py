"""Follows docs/instructors.md."""

import csv
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from axiomlab.course import Course
from axiomlab.errors import Refusal
from axiomlab.sandbox.isolation import strongest

REPOSITORY = Path(__file__).parents[3]


def test_a_new_topic_from_the_scaffold_to_a_grade(tmp_path, monkeypatch, axiomlab):
    page = (REPOSITORY / "docs" / "instructors.md").read_text(encoding="utf-8")
    guide = page[page.index("## Add an exercise") :]
    assert len(guide.splitlines()) < 60
    axiomlab("init", tmp_path / "mine")
    monkeypatch.chdir(tmp_path / "mine")
    scaffold, audit = re.findall("`axiomlab (.*?)`", guide)
    started = axiomlab(*scaffold.split())
    lacking = axiomlab(*audit.split(), "--jobs", 1, code=1)
    assert all(
        lack in lacking for lack in ("no points", "no hints", "no prose", "no example", "model answer")
    )
    for path, text in re.findall(r"^`(\S+\.py)` .*\n```python\n((?s:.*?))```", guide, re.MULTILINE):
        assert str(Path(path).resolve()) in started
        Path(path).write_text(text, encoding="utf-8")
    for command in re.findall("^axiomlab (.*)", guide, re.MULTILINE):
        unconfined = command.startswith("grade") and strongest() == "none"
        axiomlab(*shlex.split(command), *["--no-sandbox"] * unconfined)
    with (tmp_path / "grades" / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["status"], row["spread"], row["total"]) == ("graded", "2", "2")
    tests = [
        sys.executable,
        "-m",
        "pytest",
        "tests/hidden/stats",
        "tests/public/stats",
        "tests/templates/shapley",
    ]
    assert subprocess.run(tests, capture_output=True).returncode == 0


def test_each_copy_has_its_own_seed_and_none_is_written_over(tmp_path, axiomlab):
    for name in "ab":
        axiomlab("init", tmp_path / name)
    seeds = [Course(root).settings.seed for root in (tmp_path / "a", tmp_path / "b", REPOSITORY)]
    assert len(set(seeds)) == 3
    with pytest.raises(Refusal, match="nothing was copied"):
        axiomlab("init", tmp_path / "a")
    assert Course(tmp_path / "a").settings.seed == seeds[0]


def test_an_unfinished_template_is_audited_but_never_drawn_or_replaced(root, axiomlab):
    axiomlab("scaffold", "cakes", "tart", "--template")
    assert "worked steps" in axiomlab("audit", "tart", code=1)
    assert "tart" not in axiomlab("new", "hw", "--seed", 1, "--topics", "cakes")
    with pytest.raises(Refusal, match="has that name"):
        axiomlab("scaffold", "sums", "Tart")
