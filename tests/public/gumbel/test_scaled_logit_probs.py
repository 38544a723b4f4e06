import numpy as np
from hypothesis import given, settings

from axiomlab.kit import as_array, assert_close, show
from support.gumbel import shifts, utilities


def describe(v, beta):
    return f"utilities {show(v)}; noise scale {show(beta)}"


def test_worked_example(student):
    """At scale 0.5, a lead of log 2 gives odds of 4 to 1."""
    assert_close(student.scaled_logit_probs(np.array([np.log(2), 0]), 0.5), [0.8, 0.2])


@settings(max_examples=12)
@given(v=utilities, shift=shifts)
def test_shift(student, v, shift):
    """Adding a constant to every utility changes nothing, however large it is."""
    expected = as_array(student.scaled_logit_probs(v, 0.5), len(v))
    assert_close(student.scaled_logit_probs(v + shift, 0.5), expected)


def test_no_noise(student):
    """At scale 0, the best items share equally."""
    assert_close(student.scaled_logit_probs(np.array([2.0, 1.0, 2.0]), 0.0), [0.5, 0, 0.5])
