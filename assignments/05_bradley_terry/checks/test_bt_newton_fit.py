import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close, assert_refuses, show
from checks.support.votes import describe_votes, random_votes, scored_votes, votes


def describe(i, j, y, start, penalty=0.0):
    return f"{describe_votes(i, j, y)}; start {show(start)}; penalty {penalty:g}"


def test_any_start(student):
    """Three wins and a loss give a gap of log 3, centred on 0, from near or far."""
    for start in [0.0, 0], [2.0, 1], [3.0, -3]:
        got = student.bt_newton_fit(*votes("0>1 0>1 1<0 0<1"), np.array(start))
        assert_close(got, np.log(3) * np.array([0.5, -0.5]), atol=1e-5)


def test_unbeaten(student):
    """One lone win has no fit without a penalty. With penalty 1 / (2 log 3), the gap is log 3."""
    assert_refuses(lambda: student.bt_newton_fit(*votes("0>1"), np.zeros(2)))
    got = student.bt_newton_fit(*votes("0>1"), np.array([1.0, -1]), 1 / (2 * np.log(3)))
    assert_close(got, np.log(3) * np.array([0.5, -0.5]), atol=1e-5)


@settings(max_examples=8)
@given(data=scored_votes(ring=True))
def test_peak(student, data):
    """Your `bt_gradient` is zero at the fitted scores."""
    s, *rows = data
    fit = as_array(student.bt_newton_fit(*rows, np.zeros(len(s))), len(s))
    assert_close(student.bt_gradient(fit, *rows), np.zeros(len(s)), atol=1e-3, what="the gradient there")


def test_long_steps(student):
    """A start of -5s and 5s, which invites very long steps, gives the same fit as a start of 0s."""
    s, *rows = random_votes(1053, 12, 20, ring=True)
    from_zero = as_array(student.bt_newton_fit(*rows, np.zeros(12)), 12)
    assert_close(student.bt_newton_fit(*rows, 5 * np.sign(s)), from_zero, atol=2e-5)
