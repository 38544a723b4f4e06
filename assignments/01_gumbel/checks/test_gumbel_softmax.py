import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close, show
from checks.support.gumbel import noisy_utilities


def describe(v, noise, tau):
    return f"utilities {show(v)}; noise {show(noise)}; temperature {show(tau)}"


def test_worked_example(student):
    """At temperature 0.5, a lead of log 2 gives odds of 4 to 1, unless the noise cancels it."""
    y = student.gumbel_softmax(np.array([np.log(2), 0]), np.array([[0, 0], [0, np.log(2)]]), 0.5)
    assert_close(y, [[0.8, 0.2], [0.5, 0.5]])


@settings(max_examples=12)
@given(draws=noisy_utilities())
def test_rows_are_probabilities(student, draws):
    """Every row adds up to 1."""
    v, noise = draws
    y = as_array(student.gumbel_softmax(v, noise, 2.0), noise.shape)
    assert_close(y.sum(axis=1), np.ones(len(noise)), what="your row sums")


def test_cold(student):
    """At a very low temperature, each row is 1 for its winner and 0 elsewhere."""
    y = student.gumbel_softmax(np.array([1.0, 0.0]), np.array([[0.5, 0.2], [-1.0, 4.0]]), 0.001)
    assert_close(y, [[1, 0], [0, 1]])
