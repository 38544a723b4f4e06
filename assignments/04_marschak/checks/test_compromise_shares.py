import numpy as np

from checks.kit import assert_close, show


def describe(x, weight, penalty):
    return f"attributes {show(x)}; weight {show(weight)}; penalty {show(penalty)}"


def test_middle(student):
    """Each extreme is 0.5 from the centre, which here halves its worth."""
    got = student.compromise_shares(np.array([[0.2, 0.9], [0.5, 0.5], [0.8, 0.1]]), 0.0, 2 * np.log(2))
    assert_close(got, [0.25, 0.5, 0.25])


def test_pair(student):
    """On a pair the penalty cancels, and only the totals of the attributes matter."""
    assert_close(student.compromise_shares(np.array([[0.9, 0.6], [0.1, 0.4]]), np.log(3), 4.0), [0.75, 0.25])


def test_shifted_attribute(student):
    """An attribute on which all items agree adds nothing to their distances from the centre."""
    got = student.compromise_shares(np.array([[0.3, 0.8], [0.3, 0.4], [0.3, 0]]), 0.0, 2.5 * np.log(2))
    assert_close(got, [0.25, 0.5, 0.25])
