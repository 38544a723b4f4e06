from checks.kit import as_ints, assert_that
from checks.support.choice_tables import describe_table, even_table

describe = describe_table


def check(got, expected):
    triples = sorted(map(tuple, as_ints(got, (None, 3)).tolist()))
    assert_that(triples == expected, "These are not the triples (j, S, k).", expected=expected, got=triples)


def test_decoy(student):
    """Item 0 has half of each pair but 0.6 of the triple, so either newcomer helps it."""
    check(student.regularity_violations(even_table(3, {(0, 1, 2): [0.6, 0.3, 0.1]})), [(0, 3, 2), (0, 5, 1)])


def test_rounding(student):
    """A rise of 1e-12 is only rounding."""
    check(student.regularity_violations(even_table(3, {(0, 1, 2): [0.5 + 1e-12, 0.3, 0.2 - 1e-12]})), [])


def test_smaller_menus(student):
    """A violation need not involve the full menu: here item 1 gains on going from {0, 1} to a triple."""
    check(student.regularity_violations(even_table(4, {(0, 1): [0.7, 0.3]})), [(1, 3, 2), (1, 3, 3)])
