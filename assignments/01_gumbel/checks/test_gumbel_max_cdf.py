import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, as_number, assert_close
from checks.support.gumbel import GRID, GUMBEL, describe_levels, levels, shifts, utilities

describe = describe_levels


def test_worked_example(student):
    """Two items of utility 0 both stay below 0 with probability exp(-2), and below log 2 with exp(-1)."""
    assert_close(student.gumbel_max_cdf(np.zeros(2), np.array([0, np.log(2)])), np.exp([-2, -1]))


@settings(max_examples=12)
@given(v=utilities)
def test_step_before(student, v):
    """A newcomer of utility 0 beats the menu as often as your difference law says it beats one item."""
    below = as_array(student.gumbel_max_cdf(v, GRID), len(GRID))
    gap = np.array([-as_number(student.log_sum_exp(v))])
    expected = as_array(student.gumbel_difference_cdf(gap), 1)[0]
    assert_close(np.trapezoid(GUMBEL[0](GRID) * below, GRID), expected, what="the newcomer's chance")


@settings(max_examples=12)
@given(v=utilities, x=levels, shift=shifts)
def test_shift(student, v, x, shift):
    """Moving the utilities and the levels together changes nothing, however far they move."""
    assert_close(student.gumbel_max_cdf(v + shift, x + shift), as_array(student.gumbel_max_cdf(v, x), len(x)))
