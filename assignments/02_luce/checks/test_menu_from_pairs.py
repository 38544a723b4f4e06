import numpy as np
from hypothesis import example, given, settings

from checks.kit import as_array, assert_close, show
from checks.support.luce import linked_pairs


def describe(i, j, p, menu):
    pairs = ", ".join(f"P({a} beats {b}) = {show(chance)}" for a, b, chance in zip(i, j, p))
    return f"{pairs}; menu {show(menu)}"


def test_worked_example(student):
    """If 0 beats 1 at odds of 2, and 1 beats 2 at odds of 3, then 0 beats 2 at odds of 6."""
    shares = student.menu_from_pairs(np.array([2, 0]), np.array([1, 1]), np.array([1 / 4, 2 / 3]), [0, 2])
    assert_close(shares, [6 / 7, 0, 1 / 7])


@settings(max_examples=12)
@given(case=linked_pairs())
@example(case=(np.array([0, 2, 1]), np.array([1, 3, 2]), np.array([0.6, 0.8, 0.3]), [0, 1]))
def test_given_pairs(student, case):
    """On the menu of a given pair, the prediction is the probability that was given."""
    i, j, p, _ = case
    for a, b, chance in zip(i.tolist(), j.tolist(), p):
        shares = as_array(student.menu_from_pairs(i, j, p, [a, b]), len(p) + 1)
        assert_close(shares[a], chance, what=f"your chance for item {a}")
