import numpy as np

from checks.kit import Counted, assert_close, set_function
from checks.support.sampling import SQUARES, assert_budget, describe_orders

describe = describe_orders


def test_two_orders(student):
    """Two orders of three players give two rows of four worths, in at most 6 evaluations."""
    utility = Counted(set_function(SQUARES))
    got = student.prefix_worths(utility, np.array([[0, 1, 2], [2, 0, 1]]))
    assert_close(got, [[0, 1, 9, 36], [0, 9, 16, 36]])
    assert_budget(utility, 6)


def test_some_of_the_players(student):
    """An order of players 2 and 0 starts at the worth of nobody, and ends at the worth of those two."""
    assert_close(student.prefix_worths(set_function(SQUARES + 0.5), np.array([[2, 0]])), [[0.5, 9.5, 16.5]])
