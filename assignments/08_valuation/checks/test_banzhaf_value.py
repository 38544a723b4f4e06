import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.games import describe_game, games, player_count

describe = describe_game


def test_gloves(student):
    """The left glove completes a pair in three of four coalitions, and each right glove in one."""
    assert_close(student.banzhaf_value(np.array([0.0, 0, 0, 6, 0, 6, 0, 6])), [4.5, 1.5, 1.5])


def test_two_owners(student):
    """Owner 0 adds 0.2 to nobody and 0.1 to owner 1, and so gets 0.15."""
    assert_close(student.banzhaf_value(np.array([0.5, 0.7, 0.8, 0.9])), [0.15, 0.25])


@settings(max_examples=12)
@given(v=games())
def test_baseline(student, v):
    """Adding 10 to every worth, that of the empty coalition included, changes no value."""
    before = as_array(student.banzhaf_value(v), player_count(v))
    assert_close(student.banzhaf_value(v + 10), before)
