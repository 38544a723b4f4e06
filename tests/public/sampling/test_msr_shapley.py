from axiomlab.kit import Counted, assert_close, assert_refuses, set_function
from support.sampling import GLOVES, SQUARES, assert_budget, describe_coalitions, every_coalition, sets

describe = describe_coalitions


def test_every_coalition(student):
    """All eight coalitions of the glove game give its Shapley value, in eight evaluations."""
    utility = Counted(set_function(GLOVES))
    assert_close(student.msr_shapley(utility, 3, every_coalition(3)), [4, 1, 1])
    assert_budget(utility, 8)


def test_repeated_draw(student):
    """Drawing {0} twice lowers the mean of size 1 without player 1 from 5 to 11/3, and likewise for 2."""
    got = student.msr_shapley(set_function(SQUARES), 3, every_coalition(3) + sets([0]))
    assert_close(got, [6, 12 + (5 - 11 / 3) / 3, 18 + (2.5 - 2) / 3])


def test_missing_mean(student):
    """A sample without the empty coalition is refused."""
    assert_refuses(lambda: student.msr_shapley(set_function(GLOVES), 3, every_coalition(3)[1:]))
