import numpy as np

from checks.kit import assert_close, show
from checks.support.votes import describe_votes, votes


def describe(i, j, y, n, a, b, resamples, level):
    return f"{n} items; {describe_votes(i, j, y)}; s[{a}] - s[{b}] at level {level:g}; rows {show(resamples)}"


# Item 0 wins 3, 2, 1 and 4 of the votes in these resamples.
RESAMPLES = np.array([[0, 0, 1, 2], [0, 1, 2, 3], [1, 2, 3, 3], [0, 1, 1, 0]])
VOTES = votes("0>1 1<0 0<1 1>0")


def test_three_gaps(student):
    """Gaps of log 3, 0 and -log 3 give an 80% interval that reaches 0.8 log 3 each way."""
    got = student.bt_bootstrap_interval(*VOTES, 2, 0, 1, RESAMPLES[:3], 0.8)
    assert_close(got, [-0.8 * np.log(3), 0.8 * np.log(3), 0], atol=1e-4)


def test_failed_resample(student):
    """A clean sweep is counted and left out. The other two resamples put s[1] - s[0] at -log 3 and 0."""
    got = student.bt_bootstrap_interval(*VOTES, 2, 1, 0, RESAMPLES[[0, 3, 1]], 0.5)
    assert_close(got, [-0.75 * np.log(3), -0.25 * np.log(3), 1], atol=1e-4)
