import numpy as np
from hypothesis import given, settings

from axiomlab.kit import as_array, assert_close, show
from support.games import describe_game, games, player_count


def describe(v, weights):
    return f"{describe_game(v)}; weights {show(weights)}"


def test_worked_example(student):
    """Each player keeps what they earn alone, and the joint dividend is split by weight."""
    assert_close(student.weighted_shapley(np.array([0.0, 1, 2, 11]), np.array([1.0, 3])), [3, 8])


def test_equal_weights(student):
    """Equal weights give the Shapley value of the glove game."""
    assert_close(student.weighted_shapley(np.array([0.0, 0, 0, 6, 0, 6, 0, 6]), np.full(3, 2.0)), [4, 1, 1])


@settings(max_examples=12)
@given(v=games())
def test_efficiency(student, v):
    """The values add up to v(everyone) - v(nobody), whatever the weights."""
    n = player_count(v)
    phi = as_array(student.weighted_shapley(v, np.arange(1.0, n + 1)), n)
    assert_close(phi.sum(), v[-1] - v[0], what="the sum of your values")
