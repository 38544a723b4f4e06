import numpy as np
from hypothesis import given, settings

from axiomlab.kit import as_array, assert_close
from support.basics import vectors
from support.luce import describe_scores

describe = describe_scores


def test_worked_example(student):
    """With worths (3, 1, 1), the favourite is second less often than either rival."""
    assert_close(student.second_place_probs(np.log([3.0, 1.0, 1.0])), [0.3, 0.35, 0.35])


@settings(max_examples=12)
@given(s=vectors(min_size=2))
def test_total(student, s):
    """Exactly one item is second, so the chances add up to 1."""
    assert_close(as_array(student.second_place_probs(s), len(s)).sum(), 1, what="the sum of your chances")
