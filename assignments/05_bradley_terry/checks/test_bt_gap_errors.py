import numpy as np

from checks.kit import assert_close
from checks.support.votes import describe_scored_votes


def describe(s, i, j, penalty=0.0):
    return f"{describe_scored_votes(s, i, j)}; penalty {penalty:g}"


def test_two_items(student):
    """A hundred votes at odds of 7 to 3 give a standard error of 1 / sqrt(21)."""
    got = student.bt_gap_errors(np.log([7, 3]), np.zeros(100, dtype=int), np.ones(100, dtype=int))
    assert_close(got, (1 - np.eye(2)) / np.sqrt(21), atol=1e-6)


def test_triangle(student):
    """In a triangle of equals, a direct route of variance 4 and a detour of variance 8 give 8/3."""
    got = student.bt_gap_errors(np.zeros(3), np.array([0, 1, 2]), np.array([1, 2, 0]))
    assert_close(got, (1 - np.eye(3)) * np.sqrt(8 / 3), atol=1e-6)


def test_penalty(student):
    """A penalty of 3/2 cuts the variance from one even vote from 4 to 1."""
    assert_close(
        student.bt_gap_errors(np.zeros(2), np.array([0]), np.array([1]), 1.5), 1 - np.eye(2), atol=1e-6
    )
