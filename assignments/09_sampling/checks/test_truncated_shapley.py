import numpy as np
from hypothesis import given, settings

from checks.kit import Counted, as_array, assert_close, set_function, show
from checks.support.sampling import SQUARES, assert_budget, describe_orders, games_with_orders


def describe(utility, orders, tol):
    return f"{describe_orders(utility, orders)}; tolerance {show(tol)}"


def test_two_orders(student):
    """The second order stops before player 0, who gets 0 from it."""
    got = student.truncated_shapley(set_function(SQUARES), np.array([[0, 1, 2], [2, 1, 0]]), 12.0)
    assert_close(got, [0.5, 12, 18])


def test_gap_equal_to_the_tolerance(student):
    """An order goes on when its gap is exactly the tolerance."""
    assert_close(student.truncated_shapley(set_function(SQUARES), np.array([[2, 1, 0]]), 11.0), [11, 16, 9])


@settings(max_examples=12)
@given(case=games_with_orders())
def test_no_tolerance(student, case):
    """With a tolerance of 0, the estimates add up to U(everyone) - U(nobody)."""
    v, orders = case
    phi = as_array(student.truncated_shapley(set_function(v), orders, 0.0), orders.shape[1])
    assert_close(phi.sum(), v[-1] - v[0], what="the sum of your estimates")


def test_budget(student):
    """An order that stops after its first player costs one evaluation beyond the two ends."""
    utility = Counted(set_function(SQUARES))
    assert_close(student.truncated_shapley(utility, np.array([[2, 1, 0]]), 30.0), [0, 0, 9])
    assert_budget(utility, 3)
