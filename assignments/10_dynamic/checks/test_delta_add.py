import numpy as np
from hypothesis import given, settings

from checks.kit import Counted, as_array, assert_close, set_function, show
from checks.support.dynamic import additions
from checks.support.sampling import GLOVES, SQUARES, assert_budget, describe_orders, every_order


def describe(utility, values, orders):
    return f"{describe_orders(utility, orders)}; player {len(values)} is new; old values {show(values)}"


def test_one_order(student):
    """With D = (9, 15, 27), the old values rise by 2 and 8, and the newcomer gets 17."""
    assert_close(
        student.delta_add(set_function(SQUARES), np.array([3.0, 6]), np.array([[0, 1]])), [5, 14, 17]
    )


def test_gloves(student):
    """A second right glove moves the values from (3, 3) to (4, 1, 1), found in at most 8 evaluations."""
    utility = Counted(set_function(GLOVES))
    assert_close(student.delta_add(utility, np.array([3.0, 3]), every_order(range(2))), [4, 1, 1])
    assert_budget(utility, 8)


@settings(max_examples=12)
@given(case=additions())
def test_total(student, case):
    """The total rises by what the newcomer adds to all the old players together."""
    v, values, orders = case
    phi = as_array(student.delta_add(set_function(v), values, orders), len(values) + 1)
    assert_close(phi.sum() - values.sum(), v[-1] - v[len(v) // 2 - 1], what="the rise in your total")
