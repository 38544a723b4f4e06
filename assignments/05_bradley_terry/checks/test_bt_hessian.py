import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.votes import describe_scored_votes, scored_votes, votes

describe = describe_scored_votes


def test_three_items(student):
    """Three votes at odds of 3 to 1 weigh 3/16 each, and one between equals weighs 4/16."""
    got = student.bt_hessian(np.log([3, 1, 1]), *votes("0>1 0<1 1>0 1>2"))
    assert_close(got, np.array([[-9, 9, 0], [9, -13, 4], [0, 4, -4]]) / 16)


@settings(max_examples=12)
@given(data=scored_votes())
def test_laplacian(student, data):
    """The Hessian is symmetric, and each of its rows sums to 0."""
    n = len(data[0])
    hessian = as_array(student.bt_hessian(*data), (n, n))
    assert_close(hessian.T, hessian, what="the transpose of your Hessian")
    assert_close(hessian.sum(axis=1), np.zeros(n), what="your row sums")


def test_foregone_conclusion(student):
    """Votes between items 900 points apart carry no weight."""
    assert_close(student.bt_hessian(np.array([0.0, 900]), *votes("0>1 1>0")), np.zeros((2, 2)))
