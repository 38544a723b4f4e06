import numpy as np

from checks.kit import Counted, assert_close, set_function, show
from checks.support.sampling import GLOVES, SQUARES, assert_budget, describe_orders, every_order


def describe(utility, values, p, orders):
    return f"{describe_orders(utility, orders)}; player {p} leaves; old values {show(values)}"


def test_one_order(student):
    """With D = (9, 21, 27), both survivors lose 4."""
    got = student.delta_delete(set_function(SQUARES), np.array([6.0, 12, 18]), 2, np.array([[1, 0]]))
    assert_close(got, [2, 8])


def test_gloves(student):
    """When the right glove of player 1 leaves, the others get 3 each, found in at most 8 evaluations."""
    utility = Counted(set_function(GLOVES))
    assert_close(student.delta_delete(utility, np.array([4.0, 1, 1]), 1, every_order([0, 2])), [3, 3])
    assert_budget(utility, 8)
