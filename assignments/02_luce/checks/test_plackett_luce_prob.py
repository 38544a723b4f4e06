from itertools import permutations

import numpy as np
from hypothesis import given, settings

from checks.kit import as_number, assert_close
from checks.support.basics import vectors
from checks.support.luce import describe_ranking

describe = describe_ranking


def test_worked_example(student):
    """With worths (5, 3, 2), the ranking 1 > 2 > 0 has probability 3/10 × 2/7."""
    assert_close(student.plackett_luce_prob(np.log([5.0, 3.0, 2.0]), [1, 2, 0]), 6 / 70)


@settings(max_examples=6)
@given(s=vectors(min_size=3))
def test_total(student, s):
    """The six rankings of items 0, 1 and 2 add up to 1, whatever other items there are."""
    total = sum(as_number(student.plackett_luce_prob(s, list(order))) for order in permutations(range(3)))
    assert_close(total, 1, what="the total of your probabilities")


def test_far_apart(student):
    """Below a certain winner, two equal items come in either order half the time."""
    assert_close(student.plackett_luce_prob(np.array([-900.0, 900.0, -900.0]), [1, 0, 2]), 0.5)
