from checks.kit import Counted, assert_close, set_function
from checks.support.games import assert_budget, describe_utility

describe = describe_utility


def test_substitutes(student):
    """Two owners of the same data both get 0."""
    assert_close(student.leave_one_out(set_function([0, 4, 4, 4, 1, 5, 5, 5]), 3), [0, 0, 1])


def test_harmful_data(student):
    """An owner without whom the score rises gets a negative value."""
    assert_close(student.leave_one_out(set_function([0.5, 0.9, 0.4, 0.7]), 2), [0.3, -0.2])


def test_budget(student):
    """Three owners are valued with at most 4 calls to the utility."""
    utility = Counted(set_function([0, 5, 6, 12, 3, 10, 13, 20]))
    assert_close(student.leave_one_out(utility, 3), [7, 10, 8])
    assert_budget(utility, 4)
