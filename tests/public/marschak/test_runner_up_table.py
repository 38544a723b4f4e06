import numpy as np
from hypothesis import given, settings

from axiomlab.kit import as_array, assert_close
from support.choice_tables import crowds, describe_crowd, on_menu

describe = describe_crowd


def test_two_camps(student):
    """Three quarters rank 1 > 2 > 0 > 3, and the rest 0 > 1 > 2 > 3."""
    rankings = np.array([[1, 2, 0, 3], [0, 1, 2, 3]])
    q = as_array(student.runner_up_table(rankings, np.array([0.75, 0.25])), (16, 4))
    assert_close(q[15], [0, 0.25, 0.75, 0], what="the row of the full menu")
    assert_close(q[13], [0.75, 0, 0.25, 0], what="the row of {0, 2, 3}")


@settings(max_examples=12)
@given(crowd=crowds())
def test_rows(student, crowd):
    """Each menu of two or more items has exactly one runner-up, and smaller menus have none."""
    n = crowd[0].shape[1]
    q = as_array(student.runner_up_table(*crowd), (2**n, n))
    assert_close(q.sum(axis=1), on_menu(n).sum(axis=1) > 1, what="the totals of your rows")
