import numpy as np

from axiomlab.kit import assert_close
from support.votes import describe_scored_votes

FIRST, SECOND = np.array([0]), np.array([1])


def describe(s, i, j, y, nu):
    return f"{describe_scored_votes(s, i, j, y)}; nu = {nu:g}"


def test_three_outcomes(student):
    """Scores log 4 and 0, with nu = 1.5, give a win, a loss and a tie the chances 4/8, 1/8 and 3/8."""
    for outcome, chance in (1.0, 4 / 8), (0.0, 1 / 8), (0.5, 3 / 8):
        got = student.davidson_log_likelihood(np.log([4, 1]), FIRST, SECOND, np.array([outcome]), 1.5)
        assert_close(got, np.log(chance))


def test_huge_gap(student):
    """From 900 points ahead, with nu = 1, a loss contributes -900 and a tie -450."""
    rows = FIRST.repeat(2), SECOND.repeat(2), np.array([0, 0.5])
    assert_close(student.davidson_log_likelihood(np.array([900.0, 0]), *rows, 1.0), -1350)
