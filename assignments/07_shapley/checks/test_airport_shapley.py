import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close, show
from checks.support.basics import vectors


def describe(costs):
    return f"runway costs {show(costs)}" + " (an integer array)" * (costs.dtype.kind == "i")


def test_worked_example(student):
    """Each stretch is split among those who use it, and the fees come in the order of the costs."""
    assert_close(student.airport_shapley(np.array([12.0, 3, 7])), [8, 1, 3])


def test_equal_costs(student):
    """Equal costs pay equal fees, and whole-number costs can have fractional fees."""
    assert_close(student.airport_shapley(np.array([2, 1, 2])), [5 / 6, 1 / 3, 5 / 6])


@settings(max_examples=12)
@given(costs=vectors(low=0, high=9))
def test_runway_is_paid_for(student, costs):
    """The fees add up to the cost of the longest runway."""
    fees = as_array(student.airport_shapley(costs), len(costs))
    assert_close(fees.sum(), costs.max(), what="the sum of your fees")
