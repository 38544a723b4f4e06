import numpy as np

from checks.kit import assert_close, show


def describe(matches, k):
    return f"k = {k}; from nearest to farthest, the labels are right (1) or wrong (0) as in {show(matches)}"


def test_worked_example(student):
    """A wrong row that hides a right one half of the time is worth -1/2."""
    assert_close(student.knn_banzhaf_sorted(np.array([0, 1]), 1), [-0.5, 0.5])


def test_fewer_rows_than_k(student):
    """With k = 3 and two rows nobody is pushed out, so a right row adds 1/3 and a wrong one 0."""
    assert_close(student.knn_banzhaf_sorted(np.array([0, 1]), 3), [0, 1 / 3])


def test_all_right(student):
    """With k = 2, each of four right rows adds 1/2 to the four of eight coalitions that have room."""
    assert_close(student.knn_banzhaf_sorted(np.ones(4, dtype=int), 2), np.full(4, 0.25))


def test_many_rows(student):
    """With k = 35, each of 70 right rows adds 1/35 to exactly half of the coalitions."""
    assert_close(student.knn_banzhaf_sorted(np.ones(70, dtype=int), 35), np.full(70, 1 / 70))
