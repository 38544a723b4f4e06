import numpy as np

from checks.support.core_games import MAJORITY, by_size
from checks.support.games import describe_game
from checks.support.verdicts import assert_verdict

describe = describe_game


def test_merging_never_hurts(student):
    """The majority game is superadditive, and so is a game in which merging changes nothing."""
    assert_verdict(student.is_superadditive(MAJORITY), True)
    assert_verdict(student.is_superadditive(by_size(2, 4, 6)), True)


def test_two_pairs(student):
    """Two pairs that earn 3 each should not merge to earn 5."""
    assert_verdict(student.is_superadditive(by_size(0, 3, 4, 5)), False)


def test_one_bad_merger(student):
    """One bad merger is enough, however much all the players earn together."""
    assert_verdict(student.is_superadditive(np.array([0.0, 1, 1, 1, 1, 3, 3, 9])), False)
