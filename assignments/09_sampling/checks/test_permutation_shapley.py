import numpy as np
from hypothesis import given, settings

from checks.kit import Counted, as_array, assert_close, set_function
from checks.support.sampling import SQUARES, assert_budget, describe_orders, games_with_orders

describe = describe_orders


def test_two_orders(student):
    """Each player gets the mean of what they add in the two orders."""
    got = student.permutation_shapley(set_function(SQUARES), np.array([[0, 1, 2], [2, 0, 1]]))
    assert_close(got, [4, 14, 18])


@settings(max_examples=12)
@given(case=games_with_orders())
def test_efficiency(student, case):
    """Whatever the orders, the estimates add up to U(everyone) - U(nobody)."""
    v, orders = case
    phi = as_array(student.permutation_shapley(set_function(v), orders), orders.shape[1])
    assert_close(phi.sum(), v[-1] - v[0], what="the sum of your estimates")


def test_budget(student):
    """Two orders of three players take at most 6 evaluations."""
    utility = Counted(set_function(SQUARES))
    as_array(student.permutation_shapley(utility, np.array([[0, 1, 2], [2, 0, 1]])), 3)
    assert_budget(utility, 6)
