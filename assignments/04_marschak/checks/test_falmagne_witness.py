from checks.kit import assert_close, assert_that
from checks.support.choice_tables import describe_table, even_table

describe = describe_table


def test_one_negative(student):
    """The only negative polynomial here is K(1, {0, 1}) = -1/60."""
    assert_close(
        student.falmagne_witness(even_table(4, {(0, 1): [0.6, 0.4]})), [1, 3], what="your pair (j, S)"
    )


def test_most_negative(student):
    """K(3, {2, 3}) is further below zero than K(1, {0, 1})."""
    assert_close(
        student.falmagne_witness(even_table(4, {(0, 1): [0.6, 0.4], (2, 3): [0.65, 0.35]})),
        [3, 12],
        what="your pair (j, S)",
    )


def test_rounding(student):
    """A polynomial of -1e-12 is only rounding, so this table has no witness."""
    got = student.falmagne_witness(even_table(4, {(0, 1): [7 / 12 + 1e-12, 5 / 12 - 1e-12]}))
    assert_that(got is None, "This table comes from random utility.", expected=None, got=got)
