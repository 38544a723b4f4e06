import numpy as np
from hypothesis import example, given, settings

import choicegames
from axiomlab.judge.staff import Edit, once, second_answer
from axiomlab.kit import as_array, assert_close, weight
from support.choice_tables import any_tables, crowds, even_table, on_menu

block_marschak = once(choicegames.block_marschak)


table_from_rankings = once(choicegames.table_from_rankings)

TABLES = any_tables(max_items=5)


@weight(4)
@settings(max_examples=15)
@given(p=TABLES)
@example(p=even_table(1))
@example(p=even_table(4, {(0, 1): [0.6, 0.4]}))
def test_definition(student, p):
    """Each polynomial is the alternating sum over the menus that contain S, and is 0 off the menu."""
    assert_close(student.block_marschak(p), block_marschak(p))


@weight(2)
@settings(max_examples=12)
@given(crowd=crowds(min_items=2))
def test_random_utility(student, crowd):
    """For a crowd, K(j, S) is the chance that the items above j are those outside S, so never negative."""
    p = table_from_rankings(*crowd)
    chances = np.zeros_like(p)
    for ranking, share in zip(*crowd):
        chances[np.cumsum(1 << ranking[::-1]), ranking[::-1]] += share
    assert_close(as_array(student.block_marschak(p), p.shape) * on_menu(p.shape[1]), chances)


@settings(max_examples=15)
@given(p=TABLES)
def test_inverse(student, p):
    """Summing K(j, T) over the menus T that contain S gives back P(j | S)."""
    k, menus = as_array(student.block_marschak(p), p.shape), np.arange(len(p))
    sums = (menus & menus[:, None] == menus[:, None]) @ k
    assert_close(sums * on_menu(p.shape[1]), p, atol=1e-6, what="the table of those sums")


MISTAKES = [
    Edit(
        "sums_over_subsets",
        "menus & S == S",
        "menus | S == S",
        "You sum over the menus inside S. The sum runs over the menus that contain S.",
    ),
    Edit(
        "sign_of_whole_menu",
        "larger ^ S",
        "larger",
        "You take the sign from the size of T. It depends on how many items T adds to S.",
    ),
    Edit(
        "not_cleared",
        "np.where(on_menu, k, 0)",
        "k",
        "Your polynomials are right, but the entries with j off the menu hold leftovers. They should be 0.",
    ),
    Edit(
        "one_item_larger",
        "menus[menus & S == S]",
        "menus[(menus & S == S) & (np.bitwise_count(menus ^ S) < 2)]",
        "You use only the menus with at most one more item than S. Every menu that contains S has a term.",
    ),
]


EQUIVALENT = {
    "signs = (-1.0) ** np.bitwise_count(larger - S)": (
        "Taking a subset away is the same as flipping its bits."
    ),
    "larger = menus[menus & S >= S]": "An intersection with S is never larger than S.",
}


@second_answer
def by_a_kronecker_power(p):
    n = len(p[0])
    signs = np.ones((1, 1))
    for _ in range(n):
        signs = np.kron(signs, [[1, -1], [0, 1]])
    return [[row[j] if menu >> j & 1 else 0 for j in range(n)] for menu, row in enumerate(signs @ p)]
