import os
import signal

import psutil
import pytest

from axiomlab.course import Course
from axiomlab.judge.fingerprint import exercise_fingerprint
from axiomlab.judge.judge import Judge
from axiomlab.judge.variants import staff_submission
from axiomlab.kit.statements import Cell
from axiomlab.sandbox.isolation import can_fork, strongest
from axiomlab.sandbox.submission import Submission

ANSWERS = Submission("sums", [Cell("sums.py", "total = lambda x: int(sum(x))\nbest = lambda f, n: 0")])


def edit(root, file, old, new):
    path = root / file
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("return x.sum()", "return x.sum(", "SyntaxError"),
        ("return x.sum()", "return x.summ()", "AttributeError"),
        ("return x.sum()", "return x.sum() + 1", "the model answer fails test_sum"),
        ("student.total(x), ", "student.total(x).hex() and x.sum(), ", "AttributeError"),
        ("student.total(x), ", "student.shares(x), ", "only its own exercise"),
        ("import given", "import assume, given", "filter the strategy"),
    ],
)
def test_a_faulty_test_is_never_the_students_zero(toy_copy, judge, old, new, cause):
    edit(toy_copy, "tests/hidden/sums/test_total.py", old, new)
    total, best = Judge(Course(toy_copy), judge.sandbox).grade(ANSWERS, ["total", "best"])
    assert (total.status, total.share) == ("fault", None)
    assert cause in total.fault
    assert best.status == "failing"


def test_a_faulty_named_mistake_leaves_the_score_standing(toy_copy, judge):
    edit(toy_copy, "tests/hidden/sums/test_best.py", '"max("', '"maximum("')
    [best] = Judge(Course(toy_copy), judge.sandbox).grade(ANSWERS, ["best"])
    assert (best.share, best.clue) == (0, "")
    assert "must stand once" in best.fault


@pytest.mark.skipif(not can_fork(), reason="there is no warm parent without fork")
def test_a_dead_sandbox_is_a_fault_and_is_then_replaced(toy):
    model = staff_submission(toy, toy.exercise("total"))
    before = psutil.Process().children()
    with Judge.open(toy, strongest()) as judge:
        judge.grade(model, ["total"])
        [parent] = set(psutil.Process().children()) - set(before)
        os.kill(parent.pid, signal.SIGKILL)
        assert [judge.grade(model, ["total"])[0].status for _ in range(2)] == ["fault", "passed"]


def test_a_fingerprint_follows_what_a_grade_depends_on_and_nothing_else(toy, toy_copy):
    def fingerprints(root):
        course = Course(root)
        return [exercise_fingerprint(course, course.exercise(name)) for name in ("total", "shares", "best")]

    edit(toy_copy, "solutions/sums/total.py", "points: 4", "points: 9")
    before = fingerprints(toy.root)
    assert fingerprints(toy_copy) == before
    edit(toy_copy, "tests/hidden/sums/test_total.py", "@weight(3)", "@weight(2)")
    assert [a == b for a, b in zip(fingerprints(toy_copy), before)] == [False, False, True]
