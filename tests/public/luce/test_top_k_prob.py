import numpy as np
from hypothesis import given, settings

from axiomlab.kit import as_number, assert_close, show
from support.basics import vectors


def describe(s, top):
    return f"scores {show(s)}; top places, best first: {show(top)}"


def test_worked_example(student):
    """With worths (4, 3, 2, 1), item 1 is first and item 2 second with probability 3/10 × 2/7."""
    assert_close(student.top_k_prob(np.log([4.0, 3.0, 2.0, 1.0]), [1, 2]), 6 / 70)


@settings(max_examples=6)
@given(s=vectors(min_size=3))
def test_someone_is_next(student, s):
    """The chances of 0 being first with each possible runner-up add up to its chance of being first."""
    total = sum(as_number(student.top_k_prob(s, [0, j])) for j in range(1, len(s)))
    assert_close(total, as_number(student.top_k_prob(s, [0])), what="the total over the runners-up")


def test_far_apart(student):
    """Below a certain winner, each of two equal items is second half the time."""
    assert_close(student.top_k_prob(np.array([-900.0, 900.0, -900.0]), [1, 0]), 0.5)
