from hypothesis import given, settings

from axiomlab.kit import as_array, assert_close
from support.choice_tables import any_tables, describe_table, even_table

describe = describe_table


def test_two_camps(student):
    """These are the choices of a crowd in which 3/4 rank 1 > 2 > 0, and the rest 0 > 1 > 2."""
    shares = {(0, 1): [0.25, 0.75], (0, 2): [0.25, 0.75], (1, 2): [1, 0], (0, 1, 2): [0.25, 0.75, 0]}
    expected = [[0.25, 0, 0.75], [0.75, 0.25, 0], [0, 0.75, 0.25]]
    assert_close(student.ranks_from_choices(even_table(3, shares)), expected)


@settings(max_examples=12)
@given(p=any_tables())
def test_totals(student, p):
    """Each item has one place, and each place has one item."""
    n = p.shape[1]
    ranks = as_array(student.ranks_from_choices(p), (n, n))
    assert_close(ranks.sum(axis=1), [1] * n, what="the totals of your rows")
    assert_close(ranks.sum(axis=0), [1] * n, what="the totals of your columns")
