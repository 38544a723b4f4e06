import numpy as np

from axiomlab.kit import Counted, assert_close, set_function, show
from support.sampling import GLOVES, SQUARES, assert_budget, describe_orders, every_order


def describe(utility, orders, weights):
    return f"{describe_orders(utility, orders)}; weights by size {show(weights)}"


def test_one_order(student):
    """Each contribution is scaled by the weight of the position in which it is made."""
    got = student.permutation_semivalue(set_function(SQUARES), np.array([[2, 0, 1]]), np.array([0.5, 0.5, 0]))
    assert_close(got, [10.5, 0, 13.5])


def test_banzhaf(student):
    """All six orders, with weights 1/4, 1/2 and 1/4, give the Banzhaf value in at most 14 evaluations."""
    utility = Counted(set_function(GLOVES))
    got = student.permutation_semivalue(utility, every_order(range(3)), np.array([0.25, 0.5, 0.25]))
    assert_close(got, [4.5, 1.5, 1.5])
    assert_budget(utility, 14)
