import numpy as np

from axiomlab.kit import assert_close, assert_that
from support.core_games import as_found, assert_none, by_size
from support.games import describe_game


def describe(c):
    return describe_game(c, "c")


def test_two_labs(student):
    """Labs that would pay 4 and 5 alone share a bill of 7, so the first pays from 2 to 4."""
    x = as_found(student.cost_core_point(np.array([0.0, 4, 5, 7])), 2, "stable charges exist")
    assert_close(x.sum(), 7, what="the sum of your charges")
    assert_that(2 - 1e-5 <= x[0] <= 4 + 1e-5, "The first lab's charge is out of its range.", got=x)


def test_cheap_pairs(student):
    """If each lab or pair can manage for 2, no charges cover a bill of 4."""
    assert_none(student.cost_core_point(by_size(2, 2, 4)), "Some coalition always pays too much")


def test_no_subsidy(student):
    """If lab 0 can serve either other lab for 1, a bill of 3 cannot be shared without paying lab 0."""
    c = np.array([0.0, 1, 3, 1, 3, 1, 6, 3])
    assert_none(student.cost_core_point(c), "Only a negative charge would work")
