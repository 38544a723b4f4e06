import numpy as np
from hypothesis import given, settings

from checks.kit import as_number, assert_close
from checks.support.games import describe_game, games, player_count
from checks.support.sampling import GLOVES


def describe(v, budget):
    return f"{describe_game(v, 'U')}; a budget of {budget}"


def test_gloves(student):
    """The credits have variances 8, 5 and 5, and a budget of 9 pays for 3 orders."""
    assert_close(student.permutation_error(GLOVES, 9), 2)


def test_fixed_contributions(student):
    """There is no error when each player adds the same to every coalition."""
    assert_close(student.permutation_error(np.arange(8.0), 10), 0)


@settings(max_examples=12)
@given(v=games(min_players=2))
def test_four_orders(student, v):
    """Four orders have a quarter of the squared error of one."""
    n = player_count(v)
    one = as_number(student.permutation_error(v, n + 1))
    assert_close(student.permutation_error(v, 4 * (n - 1) + 2), one / 4)
