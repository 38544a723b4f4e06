import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close, show
from checks.support.games import describe_game, games, player_count


def describe(v, order):
    return f"{describe_game(v)}; order of arrival {show(order)}"


def test_worked_example(student):
    """Entry i is what player i adds, wherever i stands in the order."""
    v = np.array([0.0, 5, 6, 12, 3, 10, 13, 20])
    assert_close(student.marginal_vector(v, np.array([2, 0, 1])), [7, 10, 3])


def test_harmful_data(student):
    """A player who lowers the score from 0.5 to 0.25 adds -0.25."""
    assert_close(student.marginal_vector(np.array([0.5, 0.25, 0.75, 1]), np.array([0, 1])), [-0.25, 0.75])


@settings(max_examples=12)
@given(v=games())
def test_efficiency(student, v):
    """The gains add up to v(everyone) - v(nobody)."""
    n = player_count(v)
    gains = as_array(student.marginal_vector(v, np.arange(n)[::-1]), n)
    assert_close(gains.sum(), v[-1] - v[0], what="the sum of your gains")
