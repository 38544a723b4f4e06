from checks.support.verdicts import assert_verdict
from checks.support.votes import describe_votes, votes


def describe(i, j, y, n):
    return f"{n} items; {describe_votes(i, j, y)}"


def test_ring(student):
    """Five items that beat each other in a ring have a fit, however the rows are written."""
    assert_verdict(student.bt_mle_exists(*votes("0>1 2<1 2>3 4<3 4>0"), 5), True)


def test_two_leagues(student):
    """There is no fit if one pair never loses to the other, though every item has a win and a loss."""
    assert_verdict(student.bt_mle_exists(*votes("0>1 1>0 2>3 3>2 1>2"), 4), False)
    assert_verdict(student.bt_mle_exists(*votes("0>1 1>0 2>3 3>2 2>1"), 4), False)


def test_idle_item(student):
    """An item that is in no vote has no score."""
    assert_verdict(student.bt_mle_exists(*votes("0>1 1>0"), 3), False)
