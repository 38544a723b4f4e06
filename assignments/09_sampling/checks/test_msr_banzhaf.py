from checks.kit import Counted, assert_close, set_function
from checks.support.sampling import GLOVES, SQUARES, assert_budget, describe_coalitions, every_coalition, sets

describe = describe_coalitions


def test_three_draws(student):
    """Each group is averaged over its own draws, and a player who is in none gets 0."""
    assert_close(student.msr_banzhaf(set_function(SQUARES), 3, sets([0], [1], [0, 1])), [1, 5.5, 0])


def test_player_in_every_draw(student):
    """A player who is in all the draws gets 0."""
    assert_close(student.msr_banzhaf(set_function(SQUARES), 3, sets([0, 2], [1, 2])), [-9, 9, 0])


def test_every_coalition(student):
    """All eight coalitions of the glove game give its Banzhaf value, in eight evaluations."""
    utility = Counted(set_function(GLOVES))
    assert_close(student.msr_banzhaf(utility, 3, every_coalition(3)), [4.5, 1.5, 1.5])
    assert_budget(utility, 8)
