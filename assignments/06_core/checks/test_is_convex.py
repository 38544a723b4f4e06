from checks.support.core_games import HOSPITALS, MAJORITY, by_size
from checks.support.games import describe_game
from checks.support.verdicts import assert_verdict

describe = describe_game


def test_increasing_returns(student):
    """The hospitals' game is convex, and so is one whose players add 2, then 2, then 3."""
    assert_verdict(student.is_convex(HOSPITALS), True)
    assert_verdict(student.is_convex(by_size(2, 4, 7)), True)


def test_majority(student):
    """The majority game is not convex, though it is superadditive."""
    assert_verdict(student.is_convex(MAJORITY), False)


def test_dip(student):
    """A game whose players add 0, 2, 1 and then 9 is not convex."""
    assert_verdict(student.is_convex(by_size(0, 2, 3, 12)), False)
