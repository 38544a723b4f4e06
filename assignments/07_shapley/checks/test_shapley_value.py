import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.games import describe_game, games, player_count

describe = describe_game


def test_gloves(student):
    """The only left glove earns 4 of the 6 that a pair is worth."""
    assert_close(student.shapley_value(np.array([0.0, 0, 0, 6, 0, 6, 0, 6])), [4, 1, 1])


def test_two_owners(student):
    """Owner 0 adds 0.2 on arriving first and 0.1 on arriving second, and so earns 0.15."""
    assert_close(student.shapley_value(np.array([0.5, 0.7, 0.8, 0.9])), [0.15, 0.25])


@settings(max_examples=12)
@given(v=games())
def test_efficiency(student, v):
    """The values add up to v(everyone) - v(nobody)."""
    phi = as_array(student.shapley_value(v), player_count(v))
    assert_close(phi.sum(), v[-1] - v[0], what="the sum of your values")
