import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close, show
from checks.support.choice_tables import crowds


def describe(rankings):
    return f"rankings, best first: {show(rankings)}"


def test_twins(student):
    """Items 0 and 3 are neighbours in all four rankings, and items 1 and 2 in half of them."""
    rankings = np.array([[3, 0, 1, 2], [3, 0, 1, 2], [1, 0, 3, 2], [2, 3, 0, 1]])
    expected = np.array([[0, 4, 0, 4], [4, 0, 2, 0], [0, 2, 0, 2], [4, 0, 2, 0]]) / 4
    assert_close(student.adjacency_rates(rankings), expected)


@settings(max_examples=12)
@given(crowd=crowds(max_items=5))
def test_total(student, crowd):
    """Each ranking has n - 1 pairs of neighbours, and each pair counts in two entries."""
    n = crowd[0].shape[1]
    rates = as_array(student.adjacency_rates(crowd[0]), (n, n))
    assert_close(rates.sum(), 2 * (n - 1), what="the sum of your rates")
