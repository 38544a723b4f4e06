import numpy as np
from hypothesis import given, settings

from checks.kit import as_number, assert_close
from checks.support.votes import describe_scored_votes, scored_votes, votes

describe = describe_scored_votes


def test_three_to_one(student):
    """At odds of 3 to 1, two wins and a loss have probability 9/64."""
    assert_close(student.bt_log_likelihood(np.log([3, 1]), *votes("0>1 1<0 0<1")), np.log(9 / 64))


@settings(max_examples=12)
@given(data=scored_votes())
def test_order_within_a_row(student, data):
    """Saying that a beat b is the same as saying that b lost to a."""
    s, i, j, y = data
    assert_close(student.bt_log_likelihood(s, j, i, 1 - y), as_number(student.bt_log_likelihood(s, i, j, y)))


def test_huge_upset(student):
    """Losing from 900 points ahead has log-probability -900."""
    assert_close(student.bt_log_likelihood(np.array([900.0, 0]), *votes("0<1")), -900)
