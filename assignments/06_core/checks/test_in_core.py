import numpy as np

from checks.support.core_games import DEBTOR, HOSPITALS, describe_allocation
from checks.support.verdicts import assert_verdict

describe = describe_allocation


def test_hospitals(student):
    """The hospitals accept 1 each, but 0 and 2 walk out if hospital 1 takes 2."""
    assert_verdict(student.in_core(HOSPITALS, np.array([1.0, 1, 1])), True)
    assert_verdict(student.in_core(HOSPITALS, np.array([0.5, 2, 0.5])), False)


def test_too_generous(student):
    """Paying out more than v(N) is not in the core, even by a millionth."""
    assert_verdict(student.in_core(HOSPITALS, np.array([2.0, 2, 2])), False)
    assert_verdict(student.in_core(HOSPITALS, np.array([1.000001, 1, 1])), False)


def test_rounding(student):
    """An error of 1e-12 is forgiven, and a payment may be negative."""
    assert_verdict(student.in_core(DEBTOR, np.array([-1, 4 - 1e-12, 2])), True)
