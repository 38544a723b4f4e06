import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.choice_tables import crowds, describe_crowd, even_table, on_menu

describe = describe_crowd


def test_two_camps(student):
    """Three quarters rank 1 > 2 > 0, and the rest 0 > 1 > 2."""
    got = student.table_from_rankings(np.array([[1, 2, 0], [0, 1, 2]]), np.array([0.75, 0.25]))
    shares = {(0, 1): [0.25, 0.75], (0, 2): [0.25, 0.75], (1, 2): [1, 0], (0, 1, 2): [0.25, 0.75, 0]}
    assert_close(got, even_table(3, shares))


@settings(max_examples=12)
@given(crowd=crowds())
def test_rows(student, crowd):
    """The shares of the items on each menu sum to 1."""
    n = crowd[0].shape[1]
    p = as_array(student.table_from_rankings(*crowd), (2**n, n))
    assert_close((p * on_menu(n)).sum(axis=1), np.arange(2**n) > 0, what="the totals of your rows")
