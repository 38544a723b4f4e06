import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, as_number, assert_close
from checks.support.basics import vectors
from checks.support.luce import describe_scores, scores

describe = describe_scores


def test_worked_example(student):
    """With worths (3, 1, 1), item 0 is ahead of each of the others three times in four."""
    ahead = student.plackett_luce_pair_probs(np.log([3.0, 1.0, 1.0]))
    assert_close(ahead, [[0.5, 0.75, 0.75], [0.25, 0.5, 0.5], [0.25, 0.5, 0.5]])


@settings(max_examples=12)
@given(s=scores)
def test_one_is_ahead(student, s):
    """Entries [a, b] and [b, a] add up to 1."""
    ahead = as_array(student.plackett_luce_pair_probs(s), (len(s), len(s)))
    assert_close(ahead + ahead.T, np.ones_like(ahead), what="your array plus its transpose")


@settings(max_examples=6)
@given(s=vectors(min_size=3, max_size=3))
def test_three_items(student, s):
    """Entry [0, 1] is the total of your probabilities for the three rankings with 0 ahead of 1."""
    total = sum(as_number(student.plackett_luce_prob(s, r)) for r in ([0, 1, 2], [0, 2, 1], [2, 0, 1]))
    assert_close(as_array(student.plackett_luce_pair_probs(s), (3, 3))[0, 1], total, what="entry [0, 1]")
