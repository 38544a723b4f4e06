import numpy as np

from checks.kit import assert_close, show


def describe(s, reach, budget):
    return f"scores {show(s)}; reach {reach}; {budget} votes"


def test_two_items(student):
    """Eight votes at odds of 3 to 1 weigh 3/2 in all, and the Fiedler value of one link is twice that."""
    assert_close(student.design_fiedler_value(np.log([3, 1]), 1, 8), 3)


def test_four_equals(student):
    """Among four equal items, 12 votes give 2 - sqrt(2) on a chain and 2 on all pairs."""
    assert_close(student.design_fiedler_value(np.zeros(4), 1, 12), 2 - np.sqrt(2))
    assert_close(student.design_fiedler_value(np.zeros(4), 3, 12), 2)


def test_places_go_by_score(student):
    """Item 0 ranks in the middle, so it is in both links of the chain. Each gets 2.5 votes at 3 to 1."""
    assert_close(student.design_fiedler_value(np.log([3, 9, 1]), 1, 5), 15 / 32)
