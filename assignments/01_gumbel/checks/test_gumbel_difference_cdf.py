import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close, show
from checks.support.basics import vectors
from checks.support.gumbel import GRID, GUMBEL


def describe(x):
    return f"differences {show(x)}"


def test_worked_example(student):
    """Equal items win half the time each, and one that is better by log 3 wins three times in four."""
    assert_close(student.gumbel_difference_cdf(np.array([0, np.log(3)])), [0.5, 0.75])


@settings(max_examples=6)
@given(x=vectors(max_size=1))
def test_step_before(student, x):
    """The closed form agrees with your choice integral for the utilities (x, 0)."""
    p = as_array(student.choice_integral_on_grid(np.append(x, 0), *GUMBEL, GRID), 2)
    assert_close(student.gumbel_difference_cdf(x), p[:1])


def test_tails(student):
    """Far to the left the probability is 0, and far to the right it is 1."""
    assert_close(student.gumbel_difference_cdf(np.array([-1e4, 1e4])), [0, 1])
