import numpy as np

from checks.kit import Counted, assert_close, set_function
from checks.support.sampling import GLOVES, SQUARES, assert_budget, describe_orders, every_order

describe = describe_orders


def test_one_order(student):
    """The three positions of an order have weights 3/4, 2/4 and 1/4."""
    assert_close(student.pivot_left(set_function(SQUARES), np.array([[2, 0, 1]])), [3.5, 5, 6.75])


def test_gloves(student):
    """Over all orders, the left glove keeps 1.5 of its 4, and this takes at most 14 evaluations."""
    utility = Counted(set_function(GLOVES))
    assert_close(student.pivot_left(utility, every_order(range(3))), [1.5, 0.5, 0.5])
    assert_budget(utility, 14)
