import numpy as np

from checks.kit import assert_close, show


def describe(weights, quota):
    return f"votes {show(weights)}; a coalition wins with {quota} or more"


def test_worked_example(student):
    """With votes 2, 1, 1 and a quota of 3, the large voter tips four of the six orders."""
    assert_close(student.voting_shapley(np.array([2, 1, 1]), 3), [4 / 6, 1 / 6, 1 / 6])


def test_dictator(student):
    """A voter who passes the quota alone, where the others together cannot, has all the power."""
    assert_close(student.voting_shapley(np.array([1, 5, 0, 2]), 4), [0, 1, 0, 0])


def test_votes_without_power(student):
    """With votes 4, 4, 4, 2, 2, 1 and a quota of 12, the last voter never tips the balance."""
    phi = student.voting_shapley(np.array([4, 4, 4, 2, 2, 1]), 12)
    assert_close(phi, np.array([14, 14, 14, 9, 9, 0]) / 60)


def test_equal_voters(student):
    """Fourteen voters with one vote each share the power equally."""
    assert_close(student.voting_shapley(np.ones(14, dtype=int), 8), np.full(14, 1 / 14))
