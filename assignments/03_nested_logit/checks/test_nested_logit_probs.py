import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.nests import describe_nests, nested_menus

describe = describe_nests


def test_buses(student):
    """With λ = 0.5 a car keeps √2 - 1 of the market against two equal buses."""
    car = np.sqrt(2) - 1
    got = student.nested_logit_probs(np.ones(3), np.array([0, 1, 1]), 0.5)
    assert_close(got, [car, (1 - car) / 2, (1 - car) / 2])


@settings(max_examples=12)
@given(menu=nested_menus(min_items=2))
def test_iia_within_a_nest(student, menu):
    """Two items of one nest have shares in the ratio exp((V_a - V_b) / λ), and all shares sum to 1."""
    v, nest, lam = menu
    nest = np.r_[nest[1], nest[1:]]
    p = as_array(student.nested_logit_probs(v, nest, lam), len(v))
    assert_close(p.sum(), 1, what="the sum of your shares")
    assert_close(p[0], p[1] * np.exp((v[0] - v[1]) / lam), what="the share of item 0, given item 1's,")


def test_clones(student):
    """With λ = 0.001 nothing overflows, and a nest counts for as much as its best item."""
    assert_close(student.nested_logit_probs(np.array([5.0, 5, 4]), np.array([4, 2, 4]), 1e-3), [0.5, 0.5, 0])
