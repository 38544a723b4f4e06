import numpy as np

from axiomlab.kit import Counted, assert_close, set_function
from support.sampling import GLOVES, SQUARES, assert_budget, describe_orders, every_order


def describe(utility, orders, m):
    return f"{describe_orders(utility, orders)}; {m} to join"


def test_two_newcomers(student):
    """With two newcomers, the three positions of an order have weights 0.6, 0.3 and 0.1."""
    assert_close(student.pivot_left_batch(set_function(SQUARES), np.array([[2, 0, 1]]), 2), [2.1, 2, 5.4])


def test_no_newcomer(student):
    """With no newcomer, all six orders give the Shapley value, in at most 14 evaluations."""
    utility = Counted(set_function(GLOVES))
    assert_close(student.pivot_left_batch(utility, every_order(range(3)), 0), [4, 1, 1])
    assert_budget(utility, 14)
