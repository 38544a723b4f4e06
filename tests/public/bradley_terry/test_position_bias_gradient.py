import numpy as np
from hypothesis import given, settings

from axiomlab.kit import as_array, assert_close
from support.votes import describe_scored_votes, scored_votes, votes


def describe(s, i, j, y, bias):
    return f"{describe_scored_votes(s, i, j, y)}; the first named has a bias of {bias:g}"


def test_bias_alone(student):
    """With a bias of log 3 between equals, two losses from first place are 1.5 wins short."""
    got = student.position_bias_gradient(np.zeros(3), *votes("0<1 0<1"), np.log(3))
    assert_close(got, [-1.5, 1.5, 0, -1.5])


def test_bias_cancels_lead(student):
    """A bias that just makes up for a lower score leaves an even match."""
    assert_close(student.position_bias_gradient(np.array([2.0, 0]), *votes("1>0"), 2.0), [-0.5, 0.5, 0.5])


@settings(max_examples=12)
@given(data=scored_votes())
def test_sums_to_zero(student, data):
    """The derivatives in the scores sum to 0."""
    gradient = as_array(student.position_bias_gradient(*data, 0.5), len(data[0]) + 1)
    assert_close(gradient[:-1].sum(), 0, what="the sum of all your entries but the last")
