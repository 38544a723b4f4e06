import numpy as np
from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.choice_tables import even_table
from checks.support.nests import describe_nests, nested_menus

describe = describe_nests


def test_equal_utilities(student):
    """With equal utilities every pair splits evenly, and a nest of two has weight 2**λ."""
    got = student.nested_logit_table(np.ones(3), np.array([5, 0, 5]), 3.0)
    assert_close(got, even_table(3, {(0, 1, 2): [4 / 9, 1 / 9, 4 / 9]}))


@settings(max_examples=12)
@given(menu=nested_menus(min_items=2, max_items=4, lams=(2.0, 0.5)))
def test_pairs(student, menu):
    """A pair has the log-odds (V_a - V_b) / λ inside a nest, and V_a - V_b across nests."""
    v, nest, lam = menu
    p = as_array(student.nested_logit_table(*menu), (2 ** len(v), len(v)))
    odds = np.exp((v[0] - v[1]) / (lam if nest[0] == nest[1] else 1))
    assert_close(p[3, :2], [odds / (1 + odds), 1 / (1 + odds)], what="the split of {0, 1}")
