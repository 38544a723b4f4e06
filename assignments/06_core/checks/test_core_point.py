from checks.kit import assert_close, assert_that
from checks.support.core_games import DEBTOR, HOSPITALS, MAJORITY, as_found, assert_none
from checks.support.games import describe_game

describe = describe_game


def test_hospitals(student):
    """The hospitals share 3, with at most 2, 1 and 2 each and nobody below 0."""
    x = as_found(student.core_point(HOSPITALS), 3, "the core is not empty")
    assert_close(x.sum(), 3, atol=1e-6, what="the sum of your payments")
    assert_that(abs(x - x.clip(0, [2, 1, 2])).max() <= 1e-5, "A payment is out of its range.", got=x)


def test_negative_payment(student):
    """The only stable division may make a player pay."""
    assert_close(as_found(student.core_point(DEBTOR), 3, "the core is not empty"), [-1, 4, 2], atol=1e-5)


def test_majority(student):
    """The majority game has no core."""
    assert_none(student.core_point(MAJORITY), "The core is empty")
