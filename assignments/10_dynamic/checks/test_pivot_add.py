import numpy as np

from checks.kit import Counted, assert_close, set_function, show
from checks.support.sampling import (
    GLOVES,
    SQUARES,
    assert_budget,
    assert_evaluates_only,
    describe_orders,
    every_order,
    sets,
)


def describe(utility, left, orders):
    return f"{describe_orders(utility, orders)}; player {len(left)} is new; L = {show(left)}"


def test_two_orders(student):
    """Player 0 comes before the newcomer in the first order, and gets 0 from it."""
    got = student.pivot_add(set_function(SQUARES), np.array([1.0, 2]), np.array([[0, 2, 1], [2, 1, 0]]))
    assert_close(got, [6.5, 20, 12])


def test_gloves(student):
    """The exact L and all six orders give the Shapley value of the glove game."""
    got = student.pivot_add(set_function(GLOVES), np.array([1.0, 1]), every_order(range(3)))
    assert_close(got, [4, 1, 1])


def test_budget(student):
    """When the newcomer comes last, only the last two prefixes are evaluated."""
    utility = Counted(set_function(SQUARES))
    assert_close(student.pivot_add(utility, np.array([1.0, 2]), np.array([[1, 0, 2]])), [1, 2, 27])
    assert_evaluates_only(utility, sets([0, 1], [0, 1, 2]), "which the result does not need")
    assert_budget(utility, 2)
