import numpy as np

from checks.kit import as_tuple, assert_close
from checks.support.choosers import describe_choices


def describe(x, chosen, drop):
    return f"{describe_choices(x, chosen)}; item {drop} is left out"


def check(got, statistic, df):
    got = as_tuple(got, 2)
    assert_close(got[0], statistic, rtol=0.01, atol=0.01, what="your statistic")
    assert_close(got[1], df, what="your number of degrees of freedom")


def test_by_hand(student):
    """The estimates are 0 and log 4, with variances 1/4 and 5/4, wherever the dropped item stands."""
    x, chosen = np.array([[[0.0], [1], [2]]] * 6), np.array([0, 1, 1, 1, 1, 2])
    check(student.hausman_mcfadden(x, chosen, 2), np.log(4) ** 2, 1)
    check(student.hausman_mcfadden(x[:, ::-1], 2 - chosen, 0), np.log(4) ** 2, 1)


def test_own_constant(student):
    """The dropped item's own constant is not compared. The counts here obey IIA exactly, so H is 0."""
    menus = np.array([[[1, 0], [0, 0], [0, 1]], [[1, 1], [0, 0], [0, 1]]], dtype=float)
    x = np.repeat(menus, [4, 5], axis=0)
    check(student.hausman_mcfadden(x, np.array([0, 1, 2, 2, 0, 0, 1, 2, 2]), 0), 0, 1)
