import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.games import describe_game, games, player_count

describe = describe_game


def test_worked_example(student):
    """Row i is for player i, and column s for the coalitions of size s that they join."""
    assert_close(student.marginal_means(np.array([1.0, 5, 7, 8])), [[4, 1], [6, 3]])


def test_gloves(student):
    """A right glove completes a pair with one of the two single players, and so adds 3 on average."""
    v = np.array([0.0, 0, 0, 6, 0, 6, 0, 6])
    assert_close(student.marginal_means(v), [[0, 6, 6], [0, 3, 0], [0, 3, 0]])


@settings(max_examples=12)
@given(v=games())
def test_efficiency(student, v):
    """The row means are the Shapley values, so they add up to v(everyone) - v(nobody)."""
    n = player_count(v)
    means = as_array(student.marginal_means(v), (n, n))
    assert_close(means.mean(axis=1).sum(), v[-1] - v[0], what="the sum of your row means")
