import numpy as np

from axiomlab.kit import assert_close, show


def describe(v, nest, lams):
    return f"utilities {show(v)}; items in nests {show(nest)}; the nests have λ = {show(lams)}"


def test_equal_items(student):
    """With all utilities equal, a nest of m items has a weight of m to the power of its own λ."""
    got = student.nested_logit_by_nest(np.ones(5), np.array([1, 1, 0, 1, 1]), np.array([0.9, 0.5]))
    assert_close(got, [1 / 6, 1 / 6, 1 / 3, 1 / 6, 1 / 6])


def test_empty_nest(student):
    """A nest with no items takes no share, and the λ of a nest with one item has no effect."""
    got = student.nested_logit_by_nest(np.log([2.0, 6]), np.array([2, 0]), np.array([0.2, 0.5, 0.7]))
    assert_close(got, [0.25, 0.75])


def test_clones(student):
    """With λ = 0.001 nothing overflows, and a nest counts for as much as its best item."""
    got = student.nested_logit_by_nest(np.array([5.0, 5, 4]), np.array([0, 1, 0]), np.array([1e-3, 1]))
    assert_close(got, [0.5, 0.5, 0])
