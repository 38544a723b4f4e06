import numpy as np

from axiomlab.kit import assert_close, show


def describe(delta, copies):
    return f"A is better than B by {show(delta)}; copies of B: {copies}"


def test_one_copy(student):
    """With a single copy of B the fit is honest."""
    assert_close(student.copies_score_gap(-1.5, 1), -1.5, atol=1e-4)


def test_false_tie(student):
    """An answer that beats B 13 times in 22 is scored level with three copies of it."""
    assert_close(student.copies_score_gap(np.log(13 / 9), 3), 0, atol=1e-4)
