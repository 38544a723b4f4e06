import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.nests import describe_nests, nested_menus


def describe(v, nest, lam, k):
    return f"{describe_nests(v, nest, lam)}; item {k} is withdrawn"


def test_red_bus(student):
    """With λ = 0.5, 60% of the red bus's riders move to the blue bus."""
    got = student.nested_diversion(np.array([1, 0.6, 0.6, 0.3]), np.array([0, 1, 1, 2]), 0.5, 2)
    assert_close(got, [0.270333, 0.595423, 0, 0.134243], atol=1e-6)


@settings(max_examples=12)
@given(menu=nested_menus(min_items=2))
def test_everyone_moves(student, menu):
    """All who chose the withdrawn item go somewhere else."""
    moved = as_array(student.nested_diversion(*menu, 0), len(menu[0]))
    assert_close(moved[0], 0, what="the fraction who stay with the withdrawn item")
    assert_close(moved.sum(), 1, what="the sum of your fractions")
