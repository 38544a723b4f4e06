import numpy as np

from checks.kit import assert_that
from checks.support.covers import as_cover


def describe(n, size, rng):
    return f"{n} players, in coalitions of {size}"


def test_even_split(student):
    """Three coalitions of four hold each of twelve players once."""
    as_cover(student.covering_coalitions(12, 4, np.random.default_rng(0)), 12, 4)


def test_uneven_split(student):
    """Seven players need three coalitions of three, all of them full."""
    as_cover(student.covering_coalitions(7, 3, np.random.default_rng(0)), 7, 3)


def test_every_pair_appears(student):
    """In 60 covers of four players by pairs, each of the six pairs turns up."""
    covers = [student.covering_coalitions(4, 2, np.random.default_rng(seed)) for seed in range(60)]
    seen = {pair for cover in covers for pair in as_cover(cover, 4, 2)}
    assert_that(len(seen) == 6, f"Only {len(seen)} different pairs turn up.", got=seen)
