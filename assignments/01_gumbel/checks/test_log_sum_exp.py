import numpy as np
from hypothesis import given, settings

from checks.kit import as_number, assert_close
from checks.support.gumbel import describe_utilities, shifts, utilities

describe = describe_utilities


def test_worked_example(student):
    """The log-sum-exp of log 1, log 2 and log 5 is log 8."""
    assert_close(student.log_sum_exp(np.log([1.0, 2.0, 5.0])), np.log(8))


@settings(max_examples=12)
@given(v=utilities, shift=shifts)
def test_shift(student, v, shift):
    """Adding a constant to every utility adds it to the result, however large it is."""
    assert_close(student.log_sum_exp(v + shift), as_number(student.log_sum_exp(v)) + shift)


def test_far_apart(student):
    """A utility that is far above the rest is the whole result."""
    assert_close(student.log_sum_exp(np.array([-5000.0, 2000.0, 0.0])), 2000)
