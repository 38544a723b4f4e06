import itertools
import math

import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import assert_close, weight
from support.choice_tables import any_tables, crowds, even_table, on_menu

table_from_rankings = once(choicegames.table_from_rankings)
rank_probs = once(choicegames.rank_probs)


@once
def ranks(p):
    """The sums for any table: `rank_probs` refuses one that no crowd makes."""
    n = p.shape[1]
    return choicegames.block_marschak(p).T @ (on_menu(n).sum(axis=1, keepdims=True) == n - np.arange(n))


@weight(3)
@settings(max_examples=15)
@given(crowd=crowds())
@example(crowd=(np.array([[2, 0, 1], [2, 1, 0]]), np.array([0.7, 0.3])))
def test_crowds(student, crowd):
    """From a crowd's choices you recover how often it puts each item in each place."""
    rankings, weights = crowd
    places = [weights @ (rankings == j) for j in range(rankings.shape[1])]
    assert_close(student.ranks_from_choices(table_from_rankings(*crowd)), places)


@weight(2)
@settings(max_examples=12)
@given(p=any_tables(min_items=3, max_items=5))
@example(p=even_table(3, {(0, 1, 2): [0.8, 0.1, 0.1]}))
def test_any_table(student, p):
    """Each entry is a sum of polynomials, even where no crowd makes the table and the sum is negative."""
    assert_close(student.ranks_from_choices(p), ranks(p))


def test_seven_items(student):
    """The places are right for a crowd that ranks seven items."""
    p = table_from_rankings(np.random.default_rng(7).random((10, 7)).argsort(axis=1), np.full(10, 0.1))
    assert_close(student.ranks_from_choices(p), rank_probs(p))


MISTAKES = [
    Edit(
        "counts_from_the_bottom",
        "n - S.bit_count()",
        "S.bit_count() - 1",
        "Your places run from worst to best. The items above j are those outside S.",
    ),
    Edit(
        "sign_of_whole_menu",
        "(T ^ S).bit_count()",
        "T.bit_count()",
        "You take the sign from the size of T. It depends on how many items T adds to S.",
    ),
    Edit(
        "counts_items_off_the_menu",
        "if S >> j & 1:",
        "if S:",
        "You add the alternating sums of items that are not in S. K(j, S) is defined only for j in S.",
    ),
]


EQUIVALENT = {
    "k = sum((-1) ** (T - S).bit_count() * p[T] for T in range(2**n) if T & S == S)": (
        "Taking a subset away is the same as flipping its bits."
    ),
    "k = sum((-1) ** (T ^ S).bit_count() * p[T] for T in range(2**n) if T & S >= S)": (
        "An intersection with S is never larger than S."
    ),
}


@second_answer
def by_binomial_inversion(p):
    n = len(p[0])
    ranks = [[0.0] * n for _ in range(n)]
    for menu, row in enumerate(p):
        absent = n - menu.bit_count()
        for j, r in itertools.product(range(n), range(absent, n)):
            ranks[j][r] += (-1) ** (r - absent) * math.comb(n - absent - 1, r - absent) * row[j]
    return ranks
