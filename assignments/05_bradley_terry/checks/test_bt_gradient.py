import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.votes import describe_scored_votes, scored_votes, votes

describe = describe_scored_votes


def test_upsets(student):
    """At odds of 3 to 1, a favourite who loses twice is 1.5 wins short. An idle item gets 0."""
    assert_close(student.bt_gradient(np.log([3, 1, 5]), *votes("0<1 0<1")), [-1.5, 1.5, 0])


def test_peak(student):
    """At odds of 3 to 1, three wins and a loss are just what is expected."""
    assert_close(student.bt_gradient(np.log([3, 1]), *votes("0>1 1<0 0>1 1>0")), [0, 0])


@settings(max_examples=12)
@given(data=scored_votes())
def test_sums_to_zero(student, data):
    """One item's surprise win is another's surprise loss, so the entries sum to 0."""
    gradient = as_array(student.bt_gradient(*data), len(data[0]))
    assert_close(gradient.sum(), 0, what="the sum of your gradient")


def test_huge_upset(student):
    """Winning from 900 points behind is a surprise of one whole win."""
    assert_close(student.bt_gradient(np.array([0.0, 900]), *votes("0>1")), [1, -1])
