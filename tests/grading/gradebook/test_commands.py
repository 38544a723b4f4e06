import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime

import pytest

from axiomlab.cli import grading
from axiomlab.errors import Refusal
from axiomlab.gradebook import Gradebook, run
from axiomlab.gradebook.store import store_path
from axiomlab.sandbox import isolation

UNCONFINED = isolation.strongest() == "none"


def test_a_second_run_grades_only_what_changed_and_says_what_moved(desk, download, grade, sources):
    grade(download(ann="wrong", bob="wrong", cat="right"), desk.folder)
    mended = sources["right"] + "# mended\n"
    said = grade(download(ann=mended, bob=mended), desk.folder)
    assert "Ran the tests on 1 distinct submission." in said
    assert "ann: total 0 to 4 (the submission changed)" in said and "cat:" not in said
    shutil.rmtree(download() / "cat")
    said = grade(download(), desk.folder)
    assert "Kept 1 earlier submission" in said and "moved" not in said
    assert desk.grades("auto_score") == {"ann": "12", "bob": "12", "cat": "12"}


def test_a_changed_test_regrades_what_it_touches_and_a_broken_one_is_no_zero(
    desk, download, grade, toy_copy, monkeypatch
):
    submissions = download(ann="right")
    grade(submissions, desk.folder)
    monkeypatch.chdir(toy_copy)
    tests = toy_copy / "tests" / "hidden" / "sums" / "test_best.py"
    sound = tests.read_text()
    tests.write_text(f"{sound}\n\ndef test_secret(student):\n    '''A claim.'''\n    staff_typo\n")
    said = grade(submissions, desk.folder)
    assert "graded to needs_attention" in said
    assert desk.grades("status", "auto_score", "best", "roll", "total") == {
        "ann": "needs_attention blank blank 1 blank"
    }
    assert "staff_typo" in (desk.folder / "index.html").read_text()
    assert "not a zero" in desk.page("ann")
    assert not any(text in desk.page("ann") for text in ("staff_typo", "Traceback", "test_secret"))
    with Gradebook.open(desk.folder) as book:
        assert [task.exercises for task in run.waiting(book.store, book.outline)] == [["best"]]
    tests.write_text(sound)
    assert "needs_attention to graded (the tests of best changed)" in grade(submissions, desk.folder)


def test_a_rerun_loads_neither_the_judge_nor_hypothesis(desk, download, toy):
    code = (
        "import atexit, sys; from axiomlab.cli import main\n"
        "atexit.register(lambda: print({'hypothesis', 'scipy', 'axiomlab.judge.judge'} & set(sys.modules)))\n"
        "main()"
    )
    arguments = ["grade", "sums", download(ann="right"), "--out", desk.folder, *["--no-sandbox"] * UNCONFINED]
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments], cwd=toy.root, capture_output=True, text=True
    )
    assert done.returncode == 0 and "1 graded" in done.stdout and done.stdout.endswith("set()\n")


def test_recorded_cases_are_known_to_be(judged, toy, tmp_path, monkeypatch):
    assert run.is_recorded(toy, "best")
    monkeypatch.setenv("AXIOMLAB_CACHE", str(tmp_path))
    assert not run.is_recorded(toy, "best")


