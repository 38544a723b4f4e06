import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close, show
from checks.support.luce import repeated_answers


def describe(answers):
    return f"answers, a row for each annotator: {show(answers)}"


def test_worked_example(student):
    """For rows (1, 1, 1) and (0, 1, 0), 4 of 6 pairs agree within a row, and 3 of 9 between rows."""
    assert_close(student.agreement_rates(np.array([[1, 1, 1], [0, 1, 0]])), [2 / 3, 1 / 3, 1 / 6])


def test_negative_estimate(student):
    """Annotators who all change their minds agree more with each other than with themselves."""
    assert_close(student.agreement_rates(np.array([[0, 1], [0, 1], [1, 0]])), [0, 0.5, -0.25])


@settings(max_examples=12)
@given(answers=repeated_answers())
def test_order_of_asking(student, answers):
    """Reordering one annotator's answers changes nothing."""
    reordered = np.vstack([np.roll(answers[0], 1), answers[1:]])
    assert_close(student.agreement_rates(reordered), as_array(student.agreement_rates(answers), 3))
