import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close, show
from checks.support.luce import worths_and_menus


def describe(worths, menu):
    return f"worths {show(worths)}; menu {show(menu)}"


def test_worked_example(student):
    """With worths (1, 4, 3), the menu of items 2 and 0 gives them 3/4 and 1/4."""
    assert_close(student.luce_probs(np.array([1.0, 4.0, 3.0]), [2, 0]), [0.25, 0, 0.75])


@settings(max_examples=12)
@given(case=worths_and_menus())
def test_total(student, case):
    """The items on the menu share all the probability."""
    worths, menu = case
    p = as_array(student.luce_probs(worths, menu), len(worths))
    assert_close([p[menu].sum(), p.sum()], [1, 1], what="your totals on the menu and over all items")
