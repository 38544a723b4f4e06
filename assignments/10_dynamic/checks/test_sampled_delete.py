import numpy as np

from checks.kit import assert_close, show
from checks.support.dynamic import stored_worths
from checks.support.sampling import GLOVES, every_order


def describe(orders, prefixes, leaving):
    return f"leaving: {show(leaving)}; orders {show(orders)}; worths of their prefixes {show(prefixes)}"


def test_two_orders(student):
    """Player 0 comes after the leaver in the second order, and gets 0 from it."""
    orders, prefixes = np.array([[0, 1, 2], [1, 2, 0]]), np.array([[0.0, 1, 9, 36], [0, 4, 25, 36]])
    assert_close(student.sampled_delete(orders, prefixes, frozenset({2})), [0.75, 15])


def test_two_leave(student):
    """Of one left glove and three right ones, two right ones leave. All orders give the others 3 each."""
    v, orders = np.concatenate([GLOVES, [2, 8] * 4]), every_order(range(4))
    assert_close(student.sampled_delete(orders, stored_worths(v, orders), frozenset({1, 3})), [3, 3])
