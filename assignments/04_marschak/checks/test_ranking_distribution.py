import numpy as np

from checks.kit import as_array, as_ints, as_tuple, assert_close, assert_that
from checks.support.choice_tables import describe_table, even_table

describe = describe_table


def crowd_for(student, p):
    rankings, weights = as_tuple(student.ranking_distribution(p), 2)
    rankings = as_ints(rankings, (None, p.shape[1]), below=p.shape[1], what="your array of rankings")
    return rankings, as_array(weights, len(rankings), what="your array of weights")


def test_three_camps(student):
    """Only one crowd makes these choices: 0.5 rank 1 > 2 > 0, 0.3 rank 1 > 0 > 2 and 0.2 rank 0 > 1 > 2."""
    shares = {(0, 1): [0.2, 0.8], (0, 2): [0.5, 0.5], (1, 2): [1, 0], (0, 1, 2): [0.2, 0.8, 0]}
    rankings, weights = crowd_for(student, even_table(3, shares))
    held = [weights[(rankings == r).all(axis=1)].sum() for r in ([1, 2, 0], [1, 0, 2], [0, 1, 2])]
    assert_close(held, [0.5, 0.3, 0.2], atol=1e-5, what="the weights of those rankings")


def test_even_shares(student):
    """When every menu is shared equally, each item is in each place a quarter of the time."""
    rankings, weights = crowd_for(student, even_table(4))
    places = [weights @ (rankings == j) for j in range(4)]
    assert_close(places, np.full((4, 4), 0.25), atol=1e-5, what="your crowd's chances of [item, place]")


def test_no_crowd(student):
    """No crowd makes a table with a negative polynomial."""
    got = student.ranking_distribution(even_table(4, {(0, 1): [0.6, 0.4]}))
    assert_that(got is None, "K(1, {0, 1}) is -1/60.", expected=None, got=got)


def test_rounding(student):
    """A polynomial of -1e-12 is only rounding, so this table has a crowd."""
    _, weights = crowd_for(student, even_table(4, {(0, 1): [7 / 12 + 1e-12, 5 / 12 - 1e-12]}))
    assert_close(weights.sum(), 1, what="the sum of your weights")


def test_small_crowd(student):
    """Even shares among seven items do not need all 5040 rankings."""
    rankings, _ = crowd_for(student, even_table(7))
    assert_that(len(rankings) <= 5000, f"You return {len(rankings)} rankings; 5000 are allowed.")