def test_without_a_sandbox_nothing_is_written(download, toy, tmp_path, monkeypatch):
    monkeypatch.chdir(toy.root)
    monkeypatch.setattr(isolation, "strongest", lambda: "none")
    with pytest.raises(Refusal, match="--no-sandbox"):
        grading.grade("sums", download(ann="right"), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_results_from_outside_the_sandbox_are_not_reused_inside_it(toy):
    outlines = [run.outline_of(toy.assignment("sums"), kind) for kind in ("none", "landlock")]
    assert not set.intersection(*({item.tests for item in outline.exercises} for outline in outlines))


def test_a_folder_that_is_not_this_assignments_is_refused(
    desk, download, grade, toy_copy, tmp_path, monkeypatch
):
    submissions = download(ann="right")
    grade(submissions, desk.folder)
    (tmp_path / "grades.csv").write_text("mine")
    with pytest.raises(Refusal, match="not from an earlier run"):
        grade(submissions, tmp_path)
    with pytest.raises(Refusal, match="would be read as a submission"):
        grade(submissions, submissions / "out")
    with pytest.raises(Refusal, match="a real class"):
        grading.demo(desk.folder)
    with pytest.raises(Refusal, match="not an output folder"):
        grading.report(submissions)
    shutil.copy(toy_copy / "solutions" / "01_sums.toml", toy_copy / "solutions" / "02_other.toml")
    monkeypatch.chdir(toy_copy)
    with pytest.raises(Refusal, match="holds the grades of `sums`"):
        grading.grade("other", submissions, desk.folder, no_sandbox=UNCONFINED)
    assert (tmp_path / "grades.csv").read_text() == "mine"


def test_a_store_of_another_format_is_refused(desk):
    with closing(sqlite3.connect(store_path(desk.folder))) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(Refusal, match="has format 99"):
        grading.report(desk.folder)


def test_explain_shows_the_code_the_case_and_the_points_by_test(desk, capsys):
    desk.hand_in("ann", "wrong", name="Ann\x1b[2J")
    grading.explain(desk.folder, "ann")
    said = capsys.readouterr().out
    for text in (
        "entry in x[1:])",
        "FAIL 0/3 ",
        "pass 3/3 ",
        "Expected",
        "You leave out the first",
        "Code 8 of 12",
    ):
        assert text in said
    assert "\x1b" not in said


def test_a_regrade_keeps_the_original_survives_reruns_and_can_be_undone(
    desk, download, grade, sources, tmp_path
):
    submissions = download(ann="wrong")
    (submissions / "ann" / "answers.md").write_text("## Why (`why_shares`)\n\nFactor it out.\n")
    grade(submissions, desk.folder)
    mended = tmp_path / "sums.py"
    mended.write_text(sources["right"])
    with pytest.raises(Refusal, match="--reason"):
        grading.regrade(desk.folder, "ann", mended)
    grading.regrade(desk.folder, "ann", mended, "Sent the wrong file.", no_sandbox=UNCONFINED)
    assert "total 0 to 4 (regrade: Sent the wrong file.)" in grade(submissions, desk.folder)
    assert desk.grades("auto_score") == {"ann": "12"}
    assert "Sent the wrong file." in desk.page("ann") and "Factor it out." in desk.page("ann")
    mended.write_text("")
    with pytest.raises(Refusal, match="nothing was changed"):
        grading.regrade(desk.folder, "ann", mended, "Again.", no_sandbox=UNCONFINED)
    assert "A new upload came after a regrade" in grade(download(ann="stub"), desk.folder)
    grading.regrade(desk.folder, "ann", undo=True, no_sandbox=UNCONFINED)
    assert desk.grades("auto_score") == {"ann": "0"}


def test_the_demo_is_synthetic_and_safe_to_rerun(toy, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(toy.root)
    (tmp_path / "notes.txt").write_text("mine")
    grading.demo(tmp_path, jobs=2)
    said, grades = capsys.readouterr().out, (tmp_path / "grades.csv").read_bytes()
    assert "30 students; 28 graded, 1 missing, 1 needing attention" in said and "synthetic" in said
    assert all("is synthetic" in page.read_text() for page in tmp_path.rglob("*.html"))
    with Gradebook.open(tmp_path) as book:
        for standing in book.standings[:28]:
            right = standing.student_id.endswith(("_right", "_left_a_demo"))
            assert (standing.auto_score == 12) == right, standing.student_id
            assert "synthetic answer" in standing.upload.answers["why_shares"]
    grading.demo(tmp_path)
    assert "Nothing new to grade" in capsys.readouterr().out
    assert (tmp_path / "grades.csv").read_bytes() == grades
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_changed_test_says_whose_grade_moved(desk, download, grade, toy_copy, monkeypatch):
    grade(download(ann="wrong", bob="right"), desk.folder)
    monkeypatch.chdir(toy_copy)
    with (toy_copy / "tests" / "hidden" / "sums" / "test_total.py").open("a") as tests:
        tests.write("\n\ndef test_zero(student):\n    '''Zero.'''\n    assert student.total([0.0]) == 0\n")
    said = grade(download(), desk.folder)
    assert f"come from the course in {toy_copy}, and no longer" in said
    assert re.search(r"ann: total 0 to [\d.]+ \(the tests of total changed\)", said), said
    assert "bob:" not in said

    kinder = desk.grades("auto_score")
    monkeypatch.chdir(desk.folder)  # in no course
    assert "Nothing new to grade" in grade(download(), desk.folder)
    assert desk.grades("auto_score") == kinder


def test_running_the_first_download_again_does_not_undo_a_resubmission(
    desk, download, grade, sources, tmp_path
):
    grade(download(ann="wrong", bob="wrong"), desk.folder)
    (tmp_path / "late" / "ann").mkdir(parents=True)
    (tmp_path / "late" / "ann" / "sums.py").write_text(sources["right"])
    grade(tmp_path / "late", desk.folder)
    assert "Kept 1 earlier submission" in grade(download(), desk.folder)
    assert desk.grades("auto_score") == {"ann": "12", "bob": "8"}
    grade(download(ann="stub"), desk.folder)
    assert desk.grades("auto_score") == {"ann": "0", "bob": "8"}


@pytest.mark.parametrize("copy", ["ann", "ANN"])
def test_a_copy_without_a_time_does_not_undo_a_penalty(desk, copy):
    desk.roster("ann,Ann Lee")
    desk.write("policy.toml", 'deadline = "2027-02-04 23:59"', 'zone = "UTC"', "late_percent_a_day = 10")
    desk.hand_in("ann", submitted=datetime(2027, 2, 5, 9, tzinfo=UTC))
    desk.hand_in(copy)
    assert desk.grades("penalty") == {"ann": "1.3"}


def test_choosing_between_rivals_keeps_the_helpers(desk, download, grade, sources):
    work = download(ann="wrong") / "ann"
    (work / "sums (2).py").write_text(
        f"from aid import ZERO\n{sources['right']}".replace("entry in x)", "entry in x) + ZERO")
    )
    (work / "aid.py").write_text("ZERO = 0\n")
    desk.roster('ann,"Lee, Ann"')
    assert "either could be meant" in grade(download(), desk.folder)
    grading.regrade(desk.folder, "ann lee", work / "sums (2).py", "As asked.", jobs=1, no_sandbox=UNCONFINED)
    assert desk.grades("auto_score") == {"ann": "12"}


def test_a_result_that_may_lean_on_an_earlier_exercise_is_regraded_with_it(
    desk, download, grade, sources, toy_copy, monkeypatch
):
    leans = sources["right"] + "def total(x): return 1\ndef best(f, n): return total([max(map(f, range(n)))])"
    grade(download(ann=leans), desk.folder)
    assert desk.grades("best") == {"ann": "2"}
    monkeypatch.chdir(toy_copy)
    lenient = "def test_anything(student):\n    '''Anything goes.'''\n    student.total([1.0])\n"
    (toy_copy / "tests" / "hidden" / "sums" / "test_total.py").write_text(lenient)
    grade(download(), desk.folder)
    assert desk.grades("best") == {"ann": "0"}
