from checks.kit import Counted, assert_close, assert_refuses, set_function
from checks.support.sampling import GLOVES, SQUARES, assert_budget, describe_coalitions, every_coalition, sets

describe = describe_coalitions


def test_four_draws(student):
    """Four draws fill all nine cells of three players, in at most 8 evaluations."""
    utility = Counted(set_function(SQUARES))
    assert_close(student.complementary_shapley(utility, 3, sets([0], [1], [0, 1], [0, 1, 2])), [6, 12, 18])
    assert_budget(utility, 8)


def test_every_coalition(student):
    """With every coalition drawn once, the glove game gets its Shapley value."""
    assert_close(student.complementary_shapley(set_function(GLOVES), 3, every_coalition(3)[1:]), [4, 1, 1])


def test_empty_cell(student):
    """A sample without the full coalition leaves the cells of size n empty, and is refused."""
    assert_refuses(lambda: student.complementary_shapley(set_function(GLOVES), 3, sets([0], [1], [2])))
