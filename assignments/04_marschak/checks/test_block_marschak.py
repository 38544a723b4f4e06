from hypothesis import given, settings

from checks.kit import as_array, assert_close
from checks.support.choice_tables import any_tables, describe_table, even_table, on_menu

describe = describe_table


def test_by_hand(student):
    """With even shares but for a 3/5 to 2/5 split of {0, 1}, K(1, {0, 1}) = 2/5 - 1/3 - 1/3 + 1/4."""
    k = as_array(student.block_marschak(even_table(4, {(0, 1): [0.6, 0.4]})), (16, 4))
    assert_close(k[3], [11 / 60, -1 / 60, 0, 0], what="the row of {0, 1}")


@settings(max_examples=12)
@given(p=any_tables())
def test_each_item_has_one_place(student, p):
    """The full menu keeps its shares, entries off the menu are 0, and each item's polynomials sum to 1."""
    n = p.shape[1]
    k = as_array(student.block_marschak(p), p.shape)
    assert_close(k[-1], p[-1], what="the row of the full menu")
    assert_close(k * ~on_menu(n), 0 * p, what="the part of your table that is off the menu")
    assert_close(k.sum(axis=0), [1] * n, what="the totals of your columns")
