import numpy as np

from checks.kit import assert_close, assert_refuses
from checks.support.core_games import HOSPITALS, STRONG_PAIR
from checks.support.games import describe_game

describe = describe_game


def test_hospitals(student):
    """Hospitals 0 and 2 are interchangeable, so they get the middle of the least core."""
    assert_close(student.nucleolus(HOSPITALS), [1.25, 0.5, 1.25], atol=1e-5)


def test_talmud(student):
    """Creditors who claim 100, 200 and 300 of an estate of 200 get 50, 75 and 75, as in the Talmud."""
    assert_close(student.nucleolus(np.array([0.0, 0, 0, 0, 0, 0, 100, 200])), [50, 75, 75], atol=1e-5)


def test_own_worth(student):
    """Nobody gets less than they earn alone, however loudly the others complain."""
    assert_close(student.nucleolus(STRONG_PAIR), [1, 1, 0], atol=1e-5)
    assert_close(student.nucleolus(np.array([0.0, -3, 1, 0])), [-2, 2], atol=1e-5)


def test_no_imputation(student):
    """Players who earn 2 each alone and 3 together have no nucleolus."""
    assert_refuses(lambda: student.nucleolus(np.array([0.0, 2, 2, 3])))
