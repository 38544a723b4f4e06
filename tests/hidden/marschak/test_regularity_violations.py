import itertools

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_ints, assert_that, weight
from support.choice_tables import any_tables, crowds, even_table


@once
def violations(p):
    return sorted(case[:3] for case in choicegames.regularity_violations(p, tol=1e-9))


def check(student, p):
    triples = sorted(map(tuple, as_ints(student.regularity_violations(p), (None, 3)).tolist()))
    expected = violations(p)
    missing = [triple for triple in expected if triple not in triples]
    problem = f"You miss (j, S, k) = {missing[0]}." if missing else "You list a triple too many."
    assert_that(triples == expected, problem, expected=expected, got=triples)


@weight(4)
@settings(max_examples=20)
@given(p=any_tables(min_items=3))
@example(p=even_table(3, {(0, 1, 2): [0.166, 0.743, 0.091]}))
def test_definition(student, p):
    """Every rise in a share on adding one item is listed, once."""
    check(student, p)


@settings(max_examples=12)
@given(p=crowds().map(lambda crowd: choicegames.table_from_rankings(*crowd)))
@example(p=even_table(3, {(0, 1, 2): [0.5, 0.25, 0.25]}))
def test_random_utility(student, p):
    """A random utility model has no violations, even where it breaks IIA or a share stays the same."""
    check(student, p)


def test_rounding(student):
    """A rise of 8e-10 is rounding, and one of 1.2e-9 is not."""
    for rise in (8e-10, 1.2e-9):
        check(student, even_table(3, {(0, 1, 2): [0.25 - rise, 0.25, 0.5 + rise]}))


def test_six_items(student):
    """Violations are found among the middle-sized menus of six items."""
    check(student, even_table(6, {(1, 4, 5): np.array([0.2, 0.2, 0.6])}))


MISTAKES = [
    Edit(
        "backwards",
        "p[S | 1 << k, j] - p[S, j]",
        "p[S, j] - p[S | 1 << k, j]",
        "You list the shares that fall when an item is added. Those are the ones that obey regularity.",
    ),
    Edit(
        "no_tolerance",
        "> 1e-9",
        "> 0",
        "You count rises that are only rounding error. Allow 1e-9.",
    ),
    Edit(
        "larger_menu",
        "(j, S, k)\n",
        "(j, S | 1 << k, k)\n",
        "You report the menu after k has been added. S is the smaller menu.",
    ),
    Edit(
        "newcomer_counts",
        "S >> j & 1 and ",
        "",
        "You count the newcomer's own rise from 0. Item j must already be on the smaller menu.",
    ),
]


EQUIVALENT = {
    "if S >> j & 1 and p[S | 1 << k, j] - p[S, j] >= 1e-9": "It differs only at exactly the tolerance.",
}


@second_answer
def by_removing_items(p):
    found = []
    for large, row in enumerate(p.tolist()):
        for j, k in itertools.permutations([i for i in range(len(row)) if large >> i & 1], 2):
            if row[j] - p[large - 2**k][j] > 1e-9:
                found.append((j, large - 2**k, k))
    return found[::-1]
