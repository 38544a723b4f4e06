from hypothesis import given, settings

from checks.kit import Counted, as_array, assert_close, set_function
from checks.support.games import assert_budget, describe_utility, games, player_count

describe = describe_utility


def test_gloves(student):
    """The only left glove earns 4 of the 6 that a pair is worth."""
    assert_close(student.shapley_by_orders(set_function([0, 0, 0, 6, 0, 6, 0, 6]), 3), [4, 1, 1])


def test_budget(student):
    """Three owners are valued with at most 8 calls to the utility."""
    utility = Counted(set_function([0, 5, 6, 12, 3, 10, 13, 20]))
    assert_close(student.shapley_by_orders(utility, 3), [37 / 6, 49 / 6, 34 / 6])
    assert_budget(utility, 8)


@settings(max_examples=12)
@given(v=games(max_players=4))
def test_efficiency(student, v):
    """The values add up to utility(everyone) - utility(nobody)."""
    n = player_count(v)
    phi = as_array(student.shapley_by_orders(set_function(v), n), n)
    assert_close(phi.sum(), v[-1] - v[0], what="the sum of your values")
