import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.gumbel import describe_utilities, shifts, utilities

describe = describe_utilities


def test_worked_example(student):
    """Utilities log 1, log 2 and log 5 give shares in the ratio 1 : 2 : 5."""
    assert_close(student.softmax(np.log([1.0, 2.0, 5.0])), [1 / 8, 2 / 8, 5 / 8])


@settings(max_examples=12)
@given(v=utilities, shift=shifts)
def test_shift(student, v, shift):
    """Adding a constant to every utility changes nothing, however large it is."""
    assert_close(student.softmax(v + shift), as_array(student.softmax(v), len(v)))


def test_far_apart(student):
    """Two equal items that are far above a third share everything."""
    assert_close(student.softmax(np.array([2000.0, -5000.0, 2000.0])), [0.5, 0, 0.5])
