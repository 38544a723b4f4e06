import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.games import describe_game, games

describe = describe_game


def test_overlap(student):
    """Two owners who add 4 and 5 alone, but only 7 together, have a joint dividend of -2."""
    assert_close(student.harsanyi_dividends(np.array([1.0, 5, 6, 8])), [1, 4, 5, -2])


def test_gloves(student):
    """Each possible pair of gloves earns 6, and the three players give 6 back: they make only one pair."""
    v = np.array([0.0, 0, 0, 6, 0, 6, 0, 6])
    assert_close(student.harsanyi_dividends(v), [0, 0, 0, 6, 0, 6, 0, -6])


@settings(max_examples=12)
@given(v=games())
def test_total(student, v):
    """All the dividends together make up v(everyone)."""
    d = as_array(student.harsanyi_dividends(v), len(v))
    assert_close(d.sum(), v[-1], what="the sum of your dividends")
