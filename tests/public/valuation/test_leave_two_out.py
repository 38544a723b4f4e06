from axiomlab.kit import Counted, assert_close, set_function
from support.games import assert_budget, describe_utility

describe = describe_utility


def test_substitutes(student):
    """Each of two owners of the same data is needed when the other is missing."""
    assert_close(student.leave_two_out(set_function([0, 4, 4, 4, 1, 5, 5, 5]), 3), [2, 2, 1])


def test_two_owners(student):
    """With two owners, each gets what they add to the empty coalition."""
    assert_close(student.leave_two_out(set_function([0.5, 0.9, 0.4, 0.7]), 2), [0.4, -0.1])


def test_budget(student):
    """Three owners are valued with at most 6 calls to the utility."""
    utility = Counted(set_function([0, 5, 6, 12, 3, 10, 13, 20]))
    assert_close(student.leave_two_out(utility, 3), [6.5, 8.5, 6])
    assert_budget(utility, 6)
