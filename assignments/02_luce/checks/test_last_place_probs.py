import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.luce import describe_scores, scores

describe = describe_scores


def test_worked_example(student):
    """With worths (2, 1, 1), the best item is last one time in six, not one in five."""
    assert_close(student.last_place_probs(np.log([2.0, 1.0, 1.0])), [1 / 6, 5 / 12, 5 / 12])


@settings(max_examples=12)
@given(s=scores)
def test_total(student, s):
    """Exactly one item is last, so the chances add up to 1."""
    assert_close(as_array(student.last_place_probs(s), len(s)).sum(), 1, what="the sum of your chances")


def test_equal_items(student):
    """Each of six equal items is last one time in six."""
    assert_close(student.last_place_probs(np.ones(6)), np.full(6, 1 / 6))
