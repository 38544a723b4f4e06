import numpy as np

from checks.kit import Counted, assert_close, set_function, show
from checks.support.sampling import SQUARES, assert_budget, assert_evaluates_only, describe_orders, sets


def describe(utility, orders, slots, prefixes):
    return f"{describe_orders(utility, orders)}; player {orders.shape[1]} takes the slots {show(slots)}"


def test_two_orders(student):
    """The result is the mean over the orders 0, 1, 2 and 1, 2, 0, for three new evaluations."""
    utility, prefixes = Counted(set_function(SQUARES)), np.array([[0.0, 1, 9], [0, 4, 9]])
    got = student.pivot_add_same(utility, np.array([[0, 1], [1, 0]]), np.array([2, 1]), prefixes)
    assert_close(got, [6, 6, 24])
    assert_evaluates_only(utility, sets([1, 2], [0, 1, 2]), "which is stored or is no prefix")
    assert_budget(utility, 3)


def test_newcomer_first(student):
    """A newcomer in slot 0 adds to the stored worth of the empty coalition."""
    utility, prefixes = set_function(SQUARES + 5), np.array([[5.0, 6, 14]])
    assert_close(student.pivot_add_same(utility, np.array([[0, 1]]), np.array([0]), prefixes), [7, 20, 9])
