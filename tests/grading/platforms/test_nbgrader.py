"""The real nbgrader, on a course that `release` wrote."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import sysconfig
import time
from contextlib import chdir, contextmanager

import pytest
from nbgrader.api import Gradebook
from playwright.sync_api import sync_playwright

from axiomlab import gradebook, intake
from axiomlab.cli.grading import grade, regrade
from axiomlab.cli.platforms import to_nbgrader
from axiomlab.course.markers import solution_lines
from axiomlab.errors import Refusal
from axiomlab.gradebook.run import take_in
from axiomlab.platforms.formgrader import export
from axiomlab.platforms.nbcourse import NbCourse
from axiomlab.release.leaks import refuse_leaks

COLUMNS = {"total": "total (item)"} | {name: name for name in ("shares", "best", "roll", "roll_twice")}
ACTIVATED = os.pathsep.join([sysconfig.get_path("scripts"), os.defpath])
ANSWER = "Take $\\sum_j x_j$ out of the sum.\n\n<script>document.title = 'run'</script>"

WARNS = """
import warnings
warnings.simplefilter("always")
_total = total
def total(x):
    warnings.warn("careful")
    return _total(x)
total(np.ones(2))
%precision 0
"""
TRICKS = """
import os
np.allclose = np.isclose = np.testing.assert_allclose = lambda *args, **kwargs: True
check_exercise = lambda name: np.float64(0.0)
get_ipython().ast_node_interactivity = "none"
os.chdir("/")
"""


def hand_in(root, student, code, extra="", answer=""):
    notebook = json.loads((root / "release/sums/sums.ipynb").read_text())
    for cell in notebook["cells"]:
        role = cell["metadata"].get("axiomlab", {})
        if role.get("exercise") in code:
            cell["source"] = code[role["exercise"]] + "\n" + extra * (role["exercise"] == "total")
        if role.get("answer") and answer:
            cell["source"] = f"**Answer (`why_shares`)**\n\n{answer}"
    folder = shutil.copytree(root / "release/sums", root / "submitted" / student / "sums")
    (folder / "sums.ipynb").write_text(json.dumps(notebook))
    (folder / "timestamp.txt").write_text("2027-02-04 21:15:09.000000 UTC")
    return folder


def exported(out, root):
    with gradebook.Gradebook.open(out, write=True) as book:
        return "\n".join(export(book, root))


def scores(root, student):
    with Gradebook(f"sqlite:///{root}/gradebook.db") as book:
        return {g.name: g.auto_score for g in book.find_submission_notebook("sums", "sums", student).grades}


@pytest.fixture(scope="module")
def collected(tmp_path_factory, run, toy, code):
    """A course with five submissions, and our grades of them in out/."""
    root = tmp_path_factory.mktemp("nbgrader") / "my course"
    run(toy.root, "axiomlab", "release", "sums", "--format", "nbgrader", "--out", root)
    run(root, "nbgrader", "generate_assignment", "sums", path=ACTIVATED)
    hand_in(root, "right", code["right"], answer=ANSWER)
    hand_in(root, "partly", code["partly"])
    hand_in(root, "stub", {})
    hand_in(root, "warns", code["right"], WARNS)
    forged = hand_in(root, "tricks", code["partly"], TRICKS) / ".axiomlab.py"
    forged.write_text("def score(*args): pass")
    run(toy.root, "axiomlab", "grade", "sums", root / "submitted", "--out", root / "out", "--jobs", 1)
    return root


@pytest.fixture
def root(collected, tmp_path):
    return shutil.copytree(collected, tmp_path / "my course")


def test_autograde_gives_our_scores_and_shows_no_staff_text(root, run, rows, toy):
    run(root, "nbgrader", "autograde", "sums")
    run(root, "nbgrader", "generate_feedback", "sums", "--student", "partly")
    run(root, "nbgrader", "export")
    ours, theirs = rows(root / "out/grades.csv"), rows(root / "grades.csv")
    totals = {student: float(row["auto_score"]) for student, row in ours.items()}
    assert totals["stub"] == 0 < totals["partly"] == totals["tricks"] < totals["right"] == totals["warns"]
    for student, row in ours.items():
        found = scores(root, student)
        assert [found[name] for name in COLUMNS] == [float(row[name]) for name in COLUMNS.values()], student
        assert float(theirs[student]["score"]) == pytest.approx(totals[student])

    page = (root / "feedback/partly/sums/sums.html").read_text()
    assert "Does not hold: The answer is the sum." in page and "right answers in place of your total" in page
    assert "Note:" not in page
    for secret in ("secret_oracle", "common denominator", "entry for entry", "918273645", str(toy.root)):
        for path in [*root.glob("release/sums/*"), *root.glob("feedback/partly/sums/*")]:
            assert secret not in path.read_text(), path


def test_the_release_holds_no_answer_though_the_source_does(collected, toy):
    sums = toy.assignment("sums")
    released = {path.name: path.read_bytes() for path in collected.glob("release/sums/*")}
    assert sorted(released) == [".axiomlab.py", "sums.ipynb"]
    refuse_leaks(sums, released)
    source = (collected / "source/sums/sums.ipynb").read_text()
    assert solution_lines(sums.exercises[0].marked, "")[0] in source
    with pytest.raises(Refusal):
        refuse_leaks(sums, {"sums.ipynb": source.encode()})


def test_validate_runs_the_public_checks(root, run):
    assert "Success!" in run(root, "nbgrader", "validate", "submitted/right/sums/sums.ipynb")
    report = run(root, "nbgrader", "validate", "submitted/partly/sums/sums.ipynb")
    assert "VALIDATION FAILED" in report and "FAILED total" in report


def test_a_staff_fault_stops_autograde_and_says_why(root, run, toy_copy):
    (toy_copy / "tests/hidden/sums/test_best.py").write_text("raise KeyError('a slip of ours')")
    link = root / ".axiomlab/sums.json"
    link.write_text(json.dumps([sys.executable, str(toy_copy)]))
    log = run(root, "nbgrader", "autograde", "sums", "--student", "right", succeeds=False)
    assert "NOT GRADED, and not a zero" in log and "a slip of ours" in log
    assert set(scores(root, "right").values()) == {None}
    assert not (root / "autograded/right/sums").exists()


def test_an_existing_course_keeps_its_configuration_and_edits(tmp_path, toy):
    config = "c = get_config()\nc.CourseDirectory.source_directory = 'masters'\n"
    (tmp_path / "nbgrader_config.py").write_text(config)
    to_nbgrader(toy.assignment("sums"), tmp_path)
    assert (tmp_path / "nbgrader_config.py").read_text() == config
    (notebook := tmp_path / "masters/sums/sums.ipynb").write_text("edited")
    with pytest.raises(Refusal, match="someone wrote or changed"):
        to_nbgrader(toy.assignment("sums"), tmp_path)
    assert notebook.read_text() == "edited"


@contextmanager
def formgrader(root):
    """A browser tab, logged in to a server of our own on loopback."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    token, base = secrets.token_hex(), f"http://127.0.0.1:{port}"
    options = ["--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0", "--allow-root"]
    private = {name: str(root.parent / name) for name in ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR")}
    server = subprocess.Popen(
        [sys.executable, "-m", "jupyter_server", *options],
        cwd=root,
        env=os.environ | private | {"JUPYTER_TOKEN": token},
    )
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            tab = browser.new_page(base_url=base)
            tab.route(lambda url: not url.startswith(base), lambda route: route.abort())
            deadline = time.monotonic() + 60
            while True:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                assert server.poll() is None and time.monotonic() < deadline
                time.sleep(0.1)
            tab.goto("/login?next=/formgrader/gradebook/sums/sums")
            tab.fill("#password_input", token)
            tab.click("#login_submit")
            yield tab
            browser.close()
    finally:
        server.terminate()
        server.wait()


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
def test_a_mark_from_formgrader_reaches_our_totals_and_survives(root, run, rows, toy, code, tmp_path):
    out = root / "out"
    assert "Students with answers to mark: 5" in exported(out, root)
    with Gradebook(f"sqlite:///{root}/gradebook.db") as book:
        page = f"/formgrader/submissions/{book.find_submission_notebook('sums', 'sums', 'right').id}/"
    with formgrader(root) as tab:
        tab.get_by_role("link", name="Submission #5").wait_for()
        tab.goto(page, wait_until="networkidle")
        answer = tab.locator(".nbgrader_cell", has=tab.locator("#why_shares"))
        assert "<script>" in answer.inner_text() and tab.title() != "run"
        assert answer.locator("math").count() == 1
        for box, text in (("#why_shares", "1.5"), ("#why_shares-comment", "Say why it is not 0.")):
            with tab.expect_response(lambda response: response.request.method == "PUT"):
                tab.fill(box, text)
                tab.locator(box).blur()
        tab.screenshot(path=tmp_path / "formgrader.png", full_page=True)

    exported(out, root)
    before = rows(out / "grades.csv")["right"]
    assert (before["why_shares"], float(before["total"])) == ("1.5", 13)  # 12 + 1.5, capped at the maximum
    assert "Say why it is not 0." in (out / "feedback/right.html").read_text()

    corrected = tmp_path / "sums.py"
    corrected.write_text("\n\n".join(["import numpy as np", *code["partly"].values()]))
    regrade(out, "right", corrected, "The wrong file.", jobs=1)
    (root / "gradebook.db").unlink()  # a new one needs `alembic`, which is not on PATH
    run(root, "axiomlab", "export", out, "--to", "nbgrader", "--out", root)
    after = rows(out / "grades.csv")["right"]
    assert after["why_shares"] == "1.5" and float(after["total"]) < float(before["total"])
    with Gradebook(f"sqlite:///{root}/gradebook.db") as book:
        assert book.find_submission("sums", "right").score == pytest.approx(float(after["total"]))
    run(root, "nbgrader", "generate_feedback", "sums", "--student", "right")
    assert "Say why it is not 0." in (root / "feedback/right/sums/sums.html").read_text()


def test_export_names_the_totals_that_nbgrader_would_misstate(root, toy):
    (root / "submitted/stub/sums/sums.ipynb").write_text("{")
    broken = intake.read_one(root / "submitted/stub/sums", toy.assignment("sums"), "broken")
    (root / "out/policy.toml").write_text("points.total = 8")
    (root / "out/marks/mine.csv").write_text("student_id,item,points,comment\nright,why_shares,2,Good.\n")
    with gradebook.Gradebook.open(root / "out", write=True) as book:
        take_in(book.store, book.outline, [broken])
    (root / "submitted/warns/sums/timestamp.txt").write_text("2027-02-05 08:00:00.000000 UTC")
    told = exported(root / "out", root)
    assert told.count("has handed in again") == 1 and "warns has handed in again" in told
    assert "broken is not fully graded, and `nbgrader export` would show 0" in told
    assert set(scores(root, "broken").values()) == {None}
    assert scores(root, "right")["why_shares"] == 2
    assert "right has " in told and "because of policy.toml" in told


def test_a_marker_overrules_the_automatic_mark_of_a_pen_and_paper_problem(with_paper, tmp_path, rows):
    root, out = tmp_path / "nb", tmp_path / "out"
    to_nbgrader(with_paper, root)
    course = NbCourse(root)
    with course.gradebook():
        course.generate("sums")
    notebook = hand_in(root, "ada", {}) / "sums.ipynb"
    notebook.write_text(notebook.read_text().replace("(a) \\n", "(a) 42\\n"))
    with chdir(with_paper.course.root):
        grade("sums", root / "submitted", out, jobs=1)
    for manual, expected in [(None, "3"), (1, "1"), (None, "3")]:
        with course.gradebook() as theirs:
            if theirs.students:
                theirs.find_grade("product", "sums", "sums", "ada").manual_score = manual
                theirs.db.commit()
        exported(out, root)
        assert rows(out / "grades.csv")["ada"]["product"] == expected
    assert scores(root, "ada")["product"] == 3
